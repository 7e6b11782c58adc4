"""Pedestrian detection: a linear HOG template, hard-negative mining and channel features."""

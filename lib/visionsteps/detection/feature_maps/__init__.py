"""Detectors that score a feature map: the HOG template and boosted channel features."""

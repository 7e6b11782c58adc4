"""Detector training: augmentation, hard-negative mining and checkpoints."""

"""From an image to boxes: scanning, merging, training and scoring detectors."""

"""Viola-Jones face detection: sliding windows, pyramids, merging, and why a face is missed."""

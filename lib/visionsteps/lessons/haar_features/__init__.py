"""Haar features: what they measure, how many there are, and why each is a weak classifier."""

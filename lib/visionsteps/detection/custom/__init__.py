"""Training from a few labelled images."""

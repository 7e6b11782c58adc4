"""Histograms of oriented gradients: gradients, cell histograms, blocks and the descriptor."""

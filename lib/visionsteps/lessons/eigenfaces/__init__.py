"""Eigenfaces: principal component analysis of faces, reconstruction and recognition."""

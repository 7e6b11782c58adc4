"""Fisherfaces: linear discriminant analysis of faces, compared with eigenfaces."""

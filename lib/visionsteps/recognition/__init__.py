"""Face recognition: eigenfaces, Fisherfaces, face alignment and labelled face sets."""

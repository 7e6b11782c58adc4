"""Image features: integral images, Haar features, HOG and aggregated channels."""

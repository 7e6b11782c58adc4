"""Support vector machines: the maximum margin, the soft margin, feature maps and kernels."""

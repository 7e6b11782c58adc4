"""Simulated directional light on a head, modelled as a vertical Lambertian cylinder."""

from typing import Any

import numpy as np

from visionsteps.runtime.arrays import Array

AMBIENT = 0.25  # fraction of the light that is ambient
_BORDER_DEGREES = 70  # angle of the surface normal at the image's left and right borders


def relight_faces(faces: Array, degrees: Any) -> Array:
    """Relight frontally lit faces, without cast shadows.

    Parameters
    ----------
    faces : array of shape (N, H, W)
    degrees : float or array-like of shape (N,)
        Lamp angle, positive towards the image's right. 0 leaves a face unchanged.

    Returns
    -------
    uint8 array of shape (N, H, W)
    """
    normals = np.radians(np.linspace(-_BORDER_DEGREES, _BORDER_DEGREES, faces.shape[-1]))

    def compute_shading(lamp: Array | float) -> Array:
        return np.asarray(AMBIENT + (1 - AMBIENT) * np.maximum(np.cos(normals - lamp), 0))

    gain = compute_shading(np.radians(degrees).reshape(-1, 1, 1)) / compute_shading(0)
    return np.asarray(np.rint(faces * gain.astype(np.float32)).clip(0, 255), np.uint8)

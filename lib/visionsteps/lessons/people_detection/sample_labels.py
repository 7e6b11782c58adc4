"""Model-labelled person boxes for two sample images, at their full size.

As in many real data sets, people who are truncated or mostly occluded have no box.
"""

PERSON_BOXES = {
    "street": ((589, 119, 67, 143), (724, 120, 61, 138), (702, 277, 46, 170), (364, 278, 71, 188)),
    "crowd": (
        (144, 202, 31, 128),
        (147, 285, 56, 157),
        (294, 218, 66, 152),
        (639, 278, 51, 165),
        (682, 283, 49, 154),
    ),
}

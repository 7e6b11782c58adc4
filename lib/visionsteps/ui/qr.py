"""QR codes, with which a phone opens a URL that is shown on the projector."""

import segno


def make_qr_code(text: str) -> str:
    """Encode text as a QR code: black on white in both themes, since some scanners need that.

    Parameters
    ----------
    text : str

    Returns
    -------
    str
        An SVG data URI.
    """
    return segno.make_qr(text).svg_data_uri(light="white", omitsize=True)

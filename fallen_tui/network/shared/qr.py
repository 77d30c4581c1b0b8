"""A link as a QR code, in characters."""

from io import StringIO

import segno

COLOURS = "#ffffff on #000000"  # whatever the theme


def qr_lines(link: str) -> list[str]:
    """What is inked is the code's light part, so show it in COLOURS."""
    segno.make(link, error="L", micro=False).terminal(out := StringIO(), border=2, compact=True)
    return out.getvalue().splitlines()

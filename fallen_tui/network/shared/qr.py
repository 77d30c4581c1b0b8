"""A link as a QR code, in characters."""

import segno

_BORDER = 2
_BLOCKS = " ▄▀█"


def qr_lines(link: str) -> list[str]:
    """Two rows to a line. What is inked is the code's light part, so show it white on black."""
    code = segno.make(link, error="L", micro=False)
    rows = [[not dark for dark in row] for row in code.matrix_iter(border=_BORDER)]
    rows.append([False] * len(rows[0]))  # there is always an odd number
    return [
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]

"""A link as a QR code, in characters."""

import segno

COLOURS = "#ffffff on #000000"  # whatever the theme
_BORDER = 2
_BLOCKS = " ▄▀█"


def qr_lines(link: str) -> list[str]:
    """Two rows to a line. What is inked is the code's light part, so show it in COLOURS."""
    code = segno.make(link, error="L", micro=False)
    rows = [[not dark for dark in row] for row in code.matrix_iter(border=_BORDER)]
    rows.append([False] * len(rows[0]))  # there is always an odd number
    return [
        "".join(_BLOCKS[2 * top + bottom] for top, bottom in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]

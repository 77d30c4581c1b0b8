"""Dates are kept as they were written. Only one that begins with its year can be put in order."""

import re

_YEAR_FIRST = re.compile(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?![0-9])")


def iso_date(written: str) -> str:
    """As in 2031-03-14. Empty for any other order, since 3/4/2031 could be March or April."""
    if not (parts := _YEAR_FIRST.match(written)):
        return ""
    year, month, day = map(int, parts.groups())
    return f"{year:04}-{month:02}-{day:02}" if 1 <= month <= 12 and 1 <= day <= 31 else ""

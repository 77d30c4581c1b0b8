"""Distances in words."""


def tidy(metres: float) -> float:
    """To a tenth of a metre, and whole if it can be."""
    tenths = round(metres, 1)
    return int(tenths) if tenths == int(tenths) else tenths


def length(metres: float) -> str:
    return f"{tidy(metres / 1000):,} km" if metres >= 10_000 else f"{tidy(metres):,} m"

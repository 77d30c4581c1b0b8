"""A rectangle of character cells."""

from typing import NamedTuple


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def from_corners(cls, left: int, top: int, right: int, bottom: int) -> "Region":
        return cls(left, top, right - left, bottom - top)

    @property
    def offset(self) -> tuple[int, int]:
        return self.x, self.y

    @property
    def right(self) -> int:
        """The first column past it, as `bottom` is the first line."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def lines(self) -> range:
        return range(self.y, self.bottom)

    def shrink(self, top: int = 0, right: int = 0, bottom: int = 0, left: int = 0) -> "Region":
        width, height = self.width - left - right, self.height - top - bottom
        return Region(self.x + left, self.y + top, max(0, width), max(0, height))

    def intersection(self, other: "Region") -> "Region":
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Region(x, y, max(0, right - x), max(0, bottom - y))

"""A question on the key bar, and the cursor with which arrows and Enter can answer it."""

import asyncio
from collections.abc import Mapping

from attrs import define

from fallen_tui.ui.text import Piece, ink

_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1}


@define
class Question:
    """Answered by the next key."""

    text: Piece
    hints: Mapping[str, Piece]  # by the key that a click on the hint stands for
    answer: "asyncio.Future[str]"
    passing: bool = False  # only the cursor or a click answers it; other keys act as ever
    cursor: str = ""  # the answer that Enter gives

    def __attrs_post_init__(self) -> None:
        if "enter" in self._offered:
            self.cursor = "enter"
        elif self._has_default():
            self.cursor = next(iter(self._stops), "")

    def _has_default(self) -> bool:
        """Where the arrows aim something, Enter means "done". A bare number is never assumed."""
        aims = not _STEPS.keys().isdisjoint(self._offered)
        return not aims and bool(ink(next(iter(self.hints.values()), "")))

    @property
    def waiting(self) -> bool:
        return not self.answer.done()

    @property
    def _offered(self) -> list[str]:
        return [name for names in self.hints for name in names.split()]

    @property
    def _stops(self) -> list[str]:
        return [name for name in self._offered if name not in _STEPS]

    @property
    def arrows(self) -> list[str]:
        """Those that move the cursor, since the question has no use of its own for them."""
        free = ("left", "right") if self.passing else _STEPS
        return [name for name in free if name not in self._offered] if self._stops else []

    def step(self, arrow: str) -> None:
        stops, by = self._stops, _STEPS[arrow]
        index = stops.index(self.cursor) + by if self.cursor else 0
        self.cursor = stops[index % len(stops)]

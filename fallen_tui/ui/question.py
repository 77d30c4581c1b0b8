"""A question on the key bar, and the cursor with which arrows and Enter can answer it."""

import asyncio
from collections.abc import Mapping

from attrs import define

from fallen_tui.text.marks import key_hint
from fallen_tui.ui.keys import shown
from fallen_tui.ui.text import Showable, as_content

_STEPS = {"left": -1, "right": 1, "up": -1, "down": 1}
_AMOUNTS = {"+": "raise the ", "-": "lower the "}


def beyond_the_arrows(hints: Mapping[str, Showable]) -> list[tuple[Showable, str]]:
    """Return a menu of a question's answers, if it leaves no arrow with which to reach them."""
    labels = {name: label for names, label in hints.items() for name in names.split()}
    others = [n for n in labels if n not in (*_STEPS, "enter", "token:") and not n.isdigit()]
    if not others or not {*_STEPS, "enter"} <= labels.keys():
        return []

    def row(name: str) -> Showable:
        if ":" in name:
            return labels[name]
        words = _AMOUNTS.get(name, "") + as_content(labels[name]).plain
        return [words[:1].upper() + words[1:], key_hint(shown(name) if name != "enter" else "")]

    return [(row(name), name) for name in ("enter", *sorted(others, key=lambda n: ":" in n))]


@define
class KeyQuestion:
    text: Showable
    hints: Mapping[str, Showable]  # by the key that a click on the hint stands for
    answer: "asyncio.Future[str]"
    passing: bool = False  # only the cursor or a click answers it; other keys act as ever
    cursor: str = ""  # the answer that Enter gives

    def __attrs_post_init__(self) -> None:
        """Where the arrows aim something, Enter means "done". A bare number is never assumed."""
        aims = not _STEPS.keys().isdisjoint(self._offered)
        if "enter" in self._offered:
            self.cursor = "enter"
        elif not aims and as_content(next(iter(self.hints.values()), "")):
            self.cursor = next(iter(self._stops), "")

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
        """Return those that move the cursor, since the question has no use of its own for them."""
        free = ("left", "right") if self.passing else _STEPS
        return [name for name in free if name not in self._offered] if self._stops else []

    def step(self, arrow: str) -> None:
        stops, by = self._stops, _STEPS[arrow]
        index = stops.index(self.cursor) + by if self.cursor else 0
        self.cursor = stops[index % len(stops)]

"""How far the user has come, and the line that tells them what to do next."""

from collections.abc import Mapping, Sequence

from textual.content import Content

from fallen_tui.model.game import View
from fallen_tui.text.spans import MUTED, PICKED, STRONG
from fallen_tui.ui.guide.lessons import Step
from fallen_tui.ui.text import Showable, as_content


class Guide:
    def __init__(self, steps: Sequence[Step], view: View) -> None:
        self.seat = view.seat
        self._steps, self._done, self._since = steps, 0, view
        self._skipped = ""

    @property
    def finished(self) -> bool:
        return self._done == len(self._steps)

    def follow(self, view: View) -> None:
        shown = self._done
        while not self.finished and self._steps[self._done].done(self._since, view):
            self._skipped = self._steps[self._done].needless if self._done != shown else ""
            self._done, self._since = self._done + 1, view

    def line(self, keys: Mapping[str, str]) -> Content:
        """`keys` gives each key as it is shown, by its name."""
        count = len(self._steps) - 1  # the last is only a farewell
        tally = f" {self._done + 1} of {count} " if self._done < count else " Done "
        first, *rest = self._steps[self._done].text.split("{")
        pieces: list[Showable] = [(tally, PICKED), " ", self._skipped, first]
        for part in rest:
            name, _, after = part.partition("}")
            pieces += [(keys.get(name, name), STRONG), after]
        skip = f" ({keys.get('menu', 'Esc')} offers to skip.)" if self._done == 0 else ""
        return as_content(*pieces, (skip, MUTED))

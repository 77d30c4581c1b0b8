"""The one-line strips at the top and bottom of a main screen."""

from collections.abc import Callable, Sequence

from textual import events
from textual.content import Content

from fallen_tui.ui.keys import Key
from fallen_tui.ui.text import ink, spread
from fallen_tui.ui.theme import MUTED
from fallen_tui.ui.widgets.drawing import Drawing

_ALWAYS = ("undo", "command", "help", "quit")


class Strip(Drawing):
    def __init__(self, parts: Callable[[], tuple[Content, Content]]) -> None:
        super().__init__()
        self._parts = parts
        self.planned = (0, 0)

    def room(self) -> tuple[int, int]:
        return self.planned

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return [spread(*self._parts(), width)]


class TitleBar(Strip):
    pass


class StatusLine(Strip):
    pass


class KeyBar(Drawing):
    """The screen's main keys, or the question that the next key will answer."""

    def __init__(self, keys: Callable[[], list[Key]]) -> None:
        super().__init__()
        self._keys = keys

    def room(self) -> tuple[int, int]:
        return self.app.size.width - 2, 1

    def draw(self, width: int, height: int) -> Sequence[Content]:
        question = self.desk.question
        self.set_class(question is not None, "asking")
        if question:
            hints = {**question.hints, "escape": ("cancel", MUTED)}
            return self.lay_hints(hints, width, ink(question.text).stylize_before("bold"))
        keys = [key for key in self._keys() if key.binding.show]
        spare = [key for key in keys if key.binding.id not in _ALWAYS]
        while (
            spare and sum(len(k.shown) + len(k.binding.description) + 3 for k in keys) - 2 > width
        ):
            keys.remove(spare.pop())
        return self.lay_hints({key.name: key.binding.description for key in keys}, width)[:1]

    def on_click(self, event: events.Click) -> None:
        if (name := self.hit(event)) and not self.desk.catch(name):
            key = next(key for key in self._keys() if key.name == name)
            self.call_later(self.app.run_action, key.binding.action, key.node)

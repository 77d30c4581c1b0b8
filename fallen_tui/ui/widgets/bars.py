"""The strips at the top and bottom of a main screen."""

from collections.abc import Callable, Sequence
from itertools import groupby

from textual import events
from textual.content import Content
from textual.geometry import Region

from fallen_tui.model.game import View
from fallen_tui.text.spans import CURSOR, MUTED
from fallen_tui.ui.keys import Key, keys_of
from fallen_tui.ui.question import KeyQuestion
from fallen_tui.ui.text import Showable, as_content, parted_from_links, spread, wrapped
from fallen_tui.ui.theme import style_of
from fallen_tui.ui.widgets.drawing import GAP, Drawing, hints_width

# A narrow key bar keeps these, and then whichever of the rest fit, with the second lot last.
_ALWAYS = ("undo", "menu", "help", "quit")
_FIRST_TO_GO = ("tag", "options", "host", "command")


class Strip(Drawing):
    def __init__(self, parts: Callable[[], tuple[Content, Content]]) -> None:
        super().__init__()
        self._parts = parts
        self.planned = (0, 0)

    def room(self) -> tuple[int, int]:
        return self.planned

    def draw(self, width: int, height: int) -> Sequence[Content]:
        line, links = parted_from_links(spread(*self._parts(), width))
        self.hits = [(Region(x, 0, cells, 1), action) for x, cells, action in links]
        return [line]

    def on_click(self, event: events.Click) -> None:
        if action := self.hit(event):
            self.call_later(self.screen.run_action, action)


class TitleBar(Strip):
    pass


class StatusLine(Strip):
    pass


def _hints(keys: Sequence[Key]) -> dict[str, Showable]:
    names: dict[str, list[str]] = {}
    for key in keys:
        names.setdefault(key.label, []).append(key.name)
    return {" ".join(own): label for label, own in names.items()}


class KeyBar(Drawing):
    """It shows the screen's main keys, or the question that the next key will answer."""

    def __init__(self, keys: Callable[[], list[Key]]) -> None:
        super().__init__()
        self.question: KeyQuestion | None = None  # as drawn
        self._cursor = ""
        self._keys = keys
        self._fitted_from: object = None
        self._fitted = as_content(), self.hits

    def room(self) -> tuple[int, int]:
        return self.app.size.width - 1, 1

    @property
    def stale(self) -> bool:
        question = self.controller.question
        return self.question is not question or bool(question and question.cursor != self._cursor)

    @property
    def height(self) -> int:
        return max(1, len(self._lines))

    def draw(self, width: int, height: int) -> Sequence[Content]:
        question = self.question = self.controller.question
        if question:
            self._cursor = question.cursor
            # Restyling the widget to tint it would cost more than the rest of the frame.
            lines = [as_content(" ", line) for line in self._ask(question, width)]
            self._indent_hits()
            return [
                line.truncate(width + 1, pad=True).stylize_before(style_of(CURSOR))
                for line in lines
            ]
        keys = self._keys()
        # Fitting them is slow, and they seldom change.
        if self._fitted_from != (keys, width):
            line = as_content(" ", self.lay_hints(self._fit(list(keys), width), width)[0])
            self._indent_hits()
            self._fitted_from, self._fitted = (keys, width), (line, self.hits)
        line, self.hits = self._fitted
        return [line]

    def _indent_hits(self) -> None:
        self.hits = [(region.translate((1, 0)), name) for region, name in self.hits]

    def _fit(self, keys: list[Key], width: int) -> dict[str, Showable]:
        spare = [key for key in keys if key.binding.id not in _ALWAYS]
        spare.sort(key=lambda key: key.binding.id in _FIRST_TO_GO)
        kept = [key for key in keys if key not in spare]
        for _, alike in groupby(spare, lambda key: key.label):
            more = [*kept, *alike]
            kept = more if hints_width(_hints(more)) <= width else kept
        return _hints([key for key in keys if key in kept])

    def _ask(self, question: KeyQuestion, width: int) -> list[Content]:
        """The arrows and the way out are shown at whatever length needs no line of its own."""
        text = as_content(question.text).stylize_before("bold")
        room = width - self.lay_hints(question.hints, width, text)[-1].cell_length - GAP
        arrows, leave = " ".join(question.arrows[:2]), "close" if question.passing else "cancel"
        way_out: list[dict[str, Showable]] = [{"escape": (leave, MUTED)}, {"escape": ""}]
        told = {arrows: ("then Enter", MUTED), **way_out[0]}
        endings = [told, *({arrows: "", **one} for one in way_out), *way_out] if arrows else way_out
        ending = next((one for one in endings if hints_width(one) <= room), {})
        self.hits = []
        return self.lay_hints({**question.hints, **ending}, width, text, question.cursor)

    def on_click(self, event: events.Click) -> None:
        name, controller = self.hit(event), self.controller
        # A click on "Enter" means what that hint says, wherever the cursor is.
        answer = controller.catch if name == "enter" else controller.press
        if name and not answer(name):
            for key in self._keys():
                if key.name == name:
                    self.call_later(self.app.run_action, key.binding.action, key.node)


class GuideLine(Drawing):
    _told: Sequence[Content] = ()

    def update(self, view: View, width: int) -> int:
        """Move the guide on, if its step has been done. Return how many lines it needs."""
        app, self._told = self.controller.app, ()
        if app.guide and app.guide.seat == view.seat:
            app.guide.follow(view)
            if app.guide.finished:
                app.guide = None
            else:
                keys = keys_of(self.screen, app.preferences.keys)
                line = app.guide.line({key.binding.id or "": key.shown for key in keys})
                self._told = wrapped(line, width)
        return len(self._told)

    def draw(self, width: int, height: int) -> Sequence[Content]:
        return self._told

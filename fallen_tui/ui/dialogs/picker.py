"""A long list, narrowed by typing."""

from collections.abc import Sequence

from rich.cells import cell_len

from fallen_tui.engine.arguments import Candidate, Fit, fit
from fallen_tui.engine.steps import Option
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.spans import FOUND, MUTED, RichText, spans
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.drawing import Prose
from fallen_tui.ui.widgets.inputs import LineInput
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

_FRAME, _WIDEST = 6, 120  # the frame's share of the dialog's width takes in the columns' gap


def _hint(pick: Candidate) -> RichText:
    """The words that a search has found stay marked."""
    runs = list(spans(pick.value.preview)) if isinstance(pick.value, Option) else []
    if any(role == FOUND for _, role in runs):
        return [(text, role or MUTED) for text, role in runs]
    return " ".join(pick.hint.splitlines()), MUTED


class Picker(Dialog[Candidate]):
    """With `free`, what was typed is offered too, as a Candidate whose value is None."""

    LIGHT = True
    BINDINGS = [
        quiet("up", "step(-1)"),
        quiet("down", "step(1)"),
        quiet("pageup", "step(-8)"),
        quiet("pagedown", "step(8)"),
    ]

    def __init__(
        self,
        title: str,
        picks: Sequence[Candidate],
        *,
        free: str = "",
        only_to_read: bool = False,
        free_last: bool = False,
    ) -> None:
        leaving = {"escape": "close"} if only_to_read else {"enter": "choose"}
        super().__init__(title, {"up down": "move", **leaving})
        self._picks, self._free, self._free_last = picks, free, free_last
        searching = "Type to search" + (free and f", or write it {free}")
        self.search = LineInput(placeholder=searching if picks else "Type it here")
        self.list, self.detail = Rows(), Prose()
        self.list.can_focus, self.list.always_lit = False, True
        self.list.follows_mouse = True
        self.list.on_move = self._describe
        self.list.on_choose = None if only_to_read else self.on_input_submitted
        self._names, self._detailed = 0, False
        self.list.styles.margin = (1, 0, 0, 0)
        self.body = [self.search, self.list, self.detail]

    def fit(self) -> None:
        """The detail's height is fixed, so that the dialog stays still as the cursor moves."""
        line = self._share_width()
        longest = max((len(pick.name) + len(pick.hint) for pick in self._picks), default=0)
        below = min(2 + longest // max(1, line - 4), self.lines_free // 2) if self._detailed else 0
        self.list.styles.height = max(1, min(len(self._picks) + 1, 30, self.lines_free - 2 - below))
        self.detail.styles.height = below
        self.detail.styles.padding = (min(1, below), 0, 0, 0)
        rows = self.list.rows
        self.list.fill([self._row(int(r.key), r.value) if r.key.isdigit() else r for r in rows])
        self._describe()

    def _share_width(self) -> int:
        """Names come first, since they tell rows apart. Return the width of both columns."""
        names = max((cell_len(pick.name) for pick in self._picks if pick.hint), default=0)
        hints = max((cell_len(pick.hint) for pick in self._picks), default=0)
        wanted = max([names + hints, *(cell_len(pick.name) for pick in self._picks)]) + _FRAME
        whole = min(max(WIDTH + 4, wanted), _WIDEST, self.app.size.width)
        self.box.styles.width, line = whole, whole - _FRAME
        self._names = max(1, min(names, max(line * 3 // 4, line - hints)))
        self._detailed = names + hints > line
        return line

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        typed = self.search.value.strip()
        ranked = sorted(
            (fit(typed, p) if typed else Fit.WHOLE, n, p) for n, p in enumerate(self._picks)
        )
        rows = [self._row(n, pick) for rank, n, pick in ranked if rank < Fit.NONE]
        if self._free and typed and not (ranked and ranked[0][0] is Fit.WHOLE):
            label = as_content(f'"{typed}" ', (self._free, MUTED))
            own = ListRow("free", label, Candidate(typed, typed, None))
            # It goes before what matches only by its description, unless those are worth more.
            last = self._free_last and "=" not in typed
            rows.insert(len(rows) if last else sum(rank < Fit.WITHIN for rank, _, _ in ranked), own)
        self.list.fill(rows or [remark("Nothing fits." if typed else "")], restart=True)
        self._describe()

    def _row(self, number: int, pick: Candidate) -> ListRow:
        name = cell(pick.name, self._names) if pick.hint else pick.name
        return ListRow(str(number), as_content(name, "  ", _hint(pick)), pick)

    def _describe(self) -> None:
        pick = self.list.value
        told = as_content((pick.name, "bold"), "  ", pick.hint) if pick else " "
        self.detail.say(told if self._detailed else "")

    def action_step(self, by: int) -> None:
        self.list.action_step(by)

    def on_input_submitted(self) -> None:
        if self.list.value:
            self.answer(self.list.value)

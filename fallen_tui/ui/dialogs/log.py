"""The whole log, with a search and a filter."""

from collections.abc import Callable, Sequence

from fallen_tui.catalogue import VERBS
from fallen_tui.model.game import LogLine
from fallen_tui.model.text import found_in
from fallen_tui.text.spans import WARY
from fallen_tui.ui.dialogs.dialog import Dialog
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.inputs import LineInput
from fallen_tui.ui.widgets.lines import INDENT, log_content
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

MOST = 300
Filter = Callable[[LogLine], bool]


def _topic(name: str) -> Filter:
    return lambda line: VERBS.topic_of(line.verb) == name


def _seat(who: str) -> Filter:
    return lambda line: line.who == who


class LogDialog(Dialog[LogLine]):
    """It is answered with a line to mend."""

    LIGHT = True
    BINDINGS = [
        quiet("tab", "filter(1)", priority=True),
        quiet("shift+tab", "filter(-1)", priority=True),
        *(
            quiet(k, f"step({n})")
            for k, n in (("up", -1), ("down", 1), ("pageup", -12), ("pagedown", 12))
        ),
    ]

    def __init__(self, lines: Sequence[LogLine], *, mends: bool) -> None:
        mending = {"enter": "mend the line"} if mends else {}
        super().__init__("Log", {"up down": "move", **mending, "tab": "filter", "escape": "close"})
        self._mends = mends
        self._lines, self._chosen = lines, 0
        self._filters: list[tuple[str, Filter]] = [
            ("everything", lambda _: True),
            *((name.lower(), _topic(name)) for name in ("Rolls", "Wounds", "The grid", "Foes")),
            *((f"by {who}", _seat(who)) for who in sorted({line.who for line in lines})),
        ]
        self.search, self.list = LineInput(placeholder="Type to search"), Rows()
        self.list.can_focus, self.list.always_lit = False, True
        self.body = [self.search, self.list]

    def fit(self) -> None:
        self.list.styles.height = self.lines_free - 1

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        name, fits = self._filters[self._chosen]
        wanted = self.search.value
        found = [line for line in self._lines if fits(line) and found_in(wanted, line.text)]
        older = len(found) - MOST
        rows = [remark(f"{older} older lines: search to find them.")] if older > 0 else []
        for number, line in enumerate(found[-MOST:]):
            rows.append(ListRow(str(number), log_content(line), line, INDENT))
            rows += [
                ListRow("", as_content(" " * INDENT, (text, WARY)), wrap=INDENT)
                for text in line.warnings
            ]
        self.retitle(f"Log · {name} · {len(found)} of {len(self._lines)}")
        self.list.fill(rows or [remark("Nothing fits.")])
        self.list.select(str(len(found[-MOST:]) - 1))
        self.list.scroll_lines(1_000_000)

    def on_input_submitted(self) -> None:
        if self._mends and self.list.value:
            self.answer(self.list.value)

    def action_filter(self, step: int) -> None:
        self._chosen = (self._chosen + step) % len(self._filters)
        self.on_input_changed()

    def action_step(self, by: int) -> None:
        self.list.action_step(by)

"""The rows of the four steps that are lists. Each row's key is the answer that picks it."""

from collections.abc import Iterable, Iterator

from fallen_tui.drawing.cells import cell
from fallen_tui.flows.steps import Ask, Setting
from fallen_tui.ui.columns import column, flush_right
from fallen_tui.ui.text import ink
from fallen_tui.ui.widgets.controls import dial
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.words.marks import tick
from fallen_tui.words.roles import BOLD, MUTED, STRONG
from fallen_tui.words.spans import Entry, plain, spans

TRAIT_LABEL = 10
ONWARD = "enter"  # the key of the row that ends a step


def rows_of(ask: Ask) -> list[Row]:
    rows = [Row(s.key, ink(tick(s.on), column(s.label, 21), s.note), s) for s in ask.switches]
    rows += [row for setting in ask.settings for row in _setting_rows(ask.title, setting)]
    if not rows and ask.title == "Kit":
        rows = [remark("This playbook's kit has no choices to make.")]
    # Where picking a row does not end the step, a row of its own does.
    if ask.title in ("Traits", "Moves") or not any(row.key for row in rows):
        onward = ask.options[0]
        rows.append(Row(ONWARD, ink(("  → ", STRONG), (plain(onward.label), STRONG)), onward))
    return rows


def outcome_rows(outcomes: Iterable[Entry]) -> Iterator[Row]:
    for outcome in outcomes:
        yield Row("", ink(outcome.label, " ", outcome.detail), wrap=2)
        yield from (Row("", ink(("· ", MUTED), choice), wrap=2) for choice in outcome.value)


def _setting_rows(step: object, setting: Setting) -> Iterator[Row]:
    if step == "Traits":
        value = dial(flush_right(setting.shown, [2]))
        note = [(text and f"  {text}", role) for text, role in spans(setting.note)]
        yield Row(setting.key, ink(cell(setting.label, TRAIT_LABEL), value, note), setting)
        return
    if step == "Kit":
        yield Row("", ink((setting.label, BOLD)))
    for option in setting.options:
        picked = option.key == setting.value
        if step == "Kit":
            line = ink(("(•) ", STRONG) if picked else ("( ) ", MUTED), option.label)
        else:
            line = ink((cell(plain(option.label), 12), STRONG * picked), option.preview)
        yield Row(f"{setting.key}={option.key}", line, option)

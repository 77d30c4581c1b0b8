"""The rows of the four steps that are lists. Each row's key is the answer that picks it."""

from collections.abc import Iterable, Iterator

from fallen_tui.campaign.roster.creation import StepAsk
from fallen_tui.campaign.roster.draft import Step
from fallen_tui.engine.steps import Setting
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import BOLD, MUTED, STRONG, Entry, plain, spans
from fallen_tui.ui.columns import column, flush_right
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.lines import dial
from fallen_tui.ui.widgets.rows import ListRow, remark

TRAIT_LABEL = 10
ONWARD = "enter"  # the key of the row that ends a step


def rows_of(ask: StepAsk) -> list[ListRow]:
    rows = [
        ListRow(s.key, as_content(tick(s.on), column(s.label, 21), s.note), s) for s in ask.switches
    ]
    rows += [row for setting in ask.settings for row in _setting_rows(ask.step, setting)]
    if not rows and ask.step == Step.KIT:
        rows = [remark("This playbook's kit has no choices to make.")]
    # Where picking a row does not end the step, a row of its own does.
    if ask.step in (Step.TRAITS, Step.MOVES) or not any(row.key for row in rows):
        onward = ask.options[0]
        rows.append(
            ListRow(ONWARD, as_content(("  → ", STRONG), (plain(onward.label), STRONG)), onward)
        )
    return rows


def outcome_rows(outcomes: Iterable[Entry]) -> Iterator[ListRow]:
    for outcome in outcomes:
        yield ListRow("", as_content(outcome.label, " ", outcome.detail), wrap=2)
        yield from (
            ListRow("", as_content(("· ", MUTED), choice), wrap=2) for choice in outcome.value
        )


def _setting_rows(step: Step, setting: Setting) -> Iterator[ListRow]:
    if step == Step.TRAITS:
        value = dial(flush_right(setting.shown, [2]))
        note = [(text and f"  {text}", role) for text, role in spans(setting.note)]
        yield ListRow(
            setting.key, as_content(cell(setting.label, TRAIT_LABEL), value, note), setting
        )
        return
    if step == Step.KIT:
        yield ListRow("", as_content((setting.label, BOLD)))
    for option in setting.options:
        picked = option.key == setting.value
        if step == Step.KIT:
            line = as_content(("(•) ", STRONG) if picked else ("( ) ", MUTED), option.label)
        else:
            line = as_content(
                (cell(plain(option.label), 12), STRONG if picked else ""), option.preview
            )
        yield ListRow(f"{setting.key}={option.key}", line, option)

"""Beside the step: the sheet as it would be, or what the Move at the cursor can lead to."""

from fallen_tui.flows.sheet.draft import Draft
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import signed
from fallen_tui.ui.columns import column
from fallen_tui.ui.creation.lists import outcome_rows
from fallen_tui.ui.creation.page import Page
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.widgets import track_art
from fallen_tui.ui.widgets.rows import Row, remark, row_of
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.sheet.recruit import looks_text, outfit_rows
from fallen_tui.words.track import bare_rows


class Outcomes(Panel, can_focus=False):
    TITLE = "What can come of it"

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page

    def rows_for(self, view: View, width: int) -> list[Row]:
        rows = list(outcome_rows(self._page.outcomes()))
        return rows or [remark("This Move needs no roll: it does just what it says.")]


class Preview(Panel, can_focus=False):
    TITLE = "Your sheet"

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def rows_for(self, view: View, width: int) -> list[Row]:
        who = self._draft.character(view)
        roomy = width >= 44 and self.planned[1] >= 26
        scores = [
            ink(
                (f"{t.label:9}", MUTED),
                (f"{signed(who.traits[t]):>2}", "bold" * bool(who.traits[t])),
            )
            for t in Trait
        ]
        labels = [column((label, MUTED), 7) for label in ("Wounds", "")]
        bare = [ink(*pair) for pair in zip(labels, bare_rows(who), strict=False)]
        lines: list[Piece] = [
            joined([(who.name.upper(), STRONG), view.content.playbook_name(who.playbook)]),
            (looks_text(who), MUTED),
            "",
            *(joined([*pair], "   ") for pair in zip(scores[:3], scores[3:], strict=True)),
            "",
            *(track_art.boxed(who, width).lines[1:] if roomy else bare),
            "",
        ]
        return [
            *(Row("", ink(line), wrap=0) for line in lines),
            *(row_of(e, column(e.label, 7), e.detail, wrap=7) for e in outfit_rows(view, who)),
        ]

"""Beside the step: the sheet as it would be, or what the Move at the cursor can lead to."""

from fallen_tui.campaign.roster.draft import Draft
from fallen_tui.campaign.roster.words import looks_text, outfit_rows
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import signed
from fallen_tui.play.words.track import bare_rows
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.creation.page import StepPage, outcome_rows
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content, column, joined
from fallen_tui.ui.widgets import track_art
from fallen_tui.ui.widgets.rows import ListRow, remark, row_of


class Outcomes(Panel, can_focus=False):
    TITLE = "What can come of it"

    def __init__(self, page: StepPage) -> None:
        super().__init__()
        self._page = page

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        rows = list(outcome_rows(self._page.outcomes()))
        return rows or [remark("This Move needs no roll: it does just what it says.")]


class Preview(Panel, can_focus=False):
    TITLE = "Your sheet"

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        who = self._draft.character(view)
        roomy = width >= 44 and self.planned[1] >= 26
        scores = [
            as_content(
                (f"{t.label:9}", MUTED),
                (f"{signed(who.traits[t]):>2}", "bold" if who.traits[t] else ""),
            )
            for t in Trait
        ]
        labels = [column((label, MUTED), 7) for label in ("Wounds", "")]
        bare = [as_content(*pair) for pair in zip(labels, bare_rows(who), strict=False)]
        lines: list[Showable] = [
            joined([(who.name.upper(), STRONG), view.content.playbook_name(who.playbook)]),
            (looks_text(who), MUTED),
            "",
            *(joined([*pair], "   ") for pair in zip(scores[:3], scores[3:], strict=True)),
            "",
            *(track_art.boxed(who, width).lines[1:] if roomy else bare),
            "",
        ]
        return [
            *(ListRow("", as_content(line), wrap=0) for line in lines),
            *(row_of(e, column(e.label, 7), e.detail, wrap=7) for e in outfit_rows(view, who)),
        ]

"""The sheet as it would be, kept up as the answers come in."""

from attrs import evolve

from fallen_tui.model.character import LOOKS
from fallen_tui.model.game import View
from fallen_tui.model.limits import LONGEST_NAME
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import signed
from fallen_tui.rules import creation
from fallen_tui.ui.creation.draft import Draft
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.widgets import track_art
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row
from fallen_tui.words.roles import MUTED, STRONG
from fallen_tui.words.track import bare_rows


class Preview(Panel, can_focus=False):
    TITLE = "Your sheet"

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def rows_for(self, view: View, width: int) -> list[Row]:
        recruit, content = self._draft.recruit(view), view.content
        who = creation.enlist(
            evolve(recruit, name=recruit.name[:LONGEST_NAME] or "Nameless"), content
        )
        roomy = width >= 44 and self.planned[1] >= 26
        scores = [
            ink(
                (f"{t.label:9}", MUTED),
                (f"{signed(who.traits[t]):>2}", "bold" * bool(who.traits[t])),
            )
            for t in Trait
        ]
        lines: list[Piece] = [
            joined([(who.name.upper(), STRONG), content.playbook_name(who.playbook)]),
            (", ".join(filter(None, (getattr(who.looks, look) for look in LOOKS))), MUTED),
            "",
            *(joined([*pair], "   ") for pair in zip(scores[:3], scores[3:], strict=True)),
            "",
            *(track_art.boxed(who, width).lines[1:] if roomy else bare_rows(who)),
            "",
            ink(("Moves  ", MUTED), ", ".join(map(content.move_name, who.moves)) or "none yet"),
            ink(("Kit    ", MUTED), ", ".join(item.name for item in who.gear.values())),
            f"       {who.ammo} Ammo, {who.resources} Resources",
        ]
        return [
            Row("", ink(line), wrap=7 * (index >= len(lines) - 3))
            for index, line in enumerate(lines)
        ]

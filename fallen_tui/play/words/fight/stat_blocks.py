"""Pasted stat blocks, as they would be read."""

from fallen_tui.model.game import View
from fallen_tui.model.text import counted
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.rules.stat_block import read_stat_blocks
from fallen_tui.text.spans import BOLD, MUTED, WARY, RichText, spaced


def stat_block_preview(view: View, text: str) -> RichText:
    """Show how pasted stat blocks would be read. It may raise Refusal."""
    if not text.strip():
        return "Paste blocks such as: Name: Brute [Mutant] W: 6 A: 1 Sz: 2 D: 2H Sh: 4", MUTED
    lines: list[RichText] = []
    for creature, doubts in read_stat_blocks(text, view.content):
        extras = [
            ", ".join(creature.tags),
            counted(len(creature.specials), "special"),
            creature.notes and f"notes: {creature.notes}",
        ]
        lines += [
            spaced([(creature.name, BOLD), creature_text(creature)]),
            ("  " + "; ".join(filter(None, extras)), MUTED),
            *((f"  {doubt}", WARY) for doubt in doubts),
        ]
    return spaced(lines, "\n")

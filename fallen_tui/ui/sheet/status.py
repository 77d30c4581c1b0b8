"""Fitting the title and the status line into the window's width."""

from collections.abc import Iterable, Sequence

from textual.content import Content

from fallen_tui.campaign.waiting import Wait, headline, what_waits
from fallen_tui.model.character import Character
from fallen_tui.model.game import View, sitter
from fallen_tui.play.words.phrases import job
from fallen_tui.play.words.sheet.conditions import condition_entries
from fallen_tui.play.words.sheet.status import (
    silent_penalties,
    supply_figures,
    title_figures,
    title_name,
)
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import PICKED, STRONG
from fallen_tui.ui.text import Showable, as_content, joined, link, packed

_GAP = "  "


def title(view: View, width: int, *, unmasked: bool) -> tuple[Content, Content]:
    """The figures give way, from the left."""
    who = sitter(view)
    left = joined([(clip(title_name(who), 26), STRONG), job(who, view)])
    *counts, loyalty = title_figures(who, unmasked=unmasked)
    numbers: list[Showable] = [*counts, link(loyalty, "unmask")]
    fight = view.encounter.name if view.encounter and width >= 98 else ""
    place = battlefield(view).place_name(who.id)
    where = joined([clip(fight, 30), (place and f"Position: {place}", "bold")], " · ")
    while numbers and joined([*numbers, where]).cell_length > width - left.cell_length - 6:
        numbers.pop(0)
    return left, joined([*numbers, where])


def _waiting(waits: Sequence[Wait], room: int) -> Content:
    if not waits:
        return as_content()
    return link((f" {clip(headline(waits), room)} (Enter) ", PICKED), "waiting")


def status(view: View, who: Character, width: int) -> tuple[Content, Content]:
    """Explanations give way first, then the supplies. A cut is always marked."""

    def linked(pieces: Iterable[Showable]) -> list[Content]:
        return [link(piece, "page('conditions')") for piece in pieces]

    limits = linked(silent_penalties(view, who))
    supplies = link(joined(supply_figures(who)), "page('gear')")
    conditions = linked(entry.label for entry in condition_entries(view, who))
    waits = what_waits(view)
    spare = width - joined([_waiting(waits, 1), *limits, *conditions]).cell_length
    first: list[Showable] = [_waiting(waits, max(spare, width // 2 + 6)), *limits]
    whole = joined([*first, *conditions])
    if whole.cell_length + len(_GAP) + supplies.cell_length <= width:
        return whole, supplies
    brief = linked(entry.label for entry in condition_entries(view, who, brief=True))
    line = packed([*first, *brief], width, gap=_GAP)[0]
    fits = line.cell_length + len(_GAP) + supplies.cell_length <= width
    return (
        (line, supplies) if fits else (whole if whole.cell_length <= width else line, as_content())
    )

"""All about one character or foe, over the GM's own notes."""

from fallen_tui.model.game import View
from fallen_tui.play.words.fight.foes import foe_facts, foe_lines, marker_note
from fallen_tui.play.words.fight.party import character_facts, character_lines
from fallen_tui.text.spans import BOLD, MUTED, RichText


def note_lines(view: View, token: str) -> list[RichText]:
    encounter, lines = view.encounter, list[RichText]()
    if who := view.game.characters.get(token):
        lines = [(who.name, BOLD), *character_lines(view, who)]
    elif encounter and (foe := encounter.foes.get(token)):
        lines = [(foe.name, BOLD), *foe_lines(view, foe)]
    for notes in (encounter.notes if encounter else "", view.game.campaign.notes):
        lines += ["", notes] if notes else []
    return lines or [("Notes that only you see go here.", MUTED)]


def facts_of(view: View, token: str) -> list[RichText]:
    if who := view.game.characters.get(token):
        return character_facts(view, who)
    if view.encounter and (foe := view.encounter.foes.get(token)):
        return foe_facts(view, foe)
    if view.encounter and (marker := view.encounter.markers.get(token)):
        return [marker_note(view, marker)]
    return []

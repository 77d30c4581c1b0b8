"""All about one character or foe, over the GM's own notes."""

from fallen_tui.model.game import View
from fallen_tui.model.text import listed
from fallen_tui.play.words.fight.foes import foe_facts, foe_lines, marker_note
from fallen_tui.play.words.fight.party import character_facts, character_lines
from fallen_tui.rules.campaign import current_mission
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import BOLD, MUTED, RichText


def note_lines(view: View, token: str) -> list[RichText]:
    encounter, lines = view.encounter, list[RichText]()
    if who := view.game.characters.get(token):
        lines = [(who.name, BOLD), *character_lines(view, who)]
    elif encounter and (foe := encounter.foes.get(token)):
        lines = [(foe.name, BOLD), *foe_lines(view, foe)]
    mission = current_mission(view.game)
    people = view.content.npcs | view.game.npcs
    cast = listed(people[key].name for key in (mission.cast if mission else ()) if key in people)
    parts = [(encounter.name, notes(encounter.notes))] if encounter else []
    parts += [(mission.name, notes(mission.notes)), ("Its cast", cast)] if mission else []
    for label, text in [*parts, ("The table", notes(view.game.campaign.notes))]:
        lines += [*([""] if lines else []), (label, MUTED), text] if text else []
    return lines or [("Notes that only you see go here.", MUTED)]


def facts_of(view: View, token: str) -> list[RichText]:
    if who := view.game.characters.get(token):
        return character_facts(view, who)
    if view.encounter and (foe := view.encounter.foes.get(token)):
        return foe_facts(view, foe)
    if view.encounter and (marker := view.encounter.markers.get(token)):
        return [marker_note(view, marker)]
    return []

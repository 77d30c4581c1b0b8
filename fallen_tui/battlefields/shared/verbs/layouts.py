"""Keeping a battlefield's layout, and laying it out again in another encounter."""

import copy
from typing import Annotated

from fallen_tui.battlefields.shared.acting import board_of, fields_of, restate_threats
from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.engine.arguments import Candidate, Given, one_of, ranked
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Scene
from fallen_tui.model.text import id_for
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.battlefield import FIELD_KINDS, battlefield, keep_waiting, on_the_board


def _layouts(scene: Scene, _: Given) -> list[Candidate]:
    """Offer every grid and every other map. What is the table's own has the last word.

    A saved layout stays as it was saved, whatever became of the encounter of the same name.
    """

    def maps(encounters: dict[str, Encounter]) -> dict[str, Candidate]:
        return {
            one.id: Candidate(one.id, one.name, one, FIELD_KINDS[one.field].name)
            for one in encounters.values()
            if one.field in FIELD_KINDS and one is not scene.encounter
        }

    def grids(content: Content) -> dict[str, Candidate]:
        return {
            key: Candidate(key, grid.name, Encounter(name=grid.name, field=key), "Grid")
            for key, grid in content.grids.items()
        }

    own = maps(scene.game.encounters)
    for homebrew in scene.game.homebrew.values():
        own |= grids(homebrew) | maps(homebrew.encounters)
    # An encounter that was begun from a ready-made one is not the table's own map.
    own = {
        key: pick
        for key, pick in own.items()
        if pick.value is not scene.game.encounters.get(key) or key not in scene.content.encounters
    }
    built_in = maps(scene.content.encounters) | grids(scene.content)
    return ranked([*(pick for key, pick in built_in.items() if key not in own), *own.values()])


def _layout_of(encounter: Encounter, name: str) -> Encounter:
    sections = copy.deepcopy(encounter.sections_as(lambda section: section.layout()))
    return Encounter(name=name, field=encounter.field, sections=sections)


@verb("save-map Old Depot", Access.GM, on=fields_of(OpenField))
def save_map(play: Play, name: Name) -> None:
    """Keep this battlefield's layout in the table's homebrew, for use again."""
    layout = _layout_of(board_of(play, OpenField).encounter, name)
    layout.id = id_for(name, play.content.encounters, "map")
    if layout.id in play.content.encounters:
        play.warn(f"That replaces {play.content.encounters[layout.id].name} at this table.")
    play.homebrew().encounters[layout.id] = layout
    play.say(f"The map is kept as {name}.", public="")


@verb("load-map Old Depot", Access.GM, on=fields_of(OpenField))
def load_map(play: Play, layout: Annotated[Encounter, one_of("MAP", "map", _layouts)]) -> None:
    """Lay this encounter out on a kept map, a grid or another's map. Tokens start afresh."""
    fight, fresh = play.fight(), _layout_of(layout, layout.name)
    tokens = on_the_board(play, fight)
    keep_waiting(play, fight)
    staying = fight.sections_as(lambda section: None if section.layout() else section.unplayed())
    fight.field, fight.positions, fight.sections = fresh.field, {}, {**staying, **fresh.sections}
    board = battlefield(play)
    board.lay_out()
    for token in tokens:
        board.place(token)
    play.say(f"{fight.name} is laid out afresh, on {board.name}.")
    restate_threats(play)
    if isinstance(board, OpenField):
        play.warn(*board.misfits())

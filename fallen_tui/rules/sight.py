"""Which foes the players can see, and numbering those so that no gap betrays the rest.

A foe keeps its id and name for the GM. If it comes into view before a lower-numbered one that the
players have never met, the players know it by that lower number instead.
"""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

from attrs import evolve, fields, has

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.text import Id, slug
from fallen_tui.rules.battlefield import Battlefield, battlefield


def is_waiting(board: Battlefield, foe: Foe) -> bool:
    return foe.state != "gone" and not board.present(foe.id)


def unseen(scene: Scene, encounter: Encounter | None) -> set[str]:
    """The ids of the foes that are hidden, or have yet to arrive."""
    if encounter is None:
        return set()
    board = battlefield(scene, encounter)
    return {foe.id for foe in encounter.foes.values() if foe.hidden or is_waiting(board, foe)}


@contextmanager
def sightings(scene: Scene) -> Iterator[None]:
    """Around a command: keep track of whichever foes it brings into view or takes out of it."""
    game = scene.game
    before = game.encounters.get(game.campaign.encounter)
    veiled = unseen(scene, before)
    known = set(before.foes) - veiled if before else set()
    yield
    running = game.encounters.get(game.campaign.encounter)
    if running is None:
        return
    if before is None or before.id != running.id:
        veiled, known = set(), set()
    out_of_sight = unseen(scene, running)
    arrivals = [foe for foe in running.foes.values() if foe.id not in out_of_sight | known]
    for key in known & out_of_sight:
        running.foes[key].met = True
    strangers = [foe for key, foe in running.foes.items() if key in out_of_sight and not foe.met]
    for foe in sorted(arrivals, key=lambda foe: foe.known_as.number):
        if strangers and not foe.met:
            _take_lowest_number(foe, strangers, for_the_gm_too=foe.id not in veiled)
            _take_lowest_name(foe, strangers)
        foe.met = foe.waiting = False


def _take_lowest_number(foe: Foe, strangers: list[Foe], *, for_the_gm_too: bool) -> None:
    """A foe that is only now added has no number to keep, and is best known by one to all."""
    lowest = min([foe, *strangers], key=lambda one: one.known_as.number)
    mine, theirs = foe.known_as, lowest.known_as
    if for_the_gm_too:
        foe.number, lowest.number = lowest.number, foe.number
    foe.be_known_as(evolve(mine, number=theirs.number))
    lowest.be_known_as(evolve(theirs, number=mine.number))


def _take_lowest_name(foe: Foe, strangers: list[Foe]) -> None:
    kind = _copy_of(foe)[0]
    twin = min([foe, *(one for one in strangers if _copy_of(one)[0] == kind)], key=_copy_of)
    mine, theirs = foe.known_as, twin.known_as
    foe.be_known_as(evolve(theirs, number=mine.number))
    twin.be_known_as(evolve(mine, number=theirs.number))


def _copy_of(foe: Foe) -> tuple[str, int]:
    """Its name without the number, and the number. One renamed by hand is a kind of its own."""
    known = foe.known_as
    found = re.fullmatch(r"(.*?\S)(?: (\d+))?", known.name)
    if found and known.key.startswith(slug(found[1])[:40].strip("-")):
        return found[1], int(found[2] or 1)
    return f"/{foe.id}", 1


def public_ids(encounter: Encounter | None) -> dict[str, str]:
    """For each foe that the players know by another id."""
    foes = encounter.foes.values() if encounter else ()
    return {foe.id: foe.alias.key for foe in foes if foe.alias and foe.alias.key != foe.id}


def as_known(encounter: Encounter) -> Encounter:
    """With each foe under the id, name and number that the players know it by."""
    if not any(foe.alias for foe in encounter.foes.values()):
        return encounter
    known = copy.deepcopy(encounter)
    _replace_ids(known, public_ids(known))
    for foe in known.foes.values():
        alias, foe.alias = foe.known_as, None
        foe.id, foe.name, foe.number = alias.key, alias.name, alias.number
    return known


def _replace_ids(model: Any, ids: dict[str, str]) -> None:
    """Wherever the model, or anything in it, refers to a token."""
    for field in fields(type(model)):
        value = getattr(model, field.name)
        if field.type == Id:
            value = ids.get(value, value)
        elif field.type == list[Id]:
            value = [ids.get(key, key) for key in value]
        elif isinstance(value, dict) and get_args(field.type)[0] == Id:
            value = {ids.get(key, key): entry for key, entry in value.items()}
        setattr(model, field.name, value)
        parts = list(value.values()) if isinstance(value, dict) else value
        for part in parts if isinstance(parts, list) else [parts]:
            if has(type(part)):
                _replace_ids(part, ids)

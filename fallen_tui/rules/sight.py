"""Which foes the players can see, and numbering those so that no gap betrays the rest.

A foe keeps its id, name and number for the GM. If it comes into view before a lower-numbered one
that the players have never met, the players know it by that lower number instead.
"""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

from attrs import evolve, fields, has

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.text import Id, fresh_id, slug
from fallen_tui.model.visibility import stored_type
from fallen_tui.rules.battlefield import Battlefield, battlefield


def is_waiting(board: Battlefield, foe: Foe) -> bool:
    return foe.state != "gone" and not board.present(foe.id)


def unseen(scene: Scene, encounter: Encounter | None) -> set[str]:
    """Return the ids of the foes that are hidden, or have yet to arrive."""
    if encounter is None:
        return set()
    board = battlefield(scene, encounter)
    return {foe.id for foe in encounter.foes.values() if foe.hidden or is_waiting(board, foe)}


@contextmanager
def sightings(scene: Scene) -> Iterator[None]:
    """Keep track of the foes that a command brings into view or takes out of it."""
    game = scene.game
    before = game.encounters.get(game.campaign.encounter)
    known = set(before.foes) - unseen(scene, before) if before else set()
    yield
    running = game.encounters.get(game.campaign.encounter)
    if running is None:
        return
    if before is None or before.id != running.id:
        known = set()
    out_of_sight = unseen(scene, running)
    arrivals = [foe for foe in running.foes.values() if foe.id not in out_of_sight | known]
    for key in known & out_of_sight:
        running.foes[key].met = True
    strangers = [foe for key, foe in running.foes.items() if key in out_of_sight and not foe.met]
    for foe in sorted(arrivals, key=lambda foe: foe.known_as.number):
        if strangers and not foe.met:
            _take_lowest_number(foe, strangers)
            _take_lowest_name(foe, strangers)
        foe.met = foe.waiting = False


def _take_lowest_number(foe: Foe, strangers: list[Foe]) -> None:
    lowest = min([foe, *strangers], key=lambda one: one.known_as.number)
    mine, theirs = foe.known_as, lowest.known_as
    foe.be_known_as(evolve(mine, number=theirs.number))
    lowest.be_known_as(evolve(theirs, number=mine.number))


def _take_lowest_name(foe: Foe, strangers: list[Foe]) -> None:
    kind = _copy_of(foe)[0]
    twin = min([foe, *(one for one in strangers if _copy_of(one)[0] == kind)], key=_copy_of)
    mine, theirs = foe.known_as, twin.known_as
    foe.be_known_as(evolve(theirs, number=mine.number))
    twin.be_known_as(evolve(mine, number=theirs.number))


def _copy_of(foe: Foe) -> tuple[str, int]:
    """Split the number from the foe's name. One renamed by hand is a kind of its own."""
    known = foe.known_as
    found = re.fullmatch(r"(.*?\S)(?: (\d+))?", known.name)
    if found and known.key.startswith(slug(found[1])[:40].strip("-")):
        return found[1], int(found[2] or 1)
    return f"/{foe.id}", 1


def keep_numbers(before: Game, after: Game) -> None:
    """A foe that comes back from the past gives way to one that has taken its number since."""
    for key, fight in after.encounters.items():
        known = before.encounters[key].foes if key in before.encounters else {}
        settled = [foe for foe in fight.foes.values() if foe.id in known]
        for foe in (one for one in fight.foes.values() if one.id not in known):
            shown = foe.known_as.number
            if any(one.number == foe.number or one.known_as.number == shown for one in settled):
                foe.number = fight.next_number()
                foe.be_known_as(evolve(foe.known_as, number=foe.number))


def id_betrays_nothing(key: str, name: str) -> bool:
    """Say whether an id holds no word that the name does not, such as an old name or a number."""
    return set(key.split("-")) <= set(slug(name).split("-")) or key == slug(name)[:40].strip("-")


def public_ids(scene: Scene, encounter: Encounter | None) -> dict[str, str]:
    """Return the id by which the players know each foe that they can see, and each marker."""
    if encounter is None:
        return {}
    out_of_sight = unseen(scene, encounter)
    foes = (foe for foe in encounter.foes.values() if foe.id not in out_of_sight)
    known = {foe.id: (foe.known_as.key, foe.known_as.name) for foe in foes}
    known |= {key: (key, marker.name) for key, marker in encounter.markers.items()}
    ids = {own: key for own, (key, name) in known.items() if id_betrays_nothing(key, name)}
    for own, (_, name) in known.items():
        if own not in ids:
            ids[own] = fresh_id(name, {*ids.values(), *scene.game.characters}, "token")
    return ids


def as_known(scene: Scene, encounter: Encounter) -> Encounter:
    """Leave out the unseen, and give the rest the ids, names and numbers that players know."""
    ids = public_ids(scene, encounter)
    known = encounter.without(unseen(scene, encounter))
    aliased = any(foe.alias for foe in known.foes.values())
    if not aliased and all(old == new for old, new in ids.items()):
        return known
    known = copy.deepcopy(known)
    replace_ids(known, ids)
    for key, marker in known.markers.items():
        marker.id = key
    for key, foe in known.foes.items():
        alias, foe.alias = foe.known_as, None
        foe.id, foe.name, foe.number = key, alias.name, alias.number
    return known


def replace_ids(model: Any, ids: dict[str, str], kind: object = Id) -> None:
    """Replace each token's id in the model and all that it holds, or with `Ref` each place's."""
    for field in fields(type(model)):
        value = getattr(model, field.name)
        if stored_type(field.type) == kind:
            value = ids.get(value, value)
        elif get_args(stored_type(field.type)) == (kind,):
            value = [ids.get(key, key) for key in value]
        elif isinstance(value, dict) and get_args(stored_type(field.type))[0] == kind:
            value = {ids.get(key, key): entry for key, entry in value.items()}
        elif isinstance(value, dict) and get_args(stored_type(field.type))[1] == kind:
            value = {key: ids.get(entry, entry) for key, entry in value.items()}
        setattr(model, field.name, value)
        parts = list(value.values()) if isinstance(value, dict) else value
        for part in parts if isinstance(parts, list) else [parts]:
            if has(type(part)):
                replace_ids(part, ids, kind)

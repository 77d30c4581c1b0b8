"""How two states of the table differ, as one seat sees them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from attrs import fields

from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import listed, sentence, signed
from fallen_tui.rules import tags, track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import all_clocks
from fallen_tui.rules.roster import status

# The parts of a sheet that are told by name alone. The rest is told in full, or is bookkeeping.
SHEET_PARTS = {
    "name": "the name",
    "nickname": "the nickname",
    "playbook": "the playbook",
    "rank": "the rank",
    "looks": "the looks",
    "notes": "the notes",
    "hx_reasons": "reasons for Hx",
    "trust": "Trust",
    "hold": "Hold",
    "modifiers": "Forwards and Ongoings",
    "cards": "the cards",
    "prompts": "what they have yet to choose",
    "emotion": "the emotion",
    "journal": "the shared journal",
    "epilogue": "the epilogue",
    "declared": "the declared Loyalty",
    "loyalty_owed": "Loyalty to record",
    "questions_due": "the closing questions",
    "downtime": "Downtime Moves",
    "last_words": "the last words",
    "private": "the private part",
}

# These parts of a game hold named things.
_PARTS = [one.name for one in fields(Game) if one.name not in ("sessions", "homebrew", "campaign")]


def _health(who: Character) -> str:
    injuries = [injury for wound in track.wounds(who.track) for injury in wound.injuries]
    marks = [f"{injuries.count(one)} {one.label}" for one in dict.fromkeys(injuries)]
    marks += [mark.label for mark in who.track.lasting().values()]
    state, penalty = track.state(who.track), track.penalty(who.track)
    worst = f" ({state})" if state != "up" else f" ({penalty} to rolls)" if penalty else ""
    return (listed(marks) or "no wounds") + worst


def _gains(old: Iterable[str], new: Iterable[str]) -> Iterator[str]:
    had, has = list(old), list(new)
    for word, names, others in (("loses", had, has), ("gains", has, had)):
        if found := [one for one in dict.fromkeys(names) if names.count(one) > others.count(one)]:
            yield f"{word} {listed(found)}"


def _possessions(who: Character, scene: Scene) -> Iterator[str]:
    yield from (tags.label(tag.name, scene.content) for tag in who.tags)
    yield from map(scene.content.move_name, who.moves)
    yield from (*(item.name for item in who.gear.values()), *who.mutations, *who.awards)


def _sheet(old: Character, new: Character, scene: Scene) -> Iterator[str]:
    if old.track != new.track:
        yield f"from {_health(old)} to {_health(new)}"
    if (old.absent, old.retired) != (new.absent, new.retired):
        yield f"from {status(old)} to {status(new)}"
    for key, counter in COUNTERS.items():
        if (had := getattr(old, key)) != (has := getattr(new, key)):
            yield f"{counter.label} from {had} to {has}"
    scores = [(one.label, old.traits[one], new.traits[one]) for one in Trait]
    for key in old.hx | new.hx:
        scores.append((f"Hx with {scene.name_of(key)}", old.hx.get(key, 0), new.hx.get(key, 0)))
    yield from (f"{name} from {signed(a)} to {signed(b)}" for name, a, b in scores if a != b)
    yield from _gains(_possessions(old, scene), _possessions(new, scene))
    parts = [label for key, label in SHEET_PARTS.items() if getattr(old, key) != getattr(new, key)]
    parts += [x.name for key, x in new.gear.items() if old.gear.get(key, x) != x]
    if parts:
        yield f"a change to {listed(parts)}"


def _fight(old: Encounter, new: Encounter, scene: Scene) -> Iterator[str]:
    yield from _come_and_go(old.foes | old.markers, new.foes | new.markers)
    for key, foe in new.foes.items():
        was = old.foes.get(key, foe)
        if was.masked_as != foe.masked_as:
            yield f"{foe.name}: from {was.masked_as} to {foe.masked_as}"
        elif was.damage != foe.damage:
            ending = (
                ""
                if foe.state == was.state
                else ", and is out"
                if foe.state == "out"
                else ", and is back in the fight"
            )
            yield f"{foe.name}: from {was.damage} to {foe.damage} of {foe.boxes} boxes{ending}"
        elif was != foe:
            yield f"{foe.name} is changed"
    places = battlefield(scene, new).places()
    for key, place in new.positions.items():
        if old.positions.get(key, place) != place:
            yield f"{scene.name_of(key)} stands at {places.get(place, place)}"


def _come_and_go(old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[str]:
    yield from (f"{one.name} goes" for key, one in old.items() if key not in new)
    yield from (f"{one.name} is there" for key, one in new.items() if key not in old)


def _campaign(old: Game, new: Game) -> Iterator[str]:
    figures = [(one.label, old.campaign.total(one), new.campaign.total(one)) for one in Tally]
    for name in ("rating", "mission", "session"):
        figures.append((f"The {name}", getattr(old.campaign, name), getattr(new.campaign, name)))
    figures.append(("GM Moves owed", len(old.campaign.owed), len(new.campaign.owed)))
    had, has = all_clocks(old), all_clocks(new)
    figures += [(x.name, had[key].filled, x.filled) for key, x in has.items() if key in had]
    yield from (f"{name}: from {a} to {b}" for name, a, b in figures if a != b)
    yield from _come_and_go(had, has)
    if old.campaign.encounter != new.campaign.encounter:
        fight = new.encounters.get(new.campaign.encounter)
        yield f"{fight.name} is being fought" if fight else "No encounter is running"
    for part in (part for part in _PARTS if part not in ("characters", "encounters")):
        before, after = getattr(old, part), getattr(new, part)
        yield from (f"{x.name} is changed" for key, x in after.items() if before.get(key, x) != x)
    if old.homebrew != new.homebrew:
        yield "The table's own material is changed"


def _recap(game: Game) -> list[str]:
    return [one.text for session in game.sessions.values() for one in session.memories.values()]


def what_changes(before: Scene, after: Scene) -> Iterator[str]:
    old, new = before.game, after.game
    lines = []
    for key, who in new.characters.items():
        if told := "; ".join(_sheet(old.characters.get(key, who), who, after)):
            lines.append(f"{who.name}: {told}")
    for key, fight in new.encounters.items():
        lines += (
            _fight(old.encounters[key], fight, after)
            if old.encounters.get(key, fight) != fight
            else ()
        )
    for part in _PARTS:
        lines += _come_and_go(getattr(old, part), getattr(new, part))
    lines += _campaign(old, new)
    lines += (
        f"The recap {one}" for one in _gains(*([f'"{x}"' for x in _recap(g)] for g in (old, new)))
    )
    return map(sentence, lines)

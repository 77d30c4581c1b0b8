"""The one filter that removes what a seat may not know."""

import re

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import GM, Game, Problem
from fallen_tui.model.history import Record
from fallen_tui.model.prompt import Situation


def game_for(seat: str, game: Game, earlier: tuple[Game, Game] | None = None) -> Game:
    """The game as this seat may see it. It shares objects with the original.

    `earlier` is another game, with what the seat saw of it. What the two share is not filtered
    again, so neither may ever be changed.
    """
    before, seen = earlier or (Game(), Game())
    campaign = game.campaign
    running = game.encounters.get(campaign.encounter)
    same_fight = running is before.encounters.get(before.campaign.encounter)
    known = {
        key: seen.characters[key]
        for key, one in game.characters.items()
        if one is before.characters.get(key) and (same_fight or seat == GM)
    }
    if seat == GM:
        team = {k: known.get(k) or evolve(one, private=None) for k, one in game.characters.items()}
        return evolve(game, characters=team)
    shown = running and (seen.encounters[running.id] if same_fight else _public_encounter(running))
    foes = set(shown.foes) if shown else set()
    return Game(
        characters={
            key: known.get(key) or _character_for(seat, one, foes)
            for key, one in game.characters.items()
        },
        encounters={shown.id: shown} if shown else {},
        campaign=evolve(
            campaign,
            preparing="",
            notes="",
            clocks={key: clock for key, clock in campaign.clocks.items() if not clock.hidden},
        ),
    )


def content_for(seat: str, content: Content) -> Content:
    """The bestiary and the ready encounters hold the GM's notes, and perhaps a hidden foe."""
    return content if seat == GM else evolve(content, creatures={}, encounters={})


def _character_for(seat: str, character: Character, foes: set[str]) -> Character:
    def seen(situation: Situation) -> Situation:
        return situation if situation.foe in foes else evolve(situation, foe="")

    private, cast = character.private, character.cast
    confided = private is not None and seat == private.confided_to == character.trust
    return evolve(
        character,
        private=private if seat == character.id or confided else None,
        prompts={k: evolve(p, situation=seen(p.situation)) for k, p in character.prompts.items()},
        cast=cast and evolve(cast, situation=seen(cast.situation)),
    )


def _public_encounter(encounter: Encounter) -> Encounter:
    seen = encounter.without({key for key, foe in encounter.foes.items() if foe.hidden})
    foes = {key: evolve(foe, notes="", specials=[]) for key, foe in seen.foes.items()}
    return evolve(seen, notes="", copies={}, foes=foes)


def unnamed(text: str, encounter: Encounter | None) -> str:
    """The text with `Something` in place of each hidden foe's name."""
    foes = list(encounter.foes.values()) if encounter else []
    if not any(foe.hidden for foe in foes):
        return text
    # Visible names are matched too, so that hiding `Cultist` leaves `Cultist 2` alone.
    names = {foe.name: "Something" if foe.hidden else foe.name for foe in foes}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda found: names[found[0]], text)


def text_for(seat: str, record: Record) -> str:
    """What this seat reads of a journal record; empty if it may not know of it."""
    if record.private:
        return record.text if seat == record.seat else ""
    return record.text if seat == GM or record.public is None else record.public


def problems_for(seat: str, problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
    """A fault in one of the GM's files may quote it, so players learn only of the sheets'."""
    if seat == GM:
        return problems
    return tuple(p for p in problems if "/" not in p.file and p.file != "table.toml")

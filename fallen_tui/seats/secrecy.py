"""The one filter for what a seat may know: which foes, clocks, secrets, lines and problems."""

import re
from collections.abc import Sequence
from typing import Any

from attrs import evolve

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, HOME, Game, Problem, Scene
from fallen_tui.model.journal import Record
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Option
from fallen_tui.model.text import fresh_id
from fallen_tui.rules.endgame import with_matters
from fallen_tui.rules.homebrew import unrevealed
from fallen_tui.rules.memories import as_it_stands, told_alike
from fallen_tui.rules.sight import as_known, id_betrays_nothing, public_ids, unseen
from fallen_tui.seats.revealed import for_players, revealed


def game_for(
    seat: str, game: Game, earlier: tuple[Game, Game] | None = None, content: Content | None = None
) -> Game:
    """Return the game as this seat may see it. It shares objects with the original.

    `earlier` is another game, with what the seat saw of it. What the two share is not filtered
    again, so neither may ever be changed.
    """
    before, seen = earlier or (Game(), Game())
    same_past = earlier is not None and told_alike(before, game)
    same_story = same_past and _story(before) == _story(game) and not game.campaign.endgame
    game = evolve(game, sessions=seen.sessions) if same_past else as_it_stands(game)
    game = with_matters(game, content or Content())
    scene = Scene(seat=GM, game=game, content=content or Content())
    campaign = game.campaign
    running = game.encounters.get(campaign.encounter)
    same_fight = running is before.encounters.get(before.campaign.encounter)
    same_fight &= campaign.rules == before.campaign.rules
    same_fight &= game.characters.keys() == before.characters.keys()
    known = {
        key: seen.characters[key]
        for key, one in game.characters.items()
        if one is before.characters.get(key) and (same_fight or seat == GM)
    }
    if seat == GM:
        team = {k: known.get(k) or without_secrets(one) for k, one in game.characters.items()}
        return evolve(game, characters=team)
    shown = running and (
        seen.encounters[seen.campaign.encounter]
        if same_fight
        else _public_encounter(scene, running)
    )
    if same_story:
        table = evolve(seen, campaign=evolve(seen.campaign))
    else:
        table = for_players(revealed(evolve(game, sessions={}) if same_past else game))
        table.sessions = seen.sessions if same_past else table.sessions
    table.encounters = {shown.id: shown} if shown else {}
    table.campaign.encounter = shown.id if shown else campaign.encounter
    ids = public_ids(scene, running) if len(known) < len(game.characters) else {}
    fights = {campaign.encounter: table.campaign.encounter}
    table.characters = {
        key: known.get(key) or for_players(_character_for(seat, one, ids, fights))
        for key, one in game.characters.items()
    }
    return table


def _story(game: Game) -> object:
    return game.campaign, game.missions, game.fronts, game.npcs


def without_secrets(character: Character) -> Character:
    """What was claimed under profiling is its player's alone, like the Loyalty that it moves."""
    return character.with_secrets(None, {})


def content_for(seat: str, content: Content, game: Game, builtin: Content) -> Content:
    if seat == GM:
        return content
    sections = {
        section: {key: one for key, one in getattr(content, section).items() if key not in secret}
        for section, secret in unrevealed(content, game, builtin).items()
    }
    return for_players(evolve(content, **dict[str, Any](sections)))


def _character_for(
    seat: str, character: Character, foes: dict[str, str], fights: dict[str, str]
) -> Character:
    def seen(situation: Situation) -> Situation:
        return evolve(situation, foe=foes.get(situation.foe, ""))

    private, cast, hit = character.private, character.cast, character.last_hit
    confided = private is not None and seat == private.confided_to == character.trust
    if seat != character.id:
        private = evolve(private, journal={}) if private and confided else None
        character = without_secrets(character)
    return evolve(
        character,
        private=private,
        prompts={k: evolve(p, situation=seen(p.situation)) for k, p in character.prompts.items()},
        last_hit=hit
        and evolve(hit, foe=foes.get(hit.foe, ""), encounter=fights.get(hit.encounter, "")),
        cast=cast and evolve(cast, situation=seen(cast.situation)),
    )


def _public_encounter(scene: Scene, encounter: Encounter) -> Encounter:
    seen = as_known(scene, encounter)
    # In the order that they came into view, which says nothing of when they were added.
    in_order = sorted(seen.foes.values(), key=lambda foe: foe.number)
    if scene.uses(Option.MASK_FOES):
        in_order = list(map(_masked, in_order))
    # An id may hold an old name or count a secret namesake, and so may a foe's bestiary entry.
    foes = {
        f.id: f if id_betrays_nothing(f.source, f.name) else evolve(f, source="") for f in in_order
    }
    return for_players(evolve(seen, id=fresh_id(seen.name, (), "encounter"), foes=foes))


def _masked(foe: Foe) -> Foe:
    """One box, filled once it is beaten, keeps its state true and says nothing more."""
    beaten = int(foe.damage >= foe.boxes)
    return evolve(foe, boxes=1, damage=beaten, armour=0, attack="", masked_as=foe.look)


def as_told(text: str, scene: Scene, *, veiled: bool, quoted: Sequence[str] = ()) -> str:
    """Give foes' names and ids as the players know them, except within `quoted`.

    With `veiled`, an unseen foe is `Something`.
    """
    foes = list(scene.encounter.foes.values()) if scene.encounter else []
    if not any(foe.name in text or foe.id in text for foe in foes):
        return text
    out_of_sight = unseen(scene, scene.encounter)
    ids = public_ids(scene, scene.encounter)
    renamed = any(foe.alias or ids.get(foe.id, foe.id) != foe.id for foe in foes)
    if not (renamed or (veiled and out_of_sight)):
        return text
    names = {foe.name: "Something" for foe in foes if veiled and foe.id in out_of_sight}
    # Every name in view is matched too, so that hiding `Cultist` leaves `Cultist 2` alone.
    for foe in foes:
        if foe.id not in out_of_sight:
            names |= {f"={foe.id}": f"={ids[foe.id]}", foe.name: foe.known_as.name}
    names |= {words: words for words in quoted if words}
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = rf"(?:(?<!\w)|(?==))(?:{longest_first})(?!\w)"
    return re.sub(pattern, lambda found: names[found[0]], text) if names else text


def text_for(seat: str, record: Record, *, masked: bool = False) -> str:
    """Return what this seat reads of a journal record, or nothing if it may not know of it."""
    if record.private:
        return record.text if seat == record.seat else ""
    if masked and seat != GM and record.masked and record.public != "":
        return record.masked
    return record.text if seat == GM or record.public is None else record.public


def problems_for(seat: str, scene: Scene) -> tuple[Problem, ...]:
    """A fault in one of the GM's files may quote it, so players learn only that play lacks it."""
    if seat == GM:
        return scene.problems
    found = []
    for problem in scene.problems:
        own = problem.file == private_file(seat)
        own |= seat == HOME and problem.file in map(private_file, scene.game.characters)
        if own or ("/" not in problem.file and problem.file != "table.toml"):
            found.append(problem)
        elif problem in scene.lacking(in_preparation=False):
            found.append(evolve(problem, text="the GM can see what is wrong with it"))
    return tuple(found)

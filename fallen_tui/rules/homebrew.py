"""Which content is in force at a table, what a sheet must bring along, and what is missing."""

import re
from collections.abc import Container, Iterator
from itertools import takewhile
from typing import Any

from attrs import fields

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content, Playbook, TagRule
from fallen_tui.model.front import Front
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.mission import MissionPlaybook
from fallen_tui.model.move import CUSTOM, MISSION, MUTATION, RIFT, Choice, Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import same_name
from fallen_tui.rules.campaign import has_begun
from fallen_tui.rules.random_tables import flaws
from fallen_tui.rules.tags import rule_for


def in_force(builtin: Content, game: Game) -> Content:
    """The table's homebrew beats what is built in.

    What a sheet brought only fills gaps: one player may not rewrite what the others play by.
    """
    content = builtin
    for homebrew in game.homebrew.values():
        content |= homebrew
    for character in game.characters.values():
        for section, entries in _portable(character.homebrew).items():
            present = getattr(content, section)
            if missing := {key: entry for key, entry in entries.items() if key not in present}:
                content |= Content(**{section: missing})
    return content


def _portable(content: Content | None) -> dict[str, dict[str, Any]]:
    sections = ("playbooks", "moves", "tags", "items") if content else ()
    return {section: getattr(content, section) for section in sections}


def sort_brought(brought: Content | None, content: Content) -> tuple[list[str], list[str]]:
    """Return the names of the entries that this table lacks, and of those that it has otherwise."""
    new, overruled = [], []
    for section, entries in _portable(brought).items():
        present = getattr(content, section)
        new += [entry.name for key, entry in entries.items() if key not in present]
        overruled += [
            entry.name for key, entry in entries.items() if present.get(key, entry) != entry
        ]
    return new, overruled


def _choices(entry: Move | TagRule) -> list[Choice]:
    if isinstance(entry, TagRule):
        staged = [choice for stage in entry.stages for choice in stage.choices]
        return [*staged, *filter(None, [entry.doubles, entry.used])]
    outcomes = entry.success, entry.partial, entry.miss
    picked = [choice for outcome in outcomes for choice in outcome.choices]
    return [*outcomes, *picked, *entry.spend, *filter(None, [entry.use])]


def _moves_named(entry: Move | TagRule) -> list[str]:
    if isinstance(entry, Move):
        own = [*entry.boosts, *entry.hinders]
    else:
        own = [entry.twice, entry.from_hiding, *entry.eases, *entry.hinders]
    return [key for key in [*own, *(choice.roll for choice in _choices(entry))] if key]


def _tags_named(entry: Move | TagRule) -> list[str]:
    given = [
        tag
        for c in _choices(entry)
        for tag in (*c.tags, *c.weapon_tags, *c.foe_tags, *c.block_tags, *c.shed)
    ]
    return [*given, entry.inflicts] if isinstance(entry, TagRule) and entry.inflicts else given


def _drawn(entry: Move | TagRule) -> list[str]:
    return list(dict.fromkeys(choice.draw for choice in _choices(entry)))


def _kit(playbook: Playbook) -> list[str]:
    return [*playbook.kit, *(key for choice in playbook.kit_choices for key in choice.options)]


def _follow(moves: set[str], names: set[str], content: Content) -> list[TagRule]:
    """Add the Moves and tags that these lead to, and return the tags' rules."""
    size = -1
    while size != (size := len(moves) + len(names)):
        rules = [rule for name in names if (rule := rule_for(name, content))]
        entries: list[Move | TagRule] = [content.moves[k] for k in moves if k in content.moves]
        for entry in entries + rules:
            moves.update(_moves_named(entry))
            names.update(_tags_named(entry))
    return rules


def _entries(content: Content, section: str, keys: Container[str]) -> dict[str, Any]:
    return {key: entry for key, entry in getattr(content, section).items() if key in keys}


def holder_of(game: Game, section: str, key: str) -> Content | None:
    """Return the table's homebrew file whose entry of that id is in force, if one has it."""
    holders = (one for one in game.homebrew.values() if key in getattr(one, section))
    return [None, *holders][-1]


def _with_follow_ups(keys: set[str], among: Container[str], content: Content) -> set[str]:
    """Add the Moves that these call for, those that they call for in turn, and so on."""
    found = list(keys)
    for key in found:
        rolls = {choice.roll for choice in _choices(content.moves[key])}
        found += [one for one in rolls if one in among and one not in found]
    return set(found)


def unrevealed(content: Content, game: Game, builtin: Content) -> dict[str, set[str]]:
    """Return, by section, what is hidden or is for a later mission, and has not come into play."""
    begun = [one for one in game.missions.values() if has_begun(game, one)]
    later = [*content.missions.values(), *game.missions.values()]
    team, fight = game.characters.values(), game.encounters.get(game.campaign.encounter)
    gear = [item for who in team for item in who.gear.values()]
    moves = {key for key, move in content.moves.items() if move.playbook == MISSION}
    own = content.moves.keys() - builtin.moves.keys()
    lent = _with_follow_ups({key for one in later for key in one.moves} & own, own, content)
    moves |= {key for key in lent if content.moves[key].playbook == CUSTOM}
    moves -= {key for one in begun for key in one.moves}
    moves -= {key for who in team for key in (*who.moves, *who.hold)}
    moves -= _with_follow_ups(own - moves, own, content) if own & moves else set()
    # What the quartermaster has always sold is no secret, whoever lends it.
    items = {key for one in later for key in one.issued}
    items -= {key for key, item in builtin.items.items() if item.price}
    items |= {key for key, item in content.items.items() if item.hidden}
    items -= {key for one in begun for key in one.issued} | {item.source for item in gear}
    items -= {key for book in content.playbooks.values() for key in _kit(book)}
    grids = content.grids.keys() - builtin.grids.keys() - {fight.field if fight else ""}
    secret = {"moves": moves, "items": items, "grids": grids}
    hidden = {key for key, rule in content.tags.items() if rule.hidden}
    if own_tags := (content.tags.keys() - builtin.tags.keys()) | hidden:
        foes = fight.foes.values() if fight else ()
        borne = {tag.name for who in team for tag in who.tags}
        borne.update(tag for item in gear for tag in item.tags)
        borne.update(tag for foe in foes if not foe.hidden for tag in foe.tags)
        stock = {
            tag for key, item in content.items.items() if key not in items for tag in item.tags
        }
        public = _follow(set(content.moves.keys() - moves), borne | stock, content)
        fights = content.encounters | game.encounters
        theirs = {tag for key in items & content.items.keys() for tag in content.items[key].tags}
        for key in {key for one in later for key in one.encounters} & fights.keys():
            theirs.update(tag for foe in fights[key].foes.values() for tag in foe.tags)
        brought = {rule.id for rule in _follow(set(moves), theirs, content)}
        secret["tags"] = ((own_tags & brought) | hidden) - {rule.id for rule in public}
    return secret


def needed_by(character: Character, content: Content, builtin: Content) -> Content | None:
    """Return the entries that the sheet leans on, and that another table would not have."""
    moves = {*character.moves, *character.hold}
    moves |= {key for key, move in content.moves.items() if move.playbook and character.knows(move)}
    gear = list(character.gear.values())
    items: set[str] = set()
    if playbook := content.playbooks.get(character.playbook):
        moves |= {key for key, move in content.moves.items() if move.playbook == playbook.id}
        moves |= set(playbook.free_moves)
        items = set(_kit(playbook)) & content.items.keys()
        gear += [content.items[key] for key in items]
    names = {tag.name for tag in character.tags} | {tag for item in gear for tag in item.tags}
    rules = _follow(moves, names, content)

    def own(section: str, keys: set[str]) -> dict[str, Any]:
        ours, theirs = _entries(content, section, keys), getattr(builtin, section)
        return {key: entry for key, entry in ours.items() if entry != theirs.get(key)}

    needed = Content(
        playbooks=own("playbooks", {character.playbook}),
        moves=own("moves", moves),
        tags=own("tags", {rule.id for rule in rules}),
        items=own("items", items),
    )
    return None if needed == Content() else needed


def dangling(homebrew: Content, content: Content) -> Iterator[str]:
    for book in homebrew.playbooks.values():
        yield from _missing(f"playbooks.{book.id}", "item", _kit(book), content.items)
        yield from _missing(f"playbooks.{book.id}", "Move", book.free_moves, content.moves)
    rollable = {*content.moves, *Trait}
    playbooks = {CUSTOM, MISSION, MUTATION, RIFT, *content.playbooks}
    for move in homebrew.moves.values():
        yield from _missing(f"moves.{move.id}", "Move", _moves_named(move), rollable)
        yield from _missing(f"moves.{move.id}", "playbook", [move.playbook], playbooks)
        yield from _missing(f"moves.{move.id}", "random table", _drawn(move), content.tables)
    for key, order in homebrew.commander_moves.items():
        choices, where = [order.effect, *order.effect.choices], f"commander_moves.{key}"
        yield from _missing(where, "Move", [choice.roll for choice in choices], rollable)
        yield from _missing(where, "random table", [one.draw for one in choices], content.tables)
    for tag in homebrew.tags.values():
        yield from _missing(f"tags.{tag.id}", "Move", _moves_named(tag), rollable)
        yield from _missing(f"tags.{tag.id}", "tag", [tag.inflicts], content.tags)
        yield from _missing(f"tags.{tag.id}", "random table", _drawn(tag), content.tables)
    for key, fight in homebrew.encounters.items():
        yield from _missing(
            f"encounters.{key}", "creature", fight.reinforcements, content.creatures
        )
    for table in homebrew.tables.values():
        where, results = f"tables.{table.id}", table.results
        yield from _missing(where, "creature", [r.creature for r in results], content.creatures)
        yield from _missing(where, "item", [r.item for r in results], content.items)
        yield from (f"{where}: {flaw}" for flaw in flaws(table))


def missing_from(story: MissionPlaybook | Front, scene: Scene) -> Iterator[str]:
    """Report each id in a mission or a Front that names nothing."""
    game, content = scene.game, scene.content
    yield from _missing("cast", "person", list(story.cast), content.npcs | game.npcs)
    if isinstance(story, MissionPlaybook):
        fights = content.encounters | game.encounters
        yield from _missing("encounters", "encounter", story.encounters, fights)
        yield from _missing("front", "Front", [story.front], content.fronts | game.fronts)
        yield from _missing("issued", "item", story.issued, content.items)
        yield from _missing("moves", "Move", story.moves, content.moves)
        yield from _missing("tables", "random table", story.tables, content.tables)


def namesakes(homebrew: Content, content: Content) -> Iterator[str]:
    """Report each entry of this homebrew that takes an earlier one's name, and not its id."""
    for section in (one.name for one in fields(Content) if one.name not in ("lists", "questions")):
        entries = getattr(content, section)
        for key, entry in getattr(homebrew, section).items():
            # A numbered id, as the program gives to a namesake, was meant to stand beside it.
            if re.search(r"-\d+$", key):
                continue
            earlier = takewhile(key.__ne__, entries)
            if twin := next((k for k in earlier if same_name(entries[k].name, entry.name)), None):
                yield (
                    f"{section}.{key}: has the same name as {twin}, and is the one that the name "
                    "picks; to replace that one, use its id"
                )


def _missing(where: str, noun: str, named: list[str], known: Container[str]) -> list[str]:
    return [f"{where}: there is no {noun} {key}" for key in named if key and key not in known]

"""Handing a mission to another GM as one file, which is also a homebrew file."""

import copy
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from attrs import asdict, evolve, fields

from fallen_tui.campaign.library.shelves import SHELVES
from fallen_tui.campaign.subjects import AMission, missions, own_people
from fallen_tui.engine.arguments import file_text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.content import Content, TagRule
from fallen_tui.model.errors import Refusal
from fallen_tui.model.front import Front, Npc
from fallen_tui.model.game import GM, Game
from fallen_tui.model.gear import Item
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.model.move import MISSION
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import counted, fresh_id, listed, same_name
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.context import Play
from fallen_tui.rules.mentions import leaned_on, mentions_of, repoint
from fallen_tui.rules.passing import unplayed
from fallen_tui.rules.references import drop_from_mission, ids_in, named_by, without_characters
from fallen_tui.rules.table_text.tables import with_what_it_names

_REFERENCE = ("moves", "tags", "items", "creatures", "grids", "tables")
_STORY = ("encounters", "npcs", "fronts")
_NOUNS = {
    "encounters": ("encounter", "encounters"),
    "npcs": ("person", "people"),
    "fronts": ("Front", "Fronts"),
    **{key: (shelf.noun, f"{shelf.noun}s") for key, shelf in SHELVES.items()},
}


def _untold(front: Front) -> Front:
    """Return the Front as it was before anyone played it."""
    fresh = evolve(copy.deepcopy(front), hidden=True, drive_hidden=True, moved_after=0)
    for parts in (fresh.threats, fresh.stakes, fresh.cast, fresh.clocks):
        for part in parts.values():
            part.hidden = True
    for stake in fresh.stakes.values():
        stake.answer = ""
    for clock in fresh.clocks.values():
        clock.filled = 0
    return fresh


def _unmet(play: Play, npc: Npc) -> Npc:
    """A rival's rating is what this campaign has made of it."""
    ready = play.content.npcs.get(npc.id)
    return evolve(npc, hidden=True, met="", rating=ready.rating if ready else 0)


@verb("export-mission night", Access.GM, asks=True)
def export_mission(play: Play, mission: AMission) -> None:
    """Give a mission's text, with its Front, people and encounters, for another GM."""
    game, content = play.game, play.content
    book = MissionPlaybook(**{f.name: getattr(mission, f.name) for f in fields(MissionPlaybook)})
    book.objectives = {key: evolve(one, filled=0) for key, one in book.objectives.items()}
    known = ids_in(play.seen.game, play.seen.content)
    gone = {part: keys - known[part] for part, keys in named_by(book).items()}
    for part, keys in gone.items():
        for key in keys:
            play.unread.need(part, key)
            play.unread.need(f"content.{part}", key)
    drop_from_mission(book, gone)
    fronts = {book.front: _untold(game.fronts[book.front])} if book.front in game.fronts else {}
    cast = [*book.cast, *(key for front in fronts.values() for key in front.cast)]
    team = play.seen.game.characters.keys()
    fights = {
        key: without_characters(unplayed(play, game.encounters[key]), team)
        if key in game.encounters
        else content.encounters[key]
        for key in book.encounters
    }
    whole = Content(
        missions={book.id: book},
        fronts=fronts,
        npcs={k: _unmet(play, game.npcs[k]) for k in cast if k in game.npcs},
        encounters=fights,
    )
    own = (one for key, one in content.tables.items() if key not in play.built_in.tables)
    linked = Content(tables={one.id: with_what_it_names(one, content) for one in own})
    needed = leaned_on([book, *whole.npcs.values(), *fights.values()], content | linked)
    for key, move in needed.moves.items():
        # The other table does not get this one's playbooks.
        if move.playbook in content.playbooks.keys() - play.built_in.playbooks.keys():
            needed.moves[key] = evolve(move, playbook=MISSION)
    play.say(play.intake.homebrew_text(whole | needed))


def _leave_out_strangers(play: Play, brought: Content) -> None:
    """An id that the file does not explain must not be taken for something of this table's."""
    known = ids_in(Game(), play.intake.built_in() | brought)
    for book in brought.missions.values():
        gone = {part: keys - known[part] for part, keys in named_by(book).items()}
        drop_from_mission(book, gone)
        if lost := sorted(set().union(*gone.values())):
            names = listed(lost)
            play.warn(f"{book.name} names {names}, which the file lacks, so that is left out.")
    for front in brought.fronts.values():
        front.cast = {key: role for key, role in front.cast.items() if key in known["npcs"]}


def _id_here(play: Play, section: str, entry: Any, brought: Content) -> str:
    """Two tables' own entries are the same thing if their names are, whatever their ids."""
    present = getattr(play.content, section)
    if entry.id in getattr(play.built_in, section):
        return str(entry.id)
    twins = [key for key, one in present.items() if same_name(one.name, entry.name)]
    if entry.id in twins or not (twins or entry.id in present):
        return str(entry.id)
    own = [key for key in twins if key not in getattr(play.built_in, section)]
    taken = {*present, *getattr(brought, section)}
    return own[-1] if own else fresh_id(entry.name if twins else entry.id, taken, "entry")


def _as_it_may_be_sent(play: Play, entry: object) -> list[object]:
    if isinstance(entry, RandomTable):
        return [entry, with_what_it_names(entry, play.content)]
    if isinstance(entry, Item | TagRule):
        return [evolve(entry, hidden=hidden) for hidden in (True, False)]
    return [entry]


def _take_reference(play: Play, brought: Content) -> dict[str, list[str]]:
    """Fill only gaps, since a mission may not rewrite what the table plays by. Name the new."""
    sections = (*_REFERENCE, "missions", "encounters", "npcs")
    things = [one for section in sections for one in getattr(brought, section).values()]
    arrivals = [
        (section, one) for section in _REFERENCE for one in getattr(brought, section).values()
    ]
    moved = [
        (entry, key, [m for one in things for m in mentions_of(one, section, entry.id, brought)])
        for section, entry in arrivals
        if (key := _id_here(play, section, entry, brought)) != entry.id
    ]
    for entry, key, found in moved:
        entry.id = key
        repoint(found, key)
    overruled, added = [], defaultdict[str, list[str]](list)
    for section, entry in arrivals:
        present = getattr(play.content, section)
        if entry.id not in present:
            if isinstance(entry, Item | TagRule):
                entry.hidden = True  # Like any new entry, it is secret until it comes into play.
            getattr(play.homebrew(), section)[entry.id] = entry
            added[section].append(entry.name)
        elif entry not in _as_it_may_be_sent(play, present[entry.id]):
            overruled.append(entry.name)
    if overruled:
        play.warn(f"The file has its own {listed(overruled)}, but this table's will be used.")
    return added


def _take_story(play: Play, brought: Content, folder: str) -> dict[str, str]:
    """Add its Fronts, people or encounters, and return the id that each has here."""
    own, ids = getattr(play.game, folder), {}
    for key, entry in getattr(brought, folder).items():
        twins = [] if folder == "encounters" else list(own.values())
        if twin := next((one for one in twins if same_name(one.name, entry.name)), None):
            play.warn(f"This table has {twin.name} already, and keeps its own.")
            ids[key] = twin.id
        else:
            entry.id = ids[key] = fresh_id(key, {*own, *play.file_ids(folder)}, "part")
            own[entry.id] = entry
    return ids


def _named(added: Mapping[str, Sequence[str]]) -> list[str]:
    return [
        f"the {several if names[1:] else one} {listed(names)}"
        for part, (one, several) in _NOUNS.items()
        if (names := added.get(part))
    ]


def _take_missions(play: Play, file: str) -> tuple[list[Mission], list[str]]:
    """Return the missions, and in words each kind of thing that is new with them."""
    brought, notes = play.intake.read_homebrew(file)
    if not brought.missions:
        raise Refusal("That file has no mission in it. A mission starts with [missions.NAME].")
    play.warn(*notes)
    had = {folder: set(getattr(play.game, folder)) for folder in _STORY}
    taken = []
    _leave_out_strangers(play, brought)
    added = _take_reference(play, brought)
    people = _take_story(play, brought, "npcs")
    for front in brought.fronts.values():
        roles = (evolve(role, id=people.get(key, key)) for key, role in front.cast.items())
        front.cast = {role.id: role for role in roles}
    fronts, fights = (_take_story(play, brought, folder) for folder in ("fronts", "encounters"))
    for book in brought.missions.values():
        mission = Mission(**asdict(book, recurse=False))
        mission.id = fresh_id(book.name, {*play.game.missions, *play.file_ids("missions")}, "job")
        mission.front = fronts.get(book.front, book.front)
        mission.cast = [people.get(key, key) for key in book.cast]
        mission.encounters = [fights.get(key, key) for key in book.encounters]
        own_people(play, mission)
        warn_if_taken(play, mission.name, missions(play.seen, {}), mission.id)
        play.game.missions[mission.id] = mission
        taken.append(mission)
    for folder in _STORY:
        own = getattr(play.game, folder)
        added[folder] = [own[key].name for key in own if key not in had[folder]]
    return taken, _named(added)


MissionFile = Annotated[str, file_text("a mission's text")]


@verb("import-mission \"[missions.patrol]\nname = 'Patrol'\"", Access.GM, at_home=True)
def import_mission(play: Play, file: MissionFile) -> None:
    """Add another GM's mission to those that you have prepared."""
    taken, new = _take_missions(play, file)
    for mission in taken:
        play.facts["id"] = mission.id
        play.say(f"{mission.name} is among your prepared missions.", public="")
    if new:
        play.say(f"With {'them' if taken[1:] else 'it'} came {'; '.join(new)}.", public="")
    if play.seat != GM:
        play.postscript = f"The GM now has {listed(one.name for one in taken)}, in the Campaign."


@verb("preview-mission \"[missions.patrol]\nname = 'Patrol'\"", Access.GM, at_home=True, asks=True)
def preview_mission(play: Play, file: MissionFile) -> None:
    """Say what another GM's mission would add to this table, without adding it."""
    taken, new = _take_missions(play, file)
    play.facts |= {"missions": [one.name for one in taken], "file": file}
    for mission in taken:
        goals = counted(len(mission.objectives), "objective")
        play.say(f"{mission.name} has {goals} and {counted(len(mission.encounters), 'encounter')}.")
    play.say(f"It would add {'; '.join(new)}." if new else "Nothing else would be added.")

"""Making, changing and deleting the Library's entries."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated, Any

from attrs import evolve, fields

from fallen_tui.campaign.library.actions import add_entry, check_name_is_free, fresh_entry_id
from fallen_tui.campaign.library.news import edit_news, reading
from fallen_tui.campaign.library.parts import Part, every_part, parts_of
from fallen_tui.campaign.library.shelves import SHELVES, Shelf
from fallen_tui.campaign.library.uses import (
    copies_in,
    holders,
    outdated,
    reach,
    refreshed,
    some_names,
    users,
)
from fallen_tui.engine.arguments import Candidate, Given, Kind, flag, one_of, text
from fallen_tui.engine.verb import Access, values_of, verb
from fallen_tui.model.content import Content, Playbook
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Origin
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name
from fallen_tui.rules.homebrew import in_force, unrevealed
from fallen_tui.rules.mentions import mentions_of, repoint
from fallen_tui.rules.roster import in_play
from fallen_tui.rules.sight import id_betrays_nothing

_KINDS = [Candidate(shelf.word, shelf.noun, shelf) for shelf in SHELVES.values()]


def _entries(scene: Scene, given: Given) -> list[Candidate]:
    return given["kind"].picks(scene) if "kind" in given else []


def _parts(_: Scene, given: Given) -> list[Candidate]:
    """Each is a part of a fresh copy of the entry, so that changing it changes nothing else."""
    parts = every_part(parts_of(deepcopy(given["entry"]))) if "entry" in given else ()
    return [Candidate(part.key, part.trail, part) for part in parts]


def _values(scene: Scene, given: Given) -> list[Candidate]:
    return given["part"].options(scene) if "part" in given else []


def _holders(scene: Scene, given: Given) -> list[Candidate]:
    found = holders(scene, given.get("entry"))
    return [Candidate(holder.id, holder.name, holder.id) for holder, _ in found]


AShelf = Annotated[Shelf, Kind("KIND", "kind of entry", options=lambda *_: _KINDS)]
AnEntry = Annotated[Any, one_of("ENTRY", "entry in the Library", _entries)]
Value = Annotated[str, text("its new value", _values, "VALUE", long=True)._replace(by_name=True)]


@verb("library-new creature Lock Eel", Access.GM)
def library_new(play: Play, kind: AShelf, name: Name, *, from_: AnEntry | None = None) -> None:
    """Make a creature, item, Move, tag or grid, or a copy of any entry in the Library."""
    play.facts["id"] = add_entry(play, kind, name, from_).id


def _tell_players(play: Play, entry: object, old: object) -> None:
    """They hear of a change only to what they are playing by just now."""
    team = play.seen.game.characters.values()
    fight = play.seen.game.encounters.get(play.seen.game.campaign.encounter)
    known = isinstance(old, Move) and any(who.knows(old) for who in team)
    underfoot = isinstance(old, Grid) and fight is not None and fight.field == old.id
    public = f"The GM has changed {old.name}." if isinstance(old, Move | Grid) else ""
    if isinstance(entry, Item | Creature) and not outdated(play.seen, entry):
        return
    if news := reach(play.seen, entry):
        play.say(news, public=public if known or underfoot else "")


@verb(
    "library-edit creature brute notes Slow to anger",
    Access.GM,
    edits=values_of("part", lambda part: {"value": part.typed}),
)
def library_edit(
    play: Play,
    kind: AShelf,
    entry: AnEntry,
    part: Annotated[Part, Kind("PART", "part of that entry", options=_parts)],
    value: Value = "",
    *,
    clear: Annotated[bool, flag("empty the part, with any effects and choices in it")] = False,
) -> None:
    """Change one part of an entry in the Library. A built-in entry can be put back."""
    before, key, edited = reading(play, part), part.key, part.entry
    held = getattr(part.holder, part.shape.name)
    part.write(part.empty if clear else part.read(value, play))
    if edited == entry:
        play.say(f"{entry.name} stays as it was.", public="")
        return
    if edited.name != entry.name:
        check_name_is_free(play, kind, edited.name, entry.id)
    if key != "origin" and not kind.is_homebrew(play, entry.id):
        edited.origin = Origin.HOUSE
    taken_out = part.shape.several and len(getattr(part.holder, part.shape.name)) < len(held)
    after = None if taken_out else reading(play, part)
    play.say(edit_news(entry.name, part, before, after), public="")
    if isinstance(edited, Item) and edited.hidden and edited.price and key == "price":
        edited.hidden = False
        play.say("It is on sale, so the players can now look it up.", public="")
    play.keep_entry(kind.section, edited)
    _tell_players(play, edited, entry)
    if edited.name != entry.name and kind.is_homebrew(play.seen, entry.id):
        _forget_old_name(play, kind, entry, edited)
    play.facts["id"] = edited.id


def _missions_and_entries(game: Game) -> Iterator[object]:
    yield from game.missions.values()
    for homebrew in game.homebrew.values():
        for section in (one.name for one in fields(Content) if one.name != "lists"):
            yield from getattr(homebrew, section).values()


def _forget_old_name(play: Play, shelf: Shelf, old: Any, entry: Any) -> None:
    """Players get an entry's id, which must not keep a name that they never knew."""
    game, section = play.game, shelf.section
    secret = unrevealed(play.seen.content, play.seen.game, play.built_in).get(section, ())
    if (
        old.id not in secret
        or shelf.original(play, old.id)
        or id_betrays_nothing(old.id, entry.name)
    ):
        return
    key = entry.id = fresh_entry_id(play, shelf, entry.name)
    for thing in (*_missions_and_entries(game), *game.encounters.values(), *game.npcs.values()):
        repoint(mentions_of(thing, section, old.id, play.content), key)
    for entries in (getattr(file, section) for file in game.homebrew.values()):
        if old.id in entries:
            entries[key] = evolve(entries.pop(old.id), id=key)


def _let_go(play: Play, shelf: Shelf, entry: Any) -> None:
    """Whatever names the entry names it no longer. Copies that were handed out stay."""
    game, key = play.game, entry.id
    reliant = (Playbook, Encounter) if isinstance(entry, Grid) else (Playbook,)
    if names := some_names(one for one in users(play, shelf, key) if isinstance(one, reliant)):
        raise Refusal(f"{entry.name} cannot be deleted while {names} relies on it.")
    retired = (one for one in game.characters.values() if one.retired and key in one.moves)
    if isinstance(entry, Move) and (names := some_names(retired)):
        raise Refusal(f"{entry.name} is on a retired sheet, which is kept as it was: {names}.")
    fights = game.encounters.values() if isinstance(entry, Creature) else ()
    for thing in (*_missions_and_entries(game), *fights):
        repoint(mentions_of(thing, shelf.section, key, play.content), "")
    for who in in_play(game) if isinstance(entry, Move) else ():
        if key in who.moves:
            play.say(f"{who.name} no longer has {entry.name}.")
        who.moves = [one for one in who.moves if one != key]
        who.borrowed = [one for one in who.borrowed if one != key]
        who.hold.pop(key, None)


def _put_back(play: Play, shelf: Shelf, entry: Any, original: Any) -> None:
    if original.name != entry.name:
        check_name_is_free(play, shelf, original.name, entry.id)
    for fight in play.game.encounters.values() if isinstance(original, Grid) else ():
        if fight.field == original.id:
            lost = [token for token, at in fight.positions.items() if at not in original.blocks]
            fight.positions |= dict.fromkeys(lost, original.start)
    source = "it was built in" if shelf.original(play, entry.id) else "a character's sheet has it"
    play.say(f"{original.name} is back as {source}.", public="")
    _tell_players(play, original, entry)


@verb("library-delete item oar", Access.GM)
def library_delete(play: Play, kind: AShelf, entry: AnEntry) -> None:
    """Delete an entry of the table's own, or put back a built-in one that was changed."""
    if not kind.is_homebrew(play, entry.id):
        why = "is built in" if kind.original(play, entry.id) else "came with a character's sheet"
        raise Refusal(f"{entry.name} {why}, and so cannot be deleted.")
    for homebrew in play.game.homebrew.values():
        getattr(homebrew, kind.section).pop(entry.id, None)
    if original := getattr(in_force(play.built_in, play.game), kind.section).get(entry.id):
        _put_back(play, kind, entry, original)
    else:
        play.say(f"The {kind.noun} {entry.name} is deleted.", public="")
        _let_go(play, kind, entry)


@verb("library-update creature brute", Access.GM)
def library_update(
    play: Play,
    kind: AShelf,
    entry: AnEntry,
    *,
    only: Annotated[str, one_of("WHOSE", "character or encounter with a copy", _holders)] = "",
) -> None:
    """Make carried gear, or foes in encounters, as their entry in the Library now is."""
    if not (stale := [one for one in outdated(play, entry) if only in ("", one.id)]):
        raise Refusal(f"There is no copy of the {kind.noun} {entry.name} that differs from it.")
    for holder, things in holders(play, entry):
        for copy in copies_in(things, entry) if holder in stale else ():
            things[copy.id] = deepcopy(refreshed(copy, entry, play.content))
    if isinstance(entry, Item):
        play.say(f"The GM updates the {entry.name} carried by {some_names(stale)}.")
    else:
        play.say(f"Each {entry.name} in {some_names(stale)} is updated.", public="")

"""Two versions of one sheet, merged field by field from the last that both sides had."""

from collections.abc import Callable
from typing import Any

from attrs import evolve, frozen

from fallen_tui.model.character import Character
from fallen_tui.storage.codec import Plain, from_plain, to_plain

FieldPath = tuple[str, ...]
IDENTITY = ("name", "playbook")  # a sheet that differs in these may be someone else's
_UNKNOWN = object()  # differs from everything, for when the two sides have nothing in common


@frozen
class Conflict:
    path: FieldPath
    mine: Any
    theirs: Any

    def tracks(self, who: Character) -> list[Character]:
        """Return the character with each side's version of the wound track, mine first."""
        versions = (public_data(who) | {"track": track} for track in (self.mine, self.theirs))
        return [sheet_from(version, who) for version in versions]


Resolver = Callable[[Conflict], Any]  # gives the value where both sides changed the same thing


def public_data(who: Character) -> Plain:
    """Return all of a sheet that ever leaves the player's machine as part of the game."""
    return to_plain(evolve(who, private=None, homebrew=None))


def sheet_from(plain: Plain, kept: Character | None = None) -> Character:
    """Return the sheet that the data describes, with the id and private parts of `kept`."""
    kept = kept or Character(name="-", private=None)
    public = {key: value for key, value in plain.items() if key not in ("private", "homebrew")}
    return evolve(
        from_plain(public, Character, key=kept.id), private=kept.private, homebrew=kept.homebrew
    )


def rewritten(plain: Plain, *, brief: bool) -> Plain:
    """Return the same sheet with or without its starting values, which can be most of its size."""
    return to_plain(sheet_from(plain), brief=brief)


def same_character(first: Plain, *others: Plain) -> bool:
    return all(first.get(key) == other.get(key) for key in IDENTITY for other in others)


def merge(base: Plain | None, mine: Plain, theirs: Plain, resolve: Resolver) -> Plain:
    merged: Plain = _merge((), _UNKNOWN if base is None else base, mine, theirs, resolve)
    return merged


def _merge(path: FieldPath, base: Any, mine: Any, theirs: Any, resolve: Resolver) -> Any:
    if mine in (theirs, base):
        return theirs
    if theirs == base:
        return mine
    if path[:1] in (("cast",), ("last_hit",)) or (path[:1] == ("prompts",) and len(path) == 2):
        return mine  # reminders are not worth a question
    added_twice = base is None and len(path) > 1
    indivisible = added_twice or path == ("track",)
    if indivisible or not (isinstance(mine, dict) and isinstance(theirs, dict)):
        return resolve(Conflict(path, mine, theirs))
    merged = {}
    for key in theirs | mine:
        before = base.get(key) if isinstance(base, dict) else base
        merged[key] = _merge((*path, key), before, mine.get(key), theirs.get(key), resolve)
    return {key: value for key, value in merged.items() if value is not None}

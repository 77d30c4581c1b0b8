"""Moving the start of a session, with all that was written down on either side of it.

Only the journal knows in what order memories, deeds and journal entries came about.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

from fallen_tui.model.character import private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.session import Memory, Session
from fallen_tui.model.text import next_number
from fallen_tui.play.actions.aftermath import Place, dated_entries
from fallen_tui.play.actions.memories import this_session
from fallen_tui.play.context import Play

# For each entry, whether it comes after the boundary. One that is not listed stays where it is.
Sides = dict[Place, bool]
_KEPT_IN = (("memories",), ("deeds",), ("journal",), ("private", "journal"))


def first_in_overtime(play: Play) -> str:
    """Return the first line of play since the session closed, if there has been any."""
    first = ""
    for record, undone in play.history.backwards():
        if 0 < record.session < play.game.campaign.session:
            break
        if record.verb == "close-session" and not undone:
            return first
        first = record.id if record.overtime and not undone else first
    return ""


def _entries(change: Change) -> Iterator[tuple[Place, Any, Any]]:
    """Yield each entry that the change makes or removes, with its value before and after."""
    path = tuple(change.path)
    for kept_in in _KEPT_IN:
        if path[:-1] == kept_in:
            yield (change.document, *path), change.before, change.after
        elif path == kept_in[: len(path)]:
            old, new = change.before or {}, change.after or {}
            for key in kept_in[len(path) :]:
                old, new = old.get(key) or {}, new.get(key) or {}
            for key in old | new:
                yield (change.document, *kept_in, key), old.get(key), new.get(key)


def _sides(records: Sequence[Record], first_line: str) -> Sides:
    """An entry that an undo or an earlier move has put back is as old as it was."""
    sides, after = Sides(), False
    removed: dict[str, bool | None] = {}
    for record in records:
        after |= record.id == first_line
        entries = [entry for change in record.changes for entry in _entries(change)]
        for place, old, new in entries:
            if new is None:
                removed[json.dumps(old, sort_keys=True)] = sides.pop(place, None)
        puts_back = record.moves_start or record.mends or record.verb in ("undo", "redo")
        for place, old, new in entries:
            side: bool | None = after
            if puts_back or record.verb == "session":  # It says who was away from that session.
                side = removed.get(json.dumps(new, sort_keys=True))
            if old is None and side is not None:
                sides[place] = side
    return sides


def _take(session: Session, sides: Sides, *, after: bool) -> list[Memory]:
    file = f"sessions/{session.id}.toml"
    keys = [key for key in session.memories if sides.get((file, "memories", key)) is after]
    return [session.memories.pop(key) for key in keys]


def _add(session: Session, memories: list[Memory], used: set[str]) -> None:
    """New ids tell undo that these are other entries, and not edits of those that were there."""
    for memory in memories:
        memory.id = next_number(used)
        used.add(memory.id)
        session.memories[memory.id] = memory


def _move_memories(earlier: Session, later: Session, sides: Sides) -> None:
    used = {*earlier.memories}, {*later.memories}
    back, on = _take(later, sides, after=False), _take(earlier, sides, after=True)
    _add(earlier, back, used[0])
    if on:
        rest, later.memories = list(later.memories.values()), {}
        _add(later, [*on, *rest], used[1])


def move_start(play: Play, number: int, line: str, *, named: bool = False) -> Record:
    """Begin that session at that line, and return its record. No private line can be `named`."""
    records = (record for record, _ in play.history.backwards())
    # A restored backup's record, and one of format 1, is in no session.
    since = list(takewhile(lambda one: not 0 < one.session < number - 1, records))[::-1]
    first = next((one for one in since if one.id == line and 0 < one.session <= number), None)
    if first is None or (named and first.private and first.seat != play.seat):
        raise Refusal(f"The log has no such line in session {number - 1} or session {number}.")
    sides = _sides(since, line)
    for file, *path in sides:
        if path[0] == "private":
            play.need_file(private_file(file.removesuffix(".toml")))
    earlier, later = this_session(play, number - 1), this_session(play, number)
    _move_memories(earlier, later, sides)
    for place, entry in dated_entries(play.game):
        if place in sides and entry.session in (number - 1, number):
            entry.session = number if sides[place] else number - 1
    later.date = first.at[:10]
    if (
        not earlier.closed
    ):  # It was noted at the old boundary, and may not have been so at this one.
        earlier.left_open = []
    play.noted |= {"moves_start": number, "first_line": line}
    return first

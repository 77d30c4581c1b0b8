"""Playing the journal's changes again on files that have come to differ from how they were."""

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

from attrs import Factory, define

from fallen_tui.merging import tracks
from fallen_tui.merging.texts import merged_texts
from fallen_tui.merging.values import borne_tags, each_once, entries, summed
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import ESCAPED, EYES
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.limits import MOST, MOST_CREDITS
from fallen_tui.model.session import Session
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.model.track import Track
from fallen_tui.storage.codec import Plain, from_plain, to_plain
from fallen_tui.storage.file_kinds import class_of, key_of

Path = tuple[str, ...]  # a file's name, and then keys

# The least and most of each count, where the most may be another key beside it.
_COUNTS: dict[str, tuple[int, int | str]] = {
    **dict.fromkeys([*COUNTERS, "hold", "uses", "advantage", "moves", "stack_rerolls"], (0, MOST)),
    **dict.fromkeys(["round", "stack"], (1, MOST)),
    "progress": (0, MOST),
    "credits": (0, MOST_CREDITS),
    "loyalty": (1, 14),
    "hx": (-2, 3),
    "hx_placed": (-MOST, MOST),
    "traits": (-9, 9),
    "rating": (-MOST, MOST),
    "damage": (0, "boxes"),
    "filled": (0, "segments"),
    "eyes_lost": (0, EYES),
    "escape": (0, ESCAPED),
}
_BY_KEY = ("hold", "hx", "hx_placed", "traits")  # the counts are the values in these
# Ids in these are made up and named nowhere else, so an entry can give way to another.
_NUMBERED = ("memories", "modifiers", "prompts", "cards", "deeds", "owed", "journal", "gear")
_REMINDERS = ("prompts", "cast", "last_hit", "set_aside", "blasts")
_LISTS = ("advances", "mutations", "awards", "secrets", "history", "promoted")
_SETS = ("moves", "rules", "tags", "linked")


class Step(NamedTuple):
    """A command's changes with their whole values, or with no record an edit made by hand."""

    id: str
    changes: list[Change]
    record: Record | None = None
    sets: bool = True  # its numbers were written outright, and not added


class InTheWay(Exception):
    """A change needs something that is no longer there, or a place that is taken."""


def value_at(files: Plain, path: Path) -> Any:
    value: Any = files
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def put(section: Plain, key: str, value: Any, index: int | None = None) -> None:
    if value is None:
        section.pop(key, None)
    elif key in section or index is None:
        section[key] = copy.deepcopy(value)
    else:
        items = list(section.items())
        items.insert(index, (key, copy.deepcopy(value)))
        section.clear()
        section.update(items)


def track_of(written: Any) -> Track:
    return from_plain({"name": "-", "track": written or {}}, Character).track


def _emptied(path: Path, value: Any) -> Plain | None:
    """Some sections come with their first entry, and belong to no one command."""
    kind = class_of(path[0])
    if isinstance(value, dict) and kind is Session and not path[1:]:
        return value | {"memories": {}}
    if kind is Content and not path[1:]:
        return to_plain(Content())
    if kind is Encounter and len(path) == 3 and path[1] == "spotlight":
        return {"moves": 0, "last": 0}
    return None


@define
class Rebase:
    """Where a step and these files have both changed a value, the step is the later, and wins."""

    files: Plain
    content: Content
    known: Plain  # each file as it was last, for its ids and for a section to be made again
    labels: dict[str, tracks.Labels] = Factory(dict)  # by sheet
    _step: Step = Factory(lambda: Step("", []))

    def play(self, step: Step, theirs: dict[str, tracks.Labels] | None = None) -> bool:
        """`theirs` labels the tracks that the step began from. Returns whether all of it fitted."""
        self._step, fitted = step, True
        refiles = bool(step.record and step.record.moves_start)
        lost = self._memories_lost(step) if refiles else []
        for change in step.changes:
            path = (change.document, *change.path)
            try:
                if change.path == ["track"] and change.document in self.files:
                    self._track(change, (theirs or {}).get(change.document))
                else:
                    self._change(path, change.before, change.after)
            except InTheWay:
                fitted = refiles  # What has gone needs no filing under another session.
        for name in {change.document for change in step.changes} if lost else ():
            kept = value_at(self.files, (name, "memories")) or {}
            for key in [key for key, memory in kept.items() if memory in lost]:
                del kept[key]
        return fitted

    def _memories_lost(self, step: Step) -> list[Plain]:
        """Return those that the step took out of a session, and that are not there to take."""
        return [
            one.before
            for one in step.changes
            if one.path[:1] == ["memories"] and one.after is None
            if one.before not in (value_at(self.files, (one.document, "memories")) or {}).values()
        ]

    def _change(self, path: Path, before: Any, after: Any) -> None:
        if before == after:
            return
        section = self._section(path[:-1], needed=after is not None)
        if section is None:
            return
        key, now = path[-1], section.get(path[-1])
        if before is None and now is not None:
            before = _emptied(path, after)
        if now == before:
            put(section, key, after)
        elif isinstance(before, dict) and isinstance(after, dict) and path[1:] != ("track",):
            for inner in before | after:
                self._change((*path, inner), before.get(inner), after.get(inner))
        elif before is None and path[-2:-1] and path[-2] in _NUMBERED:
            self.give_way(path)
            put(section, key, after)
        else:
            put(section, key, self._merged(path, before, after, now, section))

    def _section(self, path: Path, *, needed: bool) -> Plain | None:
        if isinstance(section := value_at(self.files, path), dict):
            return section
        if not needed or set(path[1:2]) & set(_REMINDERS):
            return None
        above = self._section(path[:-1], needed=True)
        assert above is not None
        if path[-1] not in above:
            if (empty := _emptied(path, value_at(self.known, path))) is None:
                raise InTheWay
            put(above, path[-1], empty)
        made: Plain = above[path[-1]]
        return made

    def fresh_key(self, path: Path) -> str:
        """Return an id like this one, which no entry beside it has or will have."""
        taken = {*(value_at(self.files, path[:-1]) or ()), *(value_at(self.known, path[:-1]) or ())}
        return next_number(taken) if path[-1].isdecimal() else fresh_id(path[-1], taken, "entry")

    def give_way(self, path: Path) -> None:
        section, fresh = value_at(self.files, path[:-1]), self.fresh_key(path)
        index = list(section).index(path[-1])
        put(section, fresh, section.pop(path[-1]), index)

    def _merged(self, path: Path, before: Any, after: Any, now: Any, section: Plain) -> Any:
        key, sides = path[-1], (before, after, now)
        count = path[1] if path[2:] and path[1] in _BY_KEY else key
        if count in _COUNTS and all(side is None or type(side) is int for side in sides):
            return self._count(path, count, sides, section)
        if after is None or set(path[1:2]) & set(_REMINDERS):
            return after
        if path[1:] == ("track",):
            return self._replayed(path[0], tracks.between(track_of(before), track_of(after)))
        if isinstance(after, dict) and before is None:
            raise InTheWay
        if path[1:2] == ("positions",) and now is None and not self._is_token(path):
            raise InTheWay
        if all(isinstance(side, list) for side in sides):
            return self._list(path, *sides)
        if key in ("notes", "text") and all(isinstance(side, str) for side in sides):
            return merged_texts(before, after, now, (after.startswith(before), False))[0]
        return after

    def _is_token(self, path: Path) -> bool:
        fight = self.files[path[0]]
        return path[-1] in (*fight["foes"], *fight["markers"]) or f"{path[-1]}.toml" in self.files

    def _count(self, path: Path, count: str, sides: Sequence[Any], section: Plain) -> int | None:
        step, (before, after, now) = self._step, (side or 0 for side in sides)
        # Hx that rolls over starts again from a score of its own.
        rolled_over = count == "hx" and any(one.path == ["xp"] for one in step.changes)
        if step.sets or rolled_over:
            return None if sides[1] is None else after
        spilt = step.record.spilt.get(path[-2], 0) if step.record and count == "damage" else 0
        least, most = _COUNTS[count]
        limit: int = section.get(most, MOST) if isinstance(most, str) else most
        total = max(least, min(limit, summed(before, after, now) + spilt))
        return None if not total and (count == "hold" or sides[1] is None) else total

    def _list(self, path: Path, before: list[Any], after: list[Any], now: list[Any]) -> list[Any]:
        if path[1:] == ("tags",):
            sides = [
                from_plain({"name": "-", "tags": x}, Character).tags for x in (before, after, now)
            ]
            tags = borne_tags(sides, self.content, in_order=True)
            written: list[Any] = to_plain(Character(name="-", tags=tags))["tags"]
            return written
        if path[-1] in _LISTS or path[1:] == ("downtime", "moves"):
            return entries(before, after, now)
        return each_once(before, after, now) if path[-1] in _SETS else after

    def _replayed(self, name: str, changes: tracks.TrackChanges) -> Any:
        who = from_plain(self.files[name], Character)
        if not tracks.replay(changes, who, insist=True):
            raise InTheWay
        return to_plain(who)["track"]

    def _track(self, change: Change, theirs: tracks.Labels | None) -> None:
        """Care goes to the same wound as it did, wherever that lies now."""
        sheet, before, after = (
            self.files[change.document],
            *map(track_of, (change.before, change.after)),
        )
        was = track_of(sheet["track"])
        ours = self.labels.get(change.document) or tracks.relabelled({}, Track(), was, "")
        # What cleared the whole track would have cleared this one too.
        if was == before or (self._step.sets and not after.marks):
            sheet["track"] = copy.deepcopy(change.after)
        else:
            changes = tracks.between(before, after)
            spilt = self._step.record.spilt if self._step.record else {}
            for blow in changes.blows[-1:]:
                blow += blow[-1:] * spilt.get(key_of(change.document), 0)
            changes = changes if theirs is None else tracks.moved(changes, theirs, ours)
            sheet["track"] = self._replayed(change.document, changes)
        now = track_of(sheet["track"])
        self.labels[change.document] = tracks.relabelled(ours, was, now, self._step.id)

"""How one copy of a sheet came to be as it is, which a merge cannot tell from its values.

200 credits may have been earned or set, and `forward` may be the old Forward or a new one.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, Self, get_args

from attrs import define, evolve, fields, fields_dict, frozen, has

from fallen_tui.catalogue import VERBS
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.model.visibility import stored_type
from fallen_tui.network.shared.merge import FieldPath
from fallen_tui.storage.journal import Journal
from fallen_tui.table.log import with_standing

MOST_STEPS = 100
# The parts of a sheet that hold entries, each under an id that is made up when it is added.
ENTRIES = [
    field.name
    for field in fields(Character)
    if any(
        has(kind) and "id" in fields_dict(kind) for kind in get_args(stored_type(field.type))[1:]
    )
]
_COUNTED = (*COUNTERS, "hold", "hx", "traits", "track")
_TEXTS = ("name", "playbook", "notes")


@define
class Step:
    """A step is one change to one value. Only what can be counted comes with its values."""

    record: str
    path: list[str]
    kind: Literal["add", "set", "make", "undone"]
    before: Any = None
    after: Any = None


def steps_in(newest_first: Iterable[Record], document: str) -> list[Step]:
    """Return the latest changes that commands have made to this sheet, newest first."""
    found: list[Step] = []
    for record, undone in with_standing(newest_first):
        for change in record.changes if record.verb not in ("undo", "redo") else ():
            if change.document == document and change.path:
                found += _steps(record, change, undone)
        if len(found) >= MOST_STEPS:
            break
    return found


def _steps(record: Record, change: Change, undone: bool) -> Iterator[Step]:
    field, *rest = change.path
    counted = field in _COUNTED or (field == "gear" and rest[1:] == ["uses"])
    # What a sync brings was made on the other copy.
    made = field in ENTRIES and len(rest) == 1 and change.before is None and record.verb != "sync"
    if counted or made or field in _TEXTS:
        sets = not VERBS.topic_of(record.verb) or VERBS.find(record.verb).sets
        kind: Any = "undone" if undone else "make" if made else "set" if sets else "add"
        values = (change.before, change.after) if counted else ()
        yield Step(record.id, change.path, kind, *values)


def mark_of(steps: Sequence[Step]) -> str:
    """Name the present moment, for `History.since`."""
    return steps[0].record if steps else ""


@frozen
class History:
    """A history is what commands have done to one copy since the two last agreed.

    Any other change counts as a set.
    """

    steps: tuple[Step, ...] = ()  # newest first

    @classmethod
    def since(cls, steps: Sequence[Step], mark: str | None) -> Self:
        """Without a mark, keep only the steps whose values show how far back they count."""
        if mark is None:
            return cls(tuple(step for step in steps if (step.before, step.after) != (None, None)))
        end = next((index for index, step in enumerate(steps) if step.record == mark), None)
        return cls(tuple(steps[:end]))

    def _at(self, path: FieldPath) -> list[Step]:
        return [step for step in self.steps if (*step.path,) == path and step.kind != "undone"]

    def kinds(self, path: FieldPath) -> list[str]:
        return [step.kind for step in self._at(path)]

    def together(self, one: FieldPath, other: FieldPath) -> bool:
        """Say whether a single command changed both."""
        return bool({s.record for s in self._at(one)} & {s.record for s in self._at(other)})

    def start(self, path: FieldPath, base: Any, now: Any) -> Any:
        """Return the value that was last set, or `base` if it has only been added to."""
        for step in self._at(path):
            if now == base or step.kind != "add" or (step.after or 0) != now:
                break
            now = step.before or 0
        return now


def tell_apart(
    base: Character, mine: Character, theirs: Character, histories: tuple[History, History]
) -> list[str]:
    """Change these sheets so that an id means one thing in all. Return the fields that had two."""
    found = []
    for field in ENTRIES:
        old, own, hosts = (getattr(side, field) for side in (base, mine, theirs))
        for key in list(old):
            # An id is free again once its entry has gone.
            own_new, hosts_new = (
                key in entries and "make" in history.kinds((field, key))
                for entries, history in zip((own, hosts), histories, strict=True)
            )
            if (own_new or key not in own) and (hosts_new or key not in hosts):
                del old[key]
            elif own_new and hosts[key] != old[key]:
                _rename(mine, field, key, old | own | hosts)
            elif hosts_new and own[key] != old[key]:
                _rename(theirs, field, key, old | own | hosts)
        for key in [key for key in own if key in hosts and key not in old]:
            _rename(mine, field, key, old | own | hosts)
            found.append(field)
    return found


def keep_both(mine: Character, theirs: Character) -> None:
    """Keep both entries where copies have no known past. Only an item's id says what it is."""
    for field in (field for field in ENTRIES if field != "gear"):
        own, hosts = getattr(mine, field), getattr(theirs, field)
        for key in [key for key in own if key in hosts and own[key] not in hosts.values()]:
            fresh = _rename(mine, field, key, own | hosts)
            own[key], hosts[fresh] = hosts[key], own[fresh]


def _rename(who: Character, field: str, key: str, taken: dict[str, object]) -> str:
    entries = getattr(who, field)
    fresh = next_number(taken) if key.isdecimal() else fresh_id(key, taken, "entry")
    entries[fresh] = evolve(entries.pop(key), id=fresh)
    if field == "gear":
        rolls = [roll.situation for roll in (who.cast, *who.prompts.values()) if roll]
        for use in (who.last_hit, *rolls):
            if use and use.weapon == key:
                use.weapon = fresh
    return fresh


_BRINGING_BACK = ("undo", "redo", "restore")


def _whole_files(journal: Journal) -> Iterator[tuple[Record, Change]]:
    """Return each creation or deletion of a file, newest first."""
    return ((r, change) for r in journal.backwards() for change in r.changes if not change.path)


def deleted_sheet(journal: Journal, seat: str) -> object:
    """Return the sheet as it was when it was deleted, or None if it has not been."""
    last = next((c for _, c in _whole_files(journal) if c.document == f"{seat}.toml"), None)
    return last.before if last and last.after is None else None


def deleted_files(journal: Journal) -> set[str]:
    gone: dict[str, bool] = {}
    for _, change in _whole_files(journal):
        gone.setdefault(change.document, change.after is None)
    return {name for name in gone if gone[name]}


def created_anew(journal: Journal, seat: str) -> bool:
    """Say whether the sheet under this id was last made afresh, and not brought back."""
    for record, change in _whole_files(journal):
        if change.document == f"{seat}.toml":
            return change.after is not None and record.verb not in _BRINGING_BACK
    return False

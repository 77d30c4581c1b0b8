"""How one copy of a sheet came to be as it is, which a merge cannot tell from its values.

200 credits may have been earned or set, and `forward` may be the old Forward or a new one.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, Self, get_args

from attrs import define, fields, fields_dict, frozen, has

from fallen_tui.catalogue import VERBS
from fallen_tui.model.character import Character
from fallen_tui.model.counters import COUNTERS
from fallen_tui.model.journal import Change, Record
from fallen_tui.model.visibility import stored_type
from fallen_tui.network.shared.merge import FieldPath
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

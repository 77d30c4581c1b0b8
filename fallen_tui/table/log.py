"""The journal as a seat reads it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from fallen_tui.model.game import GM, LogLine
from fallen_tui.model.journal import Record
from fallen_tui.seats.secrecy import text_for

# Each new view has nearly all the lines of the last.
_line = lru_cache(maxsize=1024)(LogLine)


def with_standing(newest_first: Iterable[Record]) -> Iterator[tuple[Record, bool]]:
    """Each record, with whether its action is undone at present."""
    undone: dict[str, bool] = {}
    for record in newest_first:
        if record.verb in ("undo", "redo"):
            undone.setdefault(record.action, record.verb == "undo")
        yield record, undone.get(record.action or record.id, False)


def log_for(
    seat: str, newest_first: Iterable[Record], *, masked: bool = False
) -> tuple[LogLine, ...]:
    lines = [
        _line(
            at=record.at,
            who=record.who,
            text=text,
            verb=record.verb,
            warnings=tuple(record.warnings) if seat in (GM, record.seat) else (),
            undone=undone and record.verb not in ("undo", "redo"),
            secret=record.private or (seat == GM and record.public == ""),
        )
        for record, undone in with_standing(newest_first)
        if (text := text_for(seat, record, masked=masked))
    ]
    return tuple(reversed(lines))

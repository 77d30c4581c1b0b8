"""The journal as a seat reads it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import dropwhile, takewhile

from attrs import evolve

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.verb import Access
from fallen_tui.model.game import GM, LogLine
from fallen_tui.model.journal import Record
from fallen_tui.model.limits import MOST
from fallen_tui.seats.secrecy import text_for
from fallen_tui.storage.file_kinds import key_of

REWINDS = ("undo", "redo")
# Each new view has nearly all the lines of the last.
_line = lru_cache(maxsize=1024)(LogLine)


def with_standing(newest_first: Iterable[Record]) -> Iterator[tuple[Record, bool]]:
    """Yield each record, with whether it is undone or taken back at present."""
    undone: dict[str, bool] = {}
    mended: set[str] = set()
    for record in newest_first:
        if record.verb in REWINDS:
            undone.setdefault(record.action, record.verb == "undo")
        is_undone = undone.get(record.action or record.id, False)
        # A correction that is corrected in its turn does not bring the first version back.
        if not is_undone and (record.instead_verb or record.id not in mended):
            mended.update(record.mends)
        yield record, is_undone or record.id in mended


def as_filed(newest_first: Iterable[tuple[Record, bool]]) -> Iterator[tuple[Record, bool]]:
    """Give each record the session that it is in now, since a session's start can be moved."""
    moves: list[Record] = []
    passed: set[str] = set()
    latest = MOST
    for record, undone in newest_first:
        # The lines of a session whose start is taken back belong to the one before.
        if record.session and (undone if record.verb == "undo" else record.mends and not undone):
            latest = min(latest, record.session)
        session = min(record.session, latest)
        for move in reversed(moves):
            if session in (move.moves_start - 1, move.moves_start):
                session = move.moves_start - (move.id in passed)
        passed.update(move.id for move in moves if move.first_line == record.id)
        if record.moves_start and not undone:
            moves.append(record)
        yield record if session == record.session else evolve(record, session=session), undone


def is_retracted(record: Record) -> bool:
    """Whether undoing it takes its words from the other seats, since they may be a secret."""
    verb = VERBS.get(record.instead_verb or record.verb)
    placed = (
        c.path[-1] for c in record.changes if c.path[:1] == ["positions"] and c.before is None
    )
    arrival = any(token not in record.about for token in placed)  # A character is no secret.
    return not (verb and verb.stays) or (record.seat == GM and arrival)


def is_confided(record: Record) -> bool:
    """Whether it shows a player's own secret, which the GM too loses when it is taken back."""
    verb = VERBS.get(record.instead_verb or record.verb)
    return bool(verb and verb.access is Access.PRIVATE and not record.private)


def _readable(seat: str, newest_first: Iterable[Record]) -> list[tuple[Record, bool]]:
    """Leave out what has been retracted, and the lines that told of its undoing."""
    records = list(as_filed(with_standing(newest_first)))
    undone = {one.id: one for one, standing in records if standing and not one.action}
    loses = is_confided if seat == GM else is_retracted
    gone = {key for key, one in undone.items() if seat != one.seat and loses(one)}
    return [
        (record, standing)
        for record, standing in records
        if not (standing and (record.action or record.id) in gone)
    ]


def _encounter_in(record: Record) -> str:
    changed = (one.document for one in record.changes if one.document.startswith("encounters/"))
    return key_of(next(changed, ""))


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
            undone=undone and record.verb not in REWINDS,
            secret=record.private or (seat == GM and record.public == ""),
            id=record.id,
            about=tuple(record.about),
            seat=record.seat,
            rewinds=record.verb in REWINDS,
            roll=record.roll,
            session=record.session,
            mission=record.mission,
            phase=record.phase,
            overtime=record.overtime,
            encounter=_encounter_in(record) if seat == GM else "",
        )
        for record, undone in _readable(seat, newest_first)
        if (text := text_for(seat, record, masked=masked))
    ]
    return tuple(reversed(lines))


class SeatLog:
    """A seat's recent lines. Most commands only add one, and leave the others as they read."""

    def __init__(self, seat: str) -> None:
        self._seat = seat
        self._last: tuple[Record | None, bool, tuple[LogLine, ...]] = None, False, ()

    def lines(self, recent: Sequence[Record], *, masked: bool) -> tuple[LogLine, ...]:
        newest, was_masked, lines = self._last
        added = list(takewhile(lambda one: one is not newest, reversed(recent)))
        rewrites = any(one.verb in REWINDS or one.mends or one.moves_start for one in added)
        if rewrites or masked != was_masked or len(added) == len(recent):
            lines = log_for(self._seat, reversed(recent), masked=masked)
        else:
            kept = {one.id for one in recent}
            earlier = dropwhile(lambda line: line.id not in kept, lines)
            lines = (*earlier, *log_for(self._seat, added, masked=masked))
        self._last = recent[-1] if recent else None, masked, lines
        return lines


def gist(text: str) -> str:
    """Return a line's first sentence, to quote it by."""
    line = text.partition("\n")[0]
    stops = (found.start() for found in re.finditer(r"(?<=\.) ", line))
    return line[: next((at for at in stops if line.count('"', 0, at) % 2 == 0), len(line))]

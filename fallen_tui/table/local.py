"""The table that lives in a folder. Any number of processes may have one folder open."""

import threading
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from attrs import Factory, frozen

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import Command, Result
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Game, Gap, LogLine, Problem, Scene, View
from fallen_tui.model.journal import Record
from fallen_tui.model.terms import Option
from fallen_tui.play.context import Play
from fallen_tui.rules.homebrew import in_force
from fallen_tui.rules.unstated import relinked
from fallen_tui.seats.secrecy import text_for
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.changes import difference
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.gaps import gaps_in
from fallen_tui.storage.watcher import Watcher
from fallen_tui.table.intake import TomlIntake
from fallen_tui.table.log import SeatLog, log_for
from fallen_tui.table.loose_ends import run_and_tie_up
from fallen_tui.table.runner import (
    Runner,
    as_seen,
    changed_documents,
)
from fallen_tui.table.undo import JournalRewinder

if TYPE_CHECKING:
    from fallen_tui.table.archive import Archive

# What a Move does to the rest of the table, and can go without: Busy wears off, and it is counted.
_IN_PASSING = (["tags"], ["spotlight"])


@frozen
class _Snapshot:
    game: Game
    content: Content
    problems: tuple[Problem, ...]
    gaps: tuple[Gap, ...]
    recent: tuple[Record, ...]
    views: dict[str, View] = Factory(dict)
    logs: dict[str, tuple[LogLine, ...]] = Factory(dict)  # the whole of each seat's

    @property
    def masked(self) -> bool:
        """Say whether foes' numbers are kept from the players. If that cannot be read, they are."""
        unknown = any(gap.part == "campaign" and not gap.key for gap in self.gaps)
        return unknown or Option.MASK_FOES in self.game.campaign.rules

    def scene(self, seat: str) -> Scene:
        return Scene(seat=seat, game=self.game, content=self.content, problems=self.problems)


@frozen
class Ticket:
    """A ticket names a command that may arrive twice, and becomes its record's id."""

    id: str
    again: bool = False  # it may have been done long ago


class LocalTable:
    def __init__(
        self,
        root: Path,
        *,
        dice: Random | None = None,
        clock: Callable[[], datetime] = datetime.now,
        title: str = "",
    ) -> None:
        if root.exists() and not root.is_dir():
            raise Refusal(f"{root} is a file, and a table is a folder.")
        self.folder = Folder(root)
        self.title, self.status = title or str(root), ""
        self.exports_folder = root / "exports"
        history = JournalRewinder(self.folder.journal)
        self._runner = Runner(dice or Random(), clock, history, TomlIntake(), self._former_files)
        self._last_seen: dict[str, tuple[Game, Game]] = {}
        self._logs: dict[str, SeatLog] = {}
        self._saved = threading.Event()
        self._watcher = Watcher(self.folder.own, self._saved.set)
        self.folder.refresh()
        self._snapshot = self._take_snapshot()

    def _former_files(self) -> list[str]:
        """A private file that has outlived its sheet keeps that id from anyone new."""
        return [*self.folder.backups.names(), *map(file_kinds.owner_of, self.folder.scan.files)]

    def _take_snapshot(self) -> _Snapshot:
        game = file_kinds.join(self.folder.scan.models())
        content = in_force(builtin_content(), game)
        game = relinked(game, content)
        recent = tuple(self.folder.journal.recent)
        scan = self.folder.scan
        return _Snapshot(game, content, scan.problems(), tuple(gaps_in(scan)), recent)

    @property
    def archive(self) -> "Archive":
        from fallen_tui.table.archive import Archive  # Play does not need it.

        blank = partial(self._runner.blank_record, game=self._snapshot.game)
        return Archive(self.folder, blank, self._read_again)

    def _read_again(self) -> None:
        self.folder.refresh(thorough=True)
        self._snapshot = self._take_snapshot()

    @property
    def recent(self) -> tuple[Record, ...]:
        """Return the records that led to the latest snapshot, oldest first."""
        return self._snapshot.recent

    def wait(self, seconds: float) -> bool:
        if seconds:
            self._saved.wait(seconds)
            self._saved.clear()
            self._watcher.start()
        return self.folder.has_news()

    def stop_waiting(self) -> None:
        self._watcher.stop()

    def refresh(self, *, thorough: bool = False, glance: bool = False) -> bool:
        if changed := self.folder.refresh(thorough=thorough, glance=glance):
            self._snapshot = self._take_snapshot()
        return changed

    def view(self, seat: str) -> View:
        snapshot = self._snapshot
        if seat not in snapshot.views:
            seen = as_seen(snapshot.scene(seat), self._last_seen.get(seat))
            self._last_seen[seat] = snapshot.game, seen.game
            own = self._logs.setdefault(seat, SeatLog(seat))
            snapshot.views[seat] = View(
                seat=seat,
                game=seen.game,
                content=seen.content,
                problems=seen.problems,
                log=own.lines(snapshot.recent, masked=snapshot.masked),
                built_in=seen.built_in,
            )
        return snapshot.views[seat]

    def admits(self, seat: str) -> bool:
        return True

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        snapshot = self._snapshot
        if seat not in snapshot.logs:
            records = self.folder.journal.backwards()
            snapshot.logs[seat] = log_for(seat, records, masked=snapshot.masked)
        return snapshot.logs[seat]

    def submit(self, command: Command, seat: str, ticket: Ticket | None = None) -> Result:
        verb = VERBS.find(command.verb)

        def act(play: Play) -> None:
            run_and_tie_up(verb, command, play, self._snapshot.scene(GM))

        # A question needs no lock, and a refusal should not leave a new folder behind.
        if verb.asks:
            self.refresh()
            seen = self._runner.begin(self.view(seat), (), gaps=self._snapshot.gaps)
            act(play := self._begin(seat) if verb.rewinds else seen)
            return Result(play.text(), tuple(play.warnings), play.facts)
        if not self.folder.root.exists():
            act(self._begin(seat))
        return self.transact(seat, verb.name, act, ticket, touches_others=verb.touches_others)

    def transact(
        self,
        seat: str,
        name: str,
        act: Callable[[Play], None],
        ticket: Ticket | None = None,
        *,
        touches_others: bool = False,
    ) -> Result:
        """Change freshly read state under the lock, and save the change with its record."""
        with self.folder.locked():
            self.refresh(thorough=True, glance=True)
            if ticket and (done := self.result_of(ticket, seat)):
                return done
            act(play := self._begin(seat))
            changed = changed_documents(self._snapshot.game, play.game)
            self._spare_broken_files(changed, play, touches_others=touches_others)
            record = self._runner.write_up(name, play, self._snapshot.game, changed)
            record.id = ticket.id if ticket else record.id
            if not self.folder.save(changed, record, play.texts):
                play.warn("That is saved, but the journal cannot be written, so its line waits.")
            self._snapshot = self._take_snapshot()
        message = " ".join(filter(None, (self._text(seat, record), play.postscript)))
        return Result(message, tuple(play.warnings), play.facts)

    def _text(self, seat: str, record: Record) -> str:
        return text_for(seat, record, masked=self._snapshot.masked)

    def _begin(self, seat: str) -> Play:
        snapshot = self._snapshot
        return self._runner.begin(
            snapshot.scene(seat), self.folder.scan.files, self.view(seat), snapshot.gaps
        )

    def result_of(self, ticket: Ticket, seat: str) -> Result | None:
        """Return what came of the ticket's command, if the journal has it."""
        journal = self.folder.journal
        records = journal.backwards() if ticket.again else reversed(journal.recent)
        done = next((record for record in records if record.id == ticket.id), None)
        return Result(self._text(seat, done), tuple(done.warnings)) if done else None

    def _spare_broken_files(
        self, changed: dict[str, Any], play: Play, *, touches_others: bool
    ) -> None:
        """Nothing overwrites a file that could not be read."""
        for name in list(changed):
            was = file_kinds.model_in(self._snapshot.game, name)
            file = self.folder.scan.files.get(name)
            # The end of a Trust also ends what was confided.
            if isinstance(was, Character) and was.trust and changed[name]:
                private = self.folder.scan.sheet(name).private
                if private.fault and was.trust != changed[name].trust:
                    raise Refusal(f"{private.path}: {private.fault}. Nothing was changed.")
            if file is None or not file.fault:
                continue
            changes = difference(name, was, changed[name])
            if not (touches_others and all(change.path[:1] in _IN_PASSING for change in changes)):
                raise play.unread.refusal(Problem(name, file.fault))
            del changed[name]
            play.warn(f"{name} cannot be read, so it was left as it is.")

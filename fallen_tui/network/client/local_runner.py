"""Commands run on the player's own machine: the private ones, and all of them while offline."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from random import Random

from attrs import frozen

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import Command, Result
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import LogLine, View
from fallen_tui.model.journal import Record
from fallen_tui.play.running import run
from fallen_tui.storage.journal import RECENT, Journal
from fallen_tui.table.intake import TomlIntake
from fallen_tui.table.log import log_for
from fallen_tui.table.runner import Runner, changed_documents
from fallen_tui.table.undo import JournalRewinder


class NeedsServer(Refusal):
    """The command reaches beyond the player's own sheet."""


class _UnsavedJournal(Journal):
    """This journal is never written down, since it holds what is private."""

    def __init__(self) -> None:
        super().__init__(Path())

    def backwards(self) -> Iterator[Record]:
        return reversed(list(self.recent))


@frozen
class LocalRun:
    result: Result
    character: Character | None  # the player's own, or the one just created
    record: Record | None  # None for a question
    by_chance: bool


class LocalRunner:
    def __init__(self) -> None:
        self._journal = _UnsavedJournal()
        self._handed_over: deque[LogLine] = deque(maxlen=RECENT)
        self._runner = Runner(Random(), datetime.now, JournalRewinder(self._journal), TomlIntake())

    def run(self, command: Command, view: View) -> LocalRun:
        verb, dice = VERBS.find(command.verb), self._runner.dice.getstate()
        play = self._runner.begin(view, ())
        run(verb, command, play, view)
        own = f"{play.facts['id'] if verb.seats else view.seat}.toml"
        changed = changed_documents(view.game, play.game)
        others = changed.keys() - {own}
        if others and own not in changed and not verb.rolls:
            raise NeedsServer(
                "That needs the host, and the link is down. Your own sheet still works."
            )
        if verb.name == "say":
            raise NeedsServer("Nobody can hear you while the link is down.")
        if others and not (verb.seats or verb.rolls):
            if not verb.touches_others:
                raise NeedsServer("That reaches beyond your sheet, and the link is down.")
            play.warn("The link is down, so only your own sheet changed. Tell the GM the rest.")
        mine = {own: changed[own]} if own in changed else {}
        return LocalRun(
            Result(play.text(), tuple(play.warnings), play.facts),
            play.game.characters.get(own.removesuffix(".toml")),
            None if verb.asks else self._runner.write_up(verb.name, play, view.game, mine),
            by_chance=dice != self._runner.dice.getstate(),
        )

    def record(self, record: Record) -> None:
        self._journal.recent.append(record)

    def hand_over(self, seat: str) -> bool:
        """Leave it to the server to undo what was done offline. Return whether anything was."""
        recent = self._journal.recent
        self._handed_over += log_for(seat, [r for r in reversed(recent) if not r.private])
        self._journal.recent = deque((record for record in recent if record.private), RECENT)
        return len(recent) != len(self._journal.recent)

    def has_record(self, key: str) -> bool:
        return any(record.id == key for record in self._journal.recent)

    def log(self, seat: str) -> tuple[LogLine, ...]:
        return (*self._handed_over, *log_for(seat, self._journal.backwards()))

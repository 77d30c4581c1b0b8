"""The table that lives in a folder. Any number of processes may have one folder open."""

import os
import pickle
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from attrs import Factory, evolve, frozen

from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Game, LogLine, Problem, Scene, View
from fallen_tui.model.history import Record
from fallen_tui.rules.homebrew import in_force
from fallen_tui.rules.secrecy import game_for, problems_for, text_for
from fallen_tui.storage import documents
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.changes import difference
from fallen_tui.storage.folder import Folder
from fallen_tui.table import Result
from fallen_tui.table.archive import Archive
from fallen_tui.table.log import log_for
from fallen_tui.table.undo import History
from fallen_tui.verbs import find_verb
from fallen_tui.verbs.binding import run
from fallen_tui.verbs.command import Command
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Verb


@frozen
class _Snapshot:
    game: Game
    content: Content
    problems: tuple[Problem, ...]
    recent: tuple[Record, ...]
    views: dict[str, View] = Factory(dict)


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
        self.title = title or str(root)
        self.status = ""
        self._dice, self._clock = dice or Random(), clock
        self._history = History(self.folder.journal)
        self.archive = Archive(self.folder, self._blank_record)
        self.folder.refresh()
        self._snapshot = self._take_snapshot()

    def _take_snapshot(self) -> _Snapshot:
        game = documents.join(self.folder.scan.models())
        content = in_force(builtin_content(), game)
        recent = tuple(self.folder.journal.recent)
        return _Snapshot(game, content, self.folder.scan.problems(), recent)

    def refresh(self, *, thorough: bool = False) -> bool:
        if changed := self.folder.refresh(thorough=thorough):
            self._snapshot = self._take_snapshot()
        return changed

    def view(self, seat: str) -> View:
        snapshot = self._snapshot
        if seat not in snapshot.views:
            snapshot.views[seat] = View(
                seat=seat,
                game=game_for(seat, snapshot.game),
                content=snapshot.content,
                problems=problems_for(seat, snapshot.problems),
                log=log_for(seat, reversed(snapshot.recent)),
            )
        return snapshot.views[seat]

    def admits(self, seat: str) -> bool:
        return True

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        return log_for(seat, self.folder.journal.backwards())

    def submit(self, command: Command, seat: str) -> Result:
        verb = find_verb(command.verb)
        # A question needs no lock, and a refusal should not leave a new folder behind.
        if verb.asks or not self.folder.root.exists():
            self.refresh()
            play = self._play(verb, command, seat)
            if verb.asks:
                return Result(play.text(), tuple(play.warnings), play.facts)
        with self.folder.locked():
            self.refresh(thorough=True)
            play = self._play(verb, command, seat)
            record = self._save(verb, play)
            self._snapshot = self._take_snapshot()
        return Result(text_for(seat, record), tuple(play.warnings), play.facts)

    def _play(self, verb: Verb, command: Command, seat: str) -> Play:
        snapshot = self._snapshot
        play = Play(
            seat=seat,
            game=pickle.loads(pickle.dumps(snapshot.game)),  # several times quicker than deepcopy
            content=snapshot.content,
            problems=snapshot.problems,
            dice=self._dice,
            today=f"{self._clock():%Y-%m-%d}",
            files={documents.CAMPAIGN, *self.folder.scan.files},
            history=self._history,
            intake=self.archive,
        )
        seen = Scene(
            seat=seat,
            game=game_for(seat, snapshot.game),
            content=snapshot.content,
            problems=problems_for(seat, snapshot.problems),
        )
        run(verb, command, play, seen)
        return play

    def _blank_record(self, seat: str) -> Record:
        sitter = self._snapshot.game.characters.get(seat)
        at = self._clock().astimezone().isoformat(timespec="seconds")
        return Record(id=os.urandom(8).hex(), at=at, seat=seat, who=sitter.name if sitter else "GM")

    def _save(self, verb: Verb, play: Play) -> Record:
        old, new = documents.split(self._snapshot.game), documents.split(play.game)
        changed = {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}
        self._spare_broken_files(changed, verb, play)
        text, public = play.text(), play.public_text()
        if play.preparing and f"encounters/{play.game.campaign.preparing}.toml" in changed:
            public = ""
        record = evolve(
            self._blank_record(play.seat),
            verb=verb.name,
            text=text,
            public=None if public == text else public,
            private=play.private,
            warnings=list(play.warnings),
            changes=[c for name, m in changed.items() for c in difference(name, old.get(name), m)],
            action=play.action,
        )
        if not self.folder.save(changed, record, play.texts):
            play.warn("That is saved, but the journal cannot be written, so it cannot be undone.")
        return record

    def _spare_broken_files(self, changed: dict[str, Any], verb: Verb, play: Play) -> None:
        """Nothing overwrites a file that could not be read."""
        for name in list(changed):
            file = self.folder.scan.files.get(name)
            if file is None or not file.fault:
                continue
            if not verb.ripples:
                cause = file.fault if play.seat == GM else "the file cannot be read"
                raise Refusal(f"{name}: {cause}. Nothing was changed.")
            del changed[name]
            play.warn(f"{name} cannot be read, so it was left as it is.")

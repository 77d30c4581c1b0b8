"""The player's own file, with its credentials and sync state for one hosted table."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from attrs import Factory, define, evolve

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Problem
from fallen_tui.model.journal import Record
from fallen_tui.model.text import fold, fresh_id, slug
from fallen_tui.network.shared.history import (
    MOST_STEPS,
    History,
    Step,
    deleted_files,
    mark_of,
    steps_in,
)
from fallen_tui.network.shared.invitation import new_secret
from fallen_tui.network.shared.merge import public_data
from fallen_tui.network.shared.private_folder import PrivateFolder
from fallen_tui.storage.codec import Plain
from fallen_tui.storage.copies import NOT_FETCHED, placeholders
from fallen_tui.storage.file import File
from fallen_tui.storage.file_kinds import key_of
from fallen_tui.storage.folder import Folder
from fallen_tui.storage.private_files import SheetFiles, private_beside

_AS_A_SHEET, _SHEET_ID = "sheet.toml", "sheet"  # whatever the file is called


def _files_of(path: Path) -> SheetFiles:
    return SheetFiles(_AS_A_SHEET, File(path.name), private_beside(path))


def _digest(who: Character) -> str:
    return hashlib.sha256(json.dumps(public_data(who), sort_keys=True).encode()).hexdigest()


@define(kw_only=True)
class PendingWrite:
    """The sheet and the base are two files, and changes would count twice if only one moved on."""

    before: str  # digests of the sheet
    after: str
    base: Plain


@define(kw_only=True)
class SyncState:
    key: str = Factory(new_secret)  # the player's credential, which holds their claim
    seat: str = ""
    base: Plain | None = None  # the last state that both sides are known to have had
    pending: str = ""  # a request that has gone out and has not been answered
    writing: PendingWrite | None = None
    done: list[Record] = Factory(list)  # what was run on this machine since the base
    marks: dict[str, str] = Factory(dict)  # where the host's journal and this folder's then stood

    def is_of(self, name: str) -> bool:
        return self.base.get("name") == name if self.base else self.seat == slug(name)


class SheetFile:
    """Given a folder in place of a file, it names a new file there after the character."""

    def __init__(self, path: Path, fingerprint: str) -> None:
        self.path = path
        self._folder = Folder(path if path.is_dir() else path.parent)
        self._files = _files_of(path)
        self._states = PrivateFolder(self._folder.own, "links")
        self._table = fingerprint[:12]
        self._saved: SyncState | None = None
        self.state = SyncState()
        if fold(path.name) in placeholders(path.parent):
            raise Refusal(f"{path}: {NOT_FETCHED}.")
        # A new file under an old name is another character, with no claim or history.
        if path.is_file():
            self.reread()
            if self.fault:
                raise Refusal(f"{path}: {self.fault}.")
            self._load_state(self._files.character())

    def _state_file(self, sheet: Path) -> str:
        return f"{slug(sheet.name)}-{self._table}.json"

    def _load_state(self, who: Character) -> None:
        own = self._state_file(self.path)
        if self._states.path(own).exists():
            self.state = self._state_in(own)
            self._finish_writing(who)
        elif left := self._orphaned_state(who):
            self.state = self._state_in(left)
            # It may be a namesake, not a renamed file, so if it differs nothing is assumed.
            if self.state.base != public_data(who):
                self.state.base = None
            self.state.writing = None
            self.save_state()
            self._states.discard(left)

    def _finish_writing(self, who: Character) -> None:
        """The program died while saving. If the file has been edited since, nothing is assumed."""
        state = self.state
        if writing := state.writing:
            bases = {writing.before: state.base, writing.after: writing.base}
            state.base, state.writing = bases.get(_digest(who)), None
            state.done, state.marks = [], {}

    def _orphaned_state(self, who: Character) -> str | None:
        """Return the state of this character under a file name that is no longer in the folder."""
        folder = self.path.parent
        in_use = set(map(self._state_file, [*folder.iterdir(), *map(Path, placeholders(folder))]))
        spare = (file for file in self._states.files(f"*-{self._table}.json") if file not in in_use)
        found = [file for file in spare if self._state_in(file).is_of(who.name)]
        # A deleted character keeps its claim, in case it is brought back.
        deleted = deleted_files(self._folder.journal) if found else ()
        kept = {self._state_file(Path(name)) for name in deleted}
        return next((file for file in found if file not in kept), None)

    def _state_in(self, file: str) -> SyncState:
        return self._states.load(file, SyncState) or SyncState()

    @property
    def fault(self) -> str:
        return self._files.sheet.fault

    @property
    def character(self) -> Character | None:
        """The character has the id that the server knows them by."""
        files = self._files
        return evolve(files.character(), id=self.state.seat) if files.sheet.document else None

    @property
    def problems(self) -> tuple[Problem, ...]:
        files = self._files.sheet, self._files.private
        faults = (Problem(file.path, file.fault) for file in files if file.fault)
        return (*faults, *self._files.warnings())

    def reread(self) -> bool:
        """Notice a hand edit. A broken sheet leaves its last good state in place."""
        root, sheet, private = self._folder.root, self._files.sheet, self._files.private
        if sheet.document is None and not self.path.is_file():
            return False
        changed, path = sheet.read(root, _AS_A_SHEET), root / private.path
        unfetched = not path.exists() and fold(path.name) in placeholders(path.parent)
        if unfetched or path.exists():
            return private.read(root, private_file(_SHEET_ID), placeholder=unfetched) or changed
        self._files = evolve(self._files, private=File(private.path))
        return changed or private != self._files.private

    def write(self, who: Character, *, keep_old: bool = False) -> None:
        """Comments and the player's own keys survive."""
        who, exists = evolve(who, id=_SHEET_ID), self._files.sheet.document is not None
        if exists and self._files.character() == who:
            return
        with self._folder.locked():
            if not exists and self.path.is_dir():
                here = [*self.path.iterdir(), *self.path.glob(private_file("*"))]
                elsewhere = deleted_files(self._folder.journal) | placeholders(self.path)
                taken = {"table", *(fold(file.stem) for file in here), *map(key_of, elsewhere)}
                self.path /= f"{fresh_id(who.name, taken, 'cleaner')}.toml"
                self._files = _files_of(self.path)
            if self.reread() or self.fault:
                raise Refusal(
                    f"{self.path.name}: {self.fault or 'it was edited just now; try again'}."
                )
            writes = self._files.saved(who)
            self._folder.write(writes, None, keep_old=keep_old)
            for file, new in writes:
                file.raw, file.document, file.fault = new.raw, new.document, ""

    def remember(self, record: Record) -> None:
        """Keep what a command run here did to the public sheet, for the merge."""
        if changes := [one for one in record.changes if one.path[:1] not in ([], ["private"])]:
            bare = Record(id=record.id, seat="", verb=record.verb, action=record.action)
            self.state.done = [*self.state.done[-MOST_STEPS:], evolve(bare, changes=changes)]
            # Without it, the worst that the merge does is to ask.
            with suppress(Refusal):
                self.save_state()

    def history(self) -> History:
        """The file can also be played as a table of its own, which has a journal."""
        joined = steps_in(reversed(self.state.done), f"{self.state.seat}.toml")
        alone = History.since(self._steps_alone(), self.state.marks.get("home"))
        return History((*joined, *alone.steps))

    def _steps_alone(self) -> list[Step]:
        journal = self._folder.journal
        journal.refresh()
        return steps_in(reversed(journal.recent), fold(self.path.name))

    def advance(
        self, who: Character, base: Plain, mark: str | None = None, *, keep_old: bool = False
    ) -> None:
        """Write the sheet and move the base on, so that a crash leaves both done or neither.

        The mark says where the host's journal stands at that base, if this is known.
        """
        state, now = self.state, self.character
        try:
            if now and base != state.base and public_data(now) != public_data(who):
                state.writing = PendingWrite(before=_digest(now), after=_digest(who), base=base)
                self.save_state()
            self.write(who, keep_old=keep_old)
            state.base, state.done, state.marks = base, [], {"home": mark_of(self._steps_alone())}
            if mark is not None:
                state.marks["host"] = mark
        finally:
            state.writing = None

    def back_up(self, who: Character) -> None:
        """Keep a version that the file never held, where `fallen restore` finds it."""
        with self._folder.locked():
            for file, new in self._files.saved(evolve(who, id=_SHEET_ID)):
                if new.raw:
                    self._folder.backups.keep(fold(file.path), new.raw)

    def save_state(self) -> None:
        if self.state != self._saved:
            self._states.store(self._state_file(self.path), self.state)
            self._saved = evolve(self.state)

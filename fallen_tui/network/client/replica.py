"""A hosted table as the player's machine has it: the server's view, with the player's own sheet."""

import sys
import threading
import time
from collections.abc import Callable
from datetime import datetime
from heapq import merge as interleave
from pathlib import Path
from typing import Any, Self

from attrs import evolve

from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER, Game, LogLine, View
from fallen_tui.model.text import printable
from fallen_tui.network.client.connection import Connection, OffTheTable, Rejected, Unreachable
from fallen_tui.network.client.local_runner import LocalRunner
from fallen_tui.network.client.sheet_file import SheetFile
from fallen_tui.network.client.sheet_sync import SheetSync
from fallen_tui.network.shared import merge, sync_log
from fallen_tui.network.shared.history import Step
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.keepalive import transfer_seconds
from fallen_tui.network.shared.messages import LONGEST_LOG, Answer, Hello, Sync, Update, Welcome
from fallen_tui.network.shared.presence import presence_at
from fallen_tui.rules.homebrew import in_force
from fallen_tui.seats.secrecy import content_for
from fallen_tui.storage import file_kinds
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import from_plain, to_plain
from fallen_tui.storage.folder import LOCK_SECONDS
from fallen_tui.storage.json_codec import Malformed

# Without that permission, macOS fails a connection just as if nothing were there.
_LOCAL_NETWORK = (
    "On a Mac, your terminal also needs the Local Network permission, which is under "
    "Privacy & Security in System Settings."
)


class ReceivedView:
    """Documents' names are only ever keys here, never paths."""

    def __init__(self) -> None:
        self._models: dict[str, Any] = {}
        self._confided: dict[str, Private] = {}
        self.log: tuple[LogLine, ...] = ()
        self.fault = self.failure = ""
        self.steps: list[Step] = []

    def apply(self, update: Update) -> None:
        try:
            read = {
                name: plain is not None
                and from_plain(plain, file_kinds.class_of(name), key=file_kinds.key_of(name))
                for name, plain in update.documents.items()
            }
            if update.confided is not None:
                self._confided = {key: from_plain(p, Private) for key, p in update.confided.items()}
        except (Refusal, KeyError):
            raise Malformed from None
        self._models = {name: model for name, model in (self._models | read).items() if model}
        self.log = (*self.log[update.log_drop :][: update.log_keep], *update.log)[-LONGEST_LOG:]
        self.fault, self.failure = printable(update.fault[:400]), printable(update.failure[:400])
        self.steps = self.steps if update.steps is None else update.steps

    def character(self, seat: str) -> Character | None:
        found = self._models.get(f"{seat}.toml")
        return found if isinstance(found, Character) else None

    def game(self) -> Game:
        game = file_kinds.join(self._models)
        team = game.characters.items()
        game.characters = {
            k: evolve(who, private=self._confided.get(k), homebrew=None) for k, who in team
        }
        return game


ANSWER_SECONDS = LOCK_SECONDS + 5  # the server may first have to wait out its folder's lock
RETRY_SECONDS = 2.0
KEPT = "Tell the GM. Until it is mended, your changes are kept on this machine."
IF_TWICE = "If something now counts twice, correct it, or undo all your own changes."


_OWN_FILE_SECONDS = 0.25  # between looks at the player's own files


class Replica:
    """The connection's thread and the screen's share it, under one lock."""

    def __init__(self, invitation: Invitation, path: Path | None = None) -> None:
        # One file cannot be both the player's copy and the host's.
        presence = path and presence_at(path if path.is_dir() else path.parent)
        if presence and invitation.fingerprint in presence.invitation:
            raise Refusal("That is the host's own folder, so just open the sheet: `fallen sheet`.")
        self.title = f"Joined at {invitation.place}"
        self.only_watches = path is None
        self.notices: list[str] = []  # for the screen to show and remove
        self._lock = threading.Condition()
        self._changed = threading.Event()
        self._connection = Connection(invitation, self)
        self._sheet = SheetFile(path, invitation.fingerprint) if path else None
        self._sync = SheetSync(self._sheet, self._connection.send) if self._sheet else None
        # The old connection's view stays on show until the new one has sent its first.
        self._received, self._receiving = ReceivedView(), ReceivedView()
        self._local = LocalRunner()
        self._online = False
        # Why the sheet is not in step, if the player has been told.
        self._trouble, self._retried = "", time.monotonic()
        self._cause: Refusal | None = None
        self._sent: Character | None = None  # what this connection's hello carried
        self._answers: dict[str, Answer | None] = {}
        # For each action, whether it was run locally and not by the server.
        self._done: list[bool] = []
        self._undone: list[bool] = []
        self._publish()

    def open(self) -> Self:
        """A sheet that has sat here before opens even if the server is not there."""
        self._connection.start()
        with self._lock:
            self._wait_for(lambda: self._online or self._cause)
            cause = None if self._online else self._cause or Unreachable("The host did not answer.")
        if isinstance(cause, Unreachable) and sys.platform == "darwin":
            cause = Unreachable(f"{cause} {_LOCAL_NETWORK}")
            self.notices.append(str(cause))
        if cause and not (isinstance(cause, Unreachable) and self.seat != WATCHER):
            self.close()
            raise cause
        return self

    def _wait_for(self, outcome: Callable[[], object]) -> None:
        """Wait as long as the server may take, and for the bytes to cross a slow network."""
        started, traffic = time.monotonic(), self._connection.traffic
        while not outcome():
            allowed = ANSWER_SECONDS + transfer_seconds(self._connection.traffic - traffic)
            if (left := started + allowed - time.monotonic()) <= 0:
                return
            self._lock.wait(left)

    def close(self) -> None:
        self._connection.close()

    @property
    def seat(self) -> str:
        return (self._sheet and self._sheet.state.seat) or WATCHER

    @property
    def exports_folder(self) -> Path:
        """Exports go beside the player's sheet, or for a watcher in the working directory."""
        if self._sheet is None:
            return Path.cwd()
        return self._sheet.path if self._sheet.path.is_dir() else self._sheet.path.parent

    @property
    def conflicts(self) -> list[merge.Conflict]:
        return self._sync.conflicts if self._sync and self._online else []

    @property
    def in_step(self) -> bool:
        with self._lock:
            if self._sync is None or self.seat == WATCHER:
                return self._online
            return self._online and self._sync.in_step

    @property
    def status(self) -> str:
        if not self._online:
            return "OFFLINE" if isinstance(self._cause, Rejected | OffTheTable) else "RECONNECTING"
        if self.conflicts:
            return "merge needed"
        return "UNSYNCED" if self._stuck else "linked"

    @property
    def _stuck(self) -> bool:
        trouble = self._trouble or self._received.failure or (self._sheet and self._sheet.fault)
        return bool(self._online and trouble and not self.conflicts)

    # What the connection calls.

    def hello(self) -> Hello:
        with self._lock:
            sheet = self._sheet
            self._sent = who = sheet.character if sheet else None
            if sheet is None or who is None:
                return Hello()
            sheet.save_state()  # the key must be safe before it claims anything
            public = to_plain(evolve(who, private=None), brief=True)
            return Hello(key=sheet.state.key, name=sheet.path.stem, sheet=public)

    def receive(self, message: object) -> None:
        with self._lock:
            sync = self._sync if self._sent else None
            if isinstance(message, Welcome):
                self._receiving = ReceivedView()
                if sync and self._sent:
                    if not message.seat or "/" in message.seat or message.seat == "table":
                        raise Malformed
                    sync.connected(message, self._sent)
            elif isinstance(message, Update):
                known = self._received.failure
                self._receiving.apply(message)
                self._received, self._online, self._cause = self._receiving, True, None
                # A player whose own change was not saved hears of it with the answer.
                if self._received.failure not in ("", known) and not (sync and sync.pending):
                    self.notices.append(self._why_unsaved())
            elif isinstance(message, Answer):
                request = sync.answered(message) if sync else None
                if message.ticket in self._answers:
                    self._answers[message.ticket] = message
                elif message.unsaved:
                    self._report_trouble(self._why_unsaved())
                elif message.refused and request and not message.outdated:
                    self._report_trouble(f"The host has not taken your change: {message.message}")
                elif not message.refused and isinstance(request, Sync):
                    kept = sync_log.both_kept(request.summed)
                    self.notices += [f"{kept} {IF_TWICE}"] if kept else []
            self._catch_up()

    def _why_unsaved(self) -> str:
        return f"{self._received.failure or 'The host cannot save just now.'} {KEPT}"

    def disconnected(self, cause: Refusal) -> None:
        with self._lock:
            if not isinstance(cause, Unreachable) and str(cause) != str(self._cause):
                self.notices.append(str(cause))
            self._online, self._cause = False, cause
            if self._sync:
                self._sync.disconnected()
            self._publish()

    def _report_trouble(self, text: str) -> None:
        """Tell the player once, however often the same thing is tried again."""
        if text != self._trouble:
            self.notices.append(text)
        self._trouble = text

    def _catch_up(self) -> None:
        if self._sync and self._online:
            self._reconcile(self._sync)
        self._publish()

    def _reconcile(self, sync: SheetSync) -> None:
        sync.sheet.reread()
        if fault := self._received.fault:
            sync.disconnected()
            self._report_trouble(f"{fault} {KEPT}")
            return
        try:
            sync.reconcile(
                self._received.character(self.seat), self._received.steps, self._view.content
            )
        except Refusal as error:
            self._report_trouble(str(error))
        if sync.in_step:
            self._trouble = ""
            if self._local.hand_over(self.seat):
                self._done, self._undone = [], []

    def _own_log(self) -> list[LogLine]:
        return sorted(self._local.log(self.seat), key=timestamp)

    def _publish(self) -> None:
        game, seat, sheet = self._received.game(), self.seat, self._sheet
        if sheet and seat != WATCHER and (who := sheet.character):
            game.characters = dict(sorted((game.characters | {seat: who}).items()))
        log = interleave(self._received.log, self._own_log(), key=timestamp)
        content, problems = in_force(builtin_content(), game), sheet.problems if sheet else ()
        content = content_for(seat, content, game, builtin_content())
        self._view = View(seat=seat, game=game, content=content, problems=problems, log=tuple(log))
        self._fresh = True
        self._changed.set()
        with self._lock:
            self._lock.notify_all()

    # The reading half of the Table interface.

    def admits(self, seat: str) -> bool:
        """A player also has those whom their character replaced, and any who replaced it."""
        team = self._view.game.characters
        own, other = team.get(self.seat), team.get(seat)
        return seat == self.seat or bool(
            own and other and (seat == own.replaces or other.replaces == own.id)
        )

    def view(self, seat: str) -> View:
        return self._view

    def wait(self, seconds: float) -> bool:
        self._changed.wait(seconds and max(seconds, _OWN_FILE_SECONDS))
        self._changed.clear()
        return True

    def stop_waiting(self) -> None:
        """The link says when there is news, so nothing else is watched."""

    def refresh(self) -> bool:
        with self._lock:
            stuck = self._stuck and time.monotonic() > self._retried + RETRY_SECONDS
            if self._sync and (self._sync.sheet.reread() or stuck):
                self._retried = time.monotonic()
                self._sync.try_again()
                self._catch_up()
            fresh, self._fresh = self._fresh, False
        return fresh


def timestamp(line: LogLine) -> float:
    """The two machines may be in different time zones."""
    try:
        return datetime.fromisoformat(line.at).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0

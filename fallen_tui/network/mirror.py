"""A hosted table as the player's machine has it: the host's view, with the player's own sheet."""

import threading
import time
from collections.abc import Callable
from datetime import datetime
from heapq import merge as interleave
from pathlib import Path
from typing import Self

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER, LogLine, View
from fallen_tui.network import merge, sync_log
from fallen_tui.network.alone import Alone
from fallen_tui.network.connection import transfer_seconds
from fallen_tui.network.door import Door
from fallen_tui.network.invitation import Invitation
from fallen_tui.network.keeper import Keeper
from fallen_tui.network.link import Link, OffTheTable, Rejected, Unreachable
from fallen_tui.network.messages import OVERTAKEN, Answer, Hello, Malformed, News, Sync, Welcome
from fallen_tui.network.news import Listener
from fallen_tui.network.own_sheet import OwnSheet
from fallen_tui.rules.homebrew import in_force
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.storage.codec import to_plain
from fallen_tui.storage.folder import LOCK_SECONDS

ANSWER_SECONDS = LOCK_SECONDS + 5  # the host may first have to wait out its folder's lock
RETRY_SECONDS = 2.0


class Mirror:
    """The link's thread and the screen's share it, under one lock."""

    def __init__(self, invitation: Invitation, path: Path | None = None) -> None:
        if path and _hosted_from(path if path.is_dir() else path.parent, invitation):
            raise Refusal("That is the host's own folder, so just open the sheet: `fallen sheet`.")
        self.title = f"Joined at {invitation.place}"
        self.notices: list[str] = []  # for the screen to show and remove
        self._lock = threading.Condition()
        self._news = threading.Event()
        self._link = Link(invitation, self)
        self._sheet = OwnSheet(path, invitation.fingerprint) if path else None
        self._keeper = Keeper(self._sheet, self._link.send) if self._sheet else None
        # The old connection's view stays on show until the new one has sent its first.
        self._heard, self._hearing = Listener(), Listener()
        self._alone = Alone()
        self._online = False
        self._noticed, self._retried = "", time.monotonic()
        self._cause: Refusal | None = None
        self._sent: Character | None = None  # what this connection's hello carried
        self._answers: dict[str, Answer | None] = {}
        # For each action, whether it was done here and not by the host.
        self._done: list[bool] = []
        self._undone: list[bool] = []
        self._publish()

    # Coming and going.

    def open(self) -> Self:
        """A sheet that has sat here before opens even if the host is not there."""
        self._link.start()
        cause = self._await_seat()
        if cause and not (isinstance(cause, Unreachable) and self.seat != WATCHER):
            self.close()
            raise cause
        return self

    def _await_seat(self) -> Refusal | None:
        with self._lock:
            self._wait_for(lambda: self._online or self._cause)
            return None if self._online else self._cause or Unreachable("The host did not answer.")

    def _wait_for(self, outcome: Callable[[], object]) -> None:
        """For as long as the host may take, and on a slow link for the bytes to cross as well."""
        started, traffic = time.monotonic(), self._link.traffic
        while not outcome():
            allowed = ANSWER_SECONDS + transfer_seconds(self._link.traffic - traffic)
            if (left := started + allowed - time.monotonic()) <= 0:
                return
            self._lock.wait(left)

    def close(self) -> None:
        self._link.close()

    @property
    def seat(self) -> str:
        return (self._sheet and self._sheet.memory.seat) or WATCHER

    @property
    def conflicts(self) -> list[merge.Conflict]:
        return self._keeper.conflicts if self._keeper and self._online else []

    @property
    def in_step(self) -> bool:
        with self._lock:
            if self._keeper is None or self.seat == WATCHER:
                return self._online
            return self._online and self._keeper.in_step

    @property
    def status(self) -> str:
        if not self._online:
            return "OFFLINE" if isinstance(self._cause, Rejected | OffTheTable) else "RECONNECTING"
        if self.conflicts:
            return "merge needed"
        return "UNSYNCED" if self._noticed or (self._sheet and self._sheet.fault) else "linked"

    # What the link calls.

    def hello(self) -> Hello:
        with self._lock:
            sheet = self._sheet
            self._sent = who = sheet.character if sheet else None
            if sheet is None or who is None:
                return Hello()
            sheet.remember()  # the key must be safe before it claims anything
            public = to_plain(evolve(who, private=None), brief=True)
            return Hello(key=sheet.memory.key, name=sheet.path.stem, sheet=public)

    def hear(self, message: object) -> None:
        with self._lock:
            keeper = self._keeper if self._sent else None
            if isinstance(message, Welcome):
                self._hearing = Listener()
                if keeper and self._sent:
                    if not message.seat or "/" in message.seat or message.seat == "table":
                        raise Malformed
                    keeper.seated(message, self._sent)
            elif isinstance(message, News):
                self._hearing.hear(message)
                self._heard, self._online, self._cause = self._hearing, True, None
            elif isinstance(message, Answer):
                request = keeper.answered(message) if keeper else None
                if message.ticket in self._answers:
                    self._answers[message.ticket] = message
                elif message.refused and request and message.message != OVERTAKEN:
                    self._notify(f"The host has not taken your change: {message.message}")
                elif not message.refused and isinstance(request, Sync):
                    self._tell_of_sums(request)
            self._catch_up()

    def _tell_of_sums(self, sync: Sync) -> None:
        if kept := sync_log.both_kept(sync.summed):
            advice = "If something now counts twice, correct it, or undo all your own changes."
            self.notices.append(f"{kept} {advice}")

    def dropped(self, cause: Refusal) -> None:
        with self._lock:
            if not isinstance(cause, Unreachable) and str(cause) != str(self._cause):
                self.notices.append(str(cause))
            self._online, self._cause = False, cause
            if self._keeper:
                self._keeper.cut_off()
            self._publish()

    def _notify(self, text: str) -> None:
        """Once, however often the same thing is tried again."""
        if text != self._noticed:
            self.notices.append(text)
        self._noticed = text

    def _catch_up(self) -> None:
        if self._keeper and self._online:
            self._reconcile(self._keeper)
        self._publish()

    def _reconcile(self, keeper: Keeper) -> None:
        keeper.sheet.reread()
        if fault := self._heard.fault:
            keeper.cut_off()
            self._notify(f"{fault} Tell the GM. Until it is mended, changes stay in your own file.")
            return
        try:
            keeper.reconcile(self._heard.character(self.seat), self._view.content)
        except Refusal as error:
            self._notify(str(error))
        if keeper.in_step:
            self._noticed = ""
            if self._alone.hand_over(self.seat):
                self._done, self._undone = [], []

    def _own_log(self) -> list[LogLine]:
        return sorted(self._alone.log(self.seat), key=moment)

    def _publish(self) -> None:
        game, seat, sheet = self._heard.game(), self.seat, self._sheet
        if sheet and seat != WATCHER and (who := sheet.character):
            game.characters = dict(sorted((game.characters | {seat: who}).items()))
        log = interleave(self._heard.log, self._own_log(), key=moment)
        content, problems = in_force(builtin_content(), game), sheet.problems if sheet else ()
        self._view = View(seat=seat, game=game, content=content, problems=problems, log=tuple(log))
        self._fresh = True
        self._news.set()
        with self._lock:
            self._lock.notify_all()

    # The reading half of the Table interface.

    def admits(self, seat: str) -> bool:
        return seat == self.seat

    def view(self, seat: str) -> View:
        return self._view

    def wait(self, seconds: float) -> None:
        self._news.wait(seconds)
        self._news.clear()

    def refresh(self) -> bool:
        with self._lock:
            stuck = self.status == "UNSYNCED" and time.monotonic() > self._retried + RETRY_SECONDS
            if self._keeper and (self._keeper.sheet.reread() or stuck):
                self._retried = time.monotonic()
                self._keeper.try_again()
                self._catch_up()
            fresh, self._fresh = self._fresh, False
        return fresh


def _hosted_from(folder: Path, invitation: Invitation) -> bool:
    """One file cannot be both the player's copy and the host's."""
    presence = Door(folder).presence()
    return presence is not None and invitation.fingerprint in presence.invitation


def moment(line: LogLine) -> float:
    """The two machines may be in different time zones."""
    try:
        return datetime.fromisoformat(line.at).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0

"""The Table whose game is on another machine, and whose sheet is on this one."""

from collections.abc import Callable, Collection
from contextlib import closing, suppress
from heapq import merge as interleave
from typing import TypeVar

from attrs import evolve

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.verb import Access
from fallen_tui.model.character import Character, Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER, LogLine, View
from fallen_tui.model.text import same_name
from fallen_tui.network.client.local_runner import LocalRun, NeedsServer
from fallen_tui.network.client.replica import Replica, timestamp
from fallen_tui.network.client.sheet_file import SheetFile
from fallen_tui.network.client.sheet_sync import SheetSync, new_ticket
from fallen_tui.network.shared import merge
from fallen_tui.network.shared.messages import Answer, Do, ReadLog

IN_DOUBT = "The link dropped just then. That will count once, when it is back."
OVERDUE = "The host is slow to answer. Your last action will count once, when it does."

T = TypeVar("T", Do, ReadLog)


class RemoteTable(Replica):
    """With no file it watches. With a file that does not exist yet, `new` creates it."""

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        with self._lock:
            request = ReadLog(ticket=new_ticket())
            answer = self._ask(request, self._connection.send) if self._online else None
            if answer is None:
                return self._view.log
            return tuple(interleave(answer.log, self._own_log(), key=timestamp))

    def submit(self, command: Command, seat: str) -> Result:
        verb = VERBS.find(command.verb)
        with self._lock:
            sync = self._sync
            if sync and sync.sheet.reread():
                self._catch_up()
            if verb.seats:
                return self._create(command)
            if sync and "line" in command.arguments and verb.rewinds:
                return self._mend(command, sync)
            if verb.asks or sync is None or self.seat == WATCHER:
                return self._local.run(command, self._view).result
            if sync.sheet.fault:
                raise Refusal(f"{sync.sheet.problems[0]}. Nothing was changed.")
            self._wait_for(lambda: self._trouble or not (self._online and sync.sheet.state.pending))
            if verb.rewinds:
                return self._rewind(command, sync)
            local = verb.access is Access.PRIVATE or not self.in_step
            if verb.name == "trust":
                self._stop_confiding(sync)
            try:
                result = self._run(command, sync, locally=local)
            except NeedsServer:
                # A server that cannot save this sheet can still do what does not change it.
                if not (self._online and self._received.fault) or sync.sheet.state.pending:
                    raise
                result, local = self._run_on_server(command, sync), False
            if not verb.continues or self._done[-1:] != [local]:
                self._done, self._undone = [*self._done[-200:], local], []
            return result

    def _rewind(self, command: Command, sync: SheetSync) -> Result:
        """Undo and redo go to whichever side did the thing."""
        source, target = self._done, self._undone
        if command.verb == "redo":
            source, target = target, source
        local = bool(source) and source[-1]
        if not local and not self.in_step:
            raise Refusal(f"Only the host can {command.verb} that, and the link is down.")
        # Even if it is refused, so that one stuck action does not hide the earlier ones.
        del source[-1:]
        result = self._run(command, sync, locally=local)
        target.append(local)
        return result

    def _mend(self, command: Command, sync: SheetSync) -> Result:
        """A line is mended by whichever side has its record."""
        line, asks = command.arguments["line"], VERBS.find(command.verb).asks
        local = self._done[-1:] == [True] if line == "last" else self._local.has_record(line)
        if not local and not self.in_step:
            raise Refusal("Only the host can mend that, and the link is down.")
        if asks and local:
            return self._local.run(command, self._view).result
        result = self._run(command, sync, locally=local)
        if not asks:
            self._done, self._undone = [*self._done[-200:], local], []
        return result

    def _stop_confiding(self, sync: SheetSync) -> None:
        """A Trust that has ended took its confidences with it; a new one does not revive them."""
        who = sync.sheet.character
        if who and who.private and who.private.confided_to not in ("", who.trust):
            sync.sheet.write(evolve(who, private=evolve(who.private, confided_to="")))

    def _run(self, command: Command, sync: SheetSync, *, locally: bool) -> Result:
        if not locally:
            return self._run_on_server(command, sync)
        outcome = self._local.run(command, self._view)
        if outcome.character and outcome.record:
            sync.sheet.write(outcome.character)
            sync.sheet.remember(outcome.record)
            self._local.record(outcome.record)
        self._catch_up()
        return outcome.result

    def _ask(self, request: T, send: Callable[[T], None]) -> Answer | None:
        ticket = request.ticket
        self._answers[ticket] = None
        try:
            send(request)
            self._wait_for(lambda: self._answers[ticket] or not self._online)
        finally:
            answer = self._answers.pop(ticket)
        return answer

    def _run_on_server(self, command: Command, sync: SheetSync) -> Result:
        request = Do(ticket=new_ticket(), verb=command.verb, arguments=command.arguments)
        before = self._view
        answer = self._ask(request, sync.request)
        if answer and not answer.unsaved:
            if answer.refused:
                raise Refusal(answer.message)
            return Result(answer.message, tuple(answer.warnings), answer.facts)
        with suppress(Refusal):
            self._assume(self._local.run(command, before), command, sync, before)
        if not self._online:
            return Result("Sent.", (IN_DOUBT,))
        self._trouble = self._why_unsaved() if answer else OVERDUE
        self._publish()
        return Result("Sent.", (self._trouble,))

    def _assume(self, outcome: LocalRun, command: Command, sync: SheetSync, before: View) -> None:
        mine = sync.sheet.character
        # What the server has not had, such as a hand edit meanwhile, must not pass for agreed.
        if mine != before.game.characters.get(self.seat) or self._received.fault:
            return
        if outcome.character and not outcome.by_chance and not VERBS.find(command.verb).rewinds:
            sync.assume(outcome.character)
            self._publish()

    def _create(self, command: Command) -> Result:
        sync = self._sync
        if sync is None or (sync.sheet.character and not command.arguments.get("replaces")):
            raise Refusal("A player brings one character to a hosted table.")
        seat = self.seat if sync.sheet.character else GM
        outcome = self._local.run(command, evolve(self._view, seat=seat))
        who = outcome.character
        assert who
        if any(same_name(other.name, who.name) for other in self._view.game.characters.values()):
            raise Refusal(f"This table already has a {who.name}. Choose another name.")
        if sync.sheet.character:
            with closing(self._seat_another(who)) as table:
                return evolve(outcome.result, facts={"id": table.seat})
        sync.sheet.write(who)
        self._connection.reconnect()
        self._wait_for(lambda: self._online and self.seat != WATCHER)
        if self.seat == WATCHER:
            raise Refusal(
                f"{sync.sheet.path} is saved, but not yet seated. Quit, and join with it."
            )
        return evolve(outcome.result, facts={"id": self.seat})

    def _seat_another(self, who: Character) -> "RemoteTable":
        """It gets a file beside this one, and a claim of its own."""
        if not self._online:
            raise Refusal("A new character needs the host, and the link is down.")
        invitation = self._connection.invitation
        sheet = SheetFile(self.exports_folder, invitation.fingerprint)
        sheet.write(who)
        return RemoteTable(invitation, sheet.path).open()

    def beside(self, seat: str) -> "RemoteTable":
        """Open a second link, for another character whom this seat `admits`."""
        invitation, who = self._connection.invitation, self._view.game.characters.get(seat)
        if who is None or not self.admits(seat):
            raise Refusal("There is no such character for you to play here.")
        for path in sorted(self.exports_folder.glob("*.toml")):
            with suppress(Refusal):
                if SheetFile(path, invitation.fingerprint).state.seat == seat:
                    break
        else:  # The GM made it at the table, so its player has no file for it yet.
            return self._seat_another(evolve(who, private=Private()))
        return RemoteTable(invitation, path).open()

    def resolve(self, asked: list[merge.Conflict], keep_mine: Collection[merge.FieldPath]) -> bool:
        """Return False, and does nothing, if the conflicts are no longer those asked about."""
        with self._lock:
            if self.conflicts != asked:
                return False
            if self._sync and asked:
                self._sync.resolve(keep_mine, self._view.content)
                self._catch_up()
            return True

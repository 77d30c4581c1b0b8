"""The Table whose game is on another machine, and whose sheet is on this one."""

from collections.abc import Callable, Collection
from contextlib import suppress
from heapq import merge as interleave

from attrs import evolve

from fallen_tui.catalogue import VERBS
from fallen_tui.commands.command import Command, Result
from fallen_tui.commands.verb import Access
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER, LogLine, View
from fallen_tui.model.text import same_name
from fallen_tui.network import merge
from fallen_tui.network.alone import NeedsHost, Outcome
from fallen_tui.network.keeper import Keeper, new_ticket
from fallen_tui.network.messages import Answer, Do, ReadLog
from fallen_tui.network.mirror import Mirror, moment

_FOLLOW_UPS = ("choose", "dismiss", "keep", "reroll", "sent")  # undone with their roll
IN_DOUBT = "The link dropped just then. That will count once, when it is back."
OVERDUE = "The host is slow to answer. Your last action will count once, when it does."


class RemoteTable(Mirror):
    """With no file it watches. With a file that does not exist yet, `new` creates it."""

    def whole_log(self, seat: str) -> tuple[LogLine, ...]:
        with self._lock:
            request, answer = ReadLog(ticket=new_ticket()), None
            if self._online:
                answer = self._ask(request.ticket, lambda: self._link.send(request))
            if answer is None:
                return self._view.log
            return tuple(interleave(answer.log, self._own_log(), key=moment))

    def submit(self, command: Command, seat: str) -> Result:
        verb = VERBS.find(command.verb)
        with self._lock:
            keeper = self._keeper
            if keeper and keeper.sheet.reread():
                self._catch_up()
            if verb.name == "new":
                return self._create(command)
            if verb.asks or keeper is None or self.seat == WATCHER:
                return self._alone.run(command, self._view).result
            if keeper.sheet.fault:
                raise Refusal(f"{keeper.sheet.problems[0]}. Nothing was changed.")
            if self._noticed != OVERDUE:
                self._wait_for(lambda: not self._online or not keeper.sheet.memory.pending)
            if verb.name in ("undo", "redo"):
                return self._rewind(command, keeper)
            here = verb.access is Access.PRIVATE or not self.in_step
            if verb.name == "trust":
                self._stop_confiding(keeper)
            try:
                result = self._do_here(command, keeper) if here else self._do_there(command, keeper)
            except NeedsHost:
                # A host that cannot save this sheet can still do what leaves the sheet alone.
                if not (self._online and self._heard.fault) or keeper.sheet.memory.pending:
                    raise
                result, here = self._do_there(command, keeper), False
            if verb.name not in _FOLLOW_UPS or self._done[-1:] != [here]:
                self._done, self._undone = [*self._done[-200:], here], []
            return result

    def _rewind(self, command: Command, keeper: Keeper) -> Result:
        """Undo and redo go to whichever side did the thing."""
        source, target = self._done, self._undone
        if command.verb == "redo":
            source, target = target, source
        here = bool(source) and source[-1]
        if not here and not self.in_step:
            raise Refusal(f"Only the host can {command.verb} that, and the link is down.")
        # Even if it is refused, so that one stuck action does not hide the earlier ones.
        del source[-1:]
        result = self._do_here(command, keeper) if here else self._do_there(command, keeper)
        target.append(here)
        return result

    def _stop_confiding(self, keeper: Keeper) -> None:
        """A Trust that has ended took its confidences with it; a new one does not revive them."""
        who = keeper.sheet.character
        if who and who.private and who.private.confided_to not in ("", who.trust):
            keeper.sheet.write(evolve(who, private=evolve(who.private, confided_to="")))

    def _do_here(self, command: Command, keeper: Keeper) -> Result:
        outcome = self._alone.run(command, self._view)
        if outcome.character and outcome.record:
            keeper.sheet.write(outcome.character)
            self._alone.note(outcome.record)
        self._catch_up()
        return outcome.result

    def _ask(self, ticket: str, send: Callable[[], None]) -> Answer | None:
        self._answers[ticket] = None
        try:
            send()
            self._wait_for(lambda: self._answers[ticket] or not self._online)
        finally:
            answer = self._answers.pop(ticket)
        return answer

    def _do_there(self, command: Command, keeper: Keeper) -> Result:
        request = Do(ticket=new_ticket(), verb=command.verb, arguments=command.arguments)
        before = self._view
        answer = self._ask(request.ticket, lambda: keeper.request(request))
        if answer and answer.refused:
            raise Refusal(answer.message)
        if answer:
            return Result(answer.message, tuple(answer.warnings), answer.facts)
        with suppress(Refusal):
            self._foresee(self._alone.run(command, before), command, keeper, before)
        if not self._online:
            return Result("Sent.", (IN_DOUBT,))
        self._noticed = OVERDUE
        self._publish()
        return Result("Sent.", (OVERDUE,))

    def _foresee(self, outcome: Outcome, command: Command, keeper: Keeper, before: View) -> None:
        mine = keeper.sheet.character
        # What the host has not had, such as a hand edit meanwhile, must not pass for agreed.
        if mine != before.game.characters.get(self.seat) or self._heard.fault:
            return
        if outcome.character and not outcome.by_chance and command.verb not in ("undo", "redo"):
            keeper.foresee(outcome.character)
            self._publish()

    def _create(self, command: Command) -> Result:
        keeper = self._keeper
        if keeper is None or keeper.sheet.character:
            raise Refusal("A player brings one character to a hosted table.")
        outcome = self._alone.run(command, evolve(self._view, seat=GM))
        who = outcome.character
        assert who
        if any(same_name(other.name, who.name) for other in self._view.game.characters.values()):
            raise Refusal(f"This table already has a {who.name}. Choose another name.")
        keeper.sheet.write(who)
        self._link.cut()
        self._wait_for(lambda: self._online and self.seat != WATCHER)
        if self.seat == WATCHER:
            raise Refusal(
                f"{keeper.sheet.path} is saved, but not yet seated. Quit, and join with it."
            )
        return evolve(outcome.result, facts={"id": self.seat})

    def settle(self, keep_mine: Collection[merge.Path]) -> None:
        """Answer the conflicts."""
        with self._lock:
            if self._keeper and self.conflicts:
                self._keeper.settle(keep_mine, self._view.content)
                self._catch_up()

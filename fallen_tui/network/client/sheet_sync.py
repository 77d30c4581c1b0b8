"""Keeping the player's file and the host's copy in step, one request at a time.

A request is written down before it is sent, and sent again on each new connection until it is
answered. The server knows a repeat by its ticket, so it takes effect exactly once.
"""

import secrets
from collections.abc import Callable, Collection
from contextlib import suppress

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.sheet_file import SheetFile
from fallen_tui.network.shared import messages
from fallen_tui.network.shared.additive import merge_with_sums
from fallen_tui.network.shared.history import History, Step, mark_of
from fallen_tui.network.shared.merge import (
    IDENTITY,
    Conflict,
    FieldPath,
    public_data,
    rewritten,
    sheet_from,
)
from fallen_tui.network.shared.messages import Answer, Confide, Do, Sync, Welcome, decode, encode
from fallen_tui.storage.codec import Plain, to_plain
from fallen_tui.storage.json_codec import Malformed


def new_ticket() -> str:
    return secrets.token_hex(12)


class SheetSync:
    """This class is not thread-safe, so its owner holds a lock around every call."""

    def __init__(self, sheet: SheetFile, send: Callable[[object], None]) -> None:
        self.sheet, self._send = sheet, send
        self.conflicts: list[Conflict] = []
        self._theirs: Character | None = None
        self._steps: list[Step] = []  # how the host's copy came to be so
        self._unsaved = False  # the host could not save the pending request
        self._confided = Confide()
        self._refused: Sync | None = None
        self._summed: list[str] = []  # until the server has taken the sums
        self._agreed = False
        self._just_reconnected = True

    @property
    def pending(self) -> Do | Sync | None:
        with suppress(Malformed):
            return decode(self.sheet.state.pending, Do, Sync)  # type: ignore[return-value]
        return None

    @property
    def in_step(self) -> bool:
        """Say whether a command can go to the server now."""
        return self._theirs is not None and self._agreed and not self.sheet.state.pending

    def connected(self, welcome: Welcome, sent: Character) -> None:
        """Begin a connection whose hello carried this sheet."""
        state = self.sheet.state
        if not welcome.returning or welcome.seat != state.seat:
            state.base, state.pending = public_data(sent) if welcome.added else None, ""
        state.seat = welcome.seat
        self.sheet.save_state()
        self._confided, self._refused, self._just_reconnected = Confide(), None, True
        self._send_again()

    def _send_again(self) -> None:
        self._unsaved = False
        if request := self.pending:
            self._send(evolve(request, again=True))
        else:
            self.sheet.state.pending = ""

    def disconnected(self) -> None:
        self._theirs, self._agreed = None, False

    def try_again(self) -> None:
        """What made the server refuse the sheet may have been mended."""
        self._refused = None
        if self._unsaved:
            self._send_again()

    def request(self, request: Do | Sync) -> None:
        frame = encode(request)
        if len(frame.encode()) > messages.LARGEST_REQUEST - 100:
            raise Refusal(f"That is over the host's limit of {messages.LARGEST_REQUEST:,} bytes.")
        self.sheet.state.pending = frame
        try:
            self.sheet.save_state()
        except Refusal:
            self.sheet.state.pending = ""
            raise
        self._send(request)

    def answered(self, answer: Answer) -> Do | Sync | None:
        """Return the request that this answers."""
        request, state = self.pending, self.sheet.state
        if request is None or request.ticket != answer.ticket:
            return None
        # The host may yet finish it, so only the same ticket is safe to send.
        self._unsaved = answer.unsaved
        if answer.unsaved:
            return request
        state.pending = ""
        if isinstance(request, Sync):
            self._refused = evolve(request, ticket="", again=False) if answer.refused else None
            if answer.refused:
                self._summed = request.summed
            else:
                state.base, self._summed = rewritten(request.sheet, brief=False), []
        # Until the state is next saved, the ticket keeps an accepted command from repeating.
        if answer.refused or isinstance(request, Sync):
            with suppress(Refusal):
                self.sheet.save_state()
        return request

    def assume(self, who: Character) -> None:
        """The pending command will come to this, so the sheet can go on from there meanwhile."""
        self.sheet.advance(who, public_data(who))
        self.sheet.save_state()

    def reconcile(self, hosts: Character | None, steps: list[Step], content: Content) -> None:
        """Bring the host's changes into the file, and send the file's to the host."""
        self._theirs, self._steps, self._agreed = hosts or self._theirs, steps, False
        own, state = self.sheet.character, self.sheet.state
        if self._theirs is None or own is None or state.pending or self.sheet.fault:
            return
        mine, theirs = public_data(own), public_data(self._theirs)
        histories = self._histories()
        unexplained = (
            side.get(key) != (state.base or {}).get(key) and not history.kinds((key,))
            for side, history in zip((mine, theirs), histories, strict=True)
            for key in IDENTITY
        )
        if self._just_reconnected and state.base and any(unexplained):
            state.base = None  # perhaps another character altogether, so nothing is assumed
        found: list[Conflict] = []
        merged, summed = merge_with_sums(state.base, mine, theirs, content, found.append, histories)
        self.conflicts = found
        if not found:
            self._adopt(merged, own, theirs, summed)

    def resolve(self, keep_mine: Collection[FieldPath], content: Content) -> None:
        """Take the host's side in every other conflict. Both versions are kept as backups."""
        own = self.sheet.character
        if self._theirs is None or own is None:
            raise Refusal("The link has dropped again, so that will be asked later.")

        def side(conflict: Conflict) -> object:
            return conflict.mine if conflict.path in keep_mine else conflict.theirs

        base, mine, theirs = self.sheet.state.base, public_data(own), public_data(self._theirs)
        merged, summed = merge_with_sums(base, mine, theirs, content, side, self._histories())
        self.sheet.back_up(sheet_from(theirs, own))
        self._just_reconnected, self.conflicts = True, []
        self._adopt(merged, own, theirs, summed)

    def _histories(self) -> tuple[History, History]:
        return self.sheet.history(), History.since(self._steps, self.sheet.state.marks.get("host"))

    def _adopt(self, merged: Plain, own: Character, theirs: Plain, summed: list[str]) -> None:
        who = own if merged == public_data(own) else sheet_from(merged, own)
        keep_old = self._just_reconnected or bool(summed)
        self.sheet.advance(who, theirs, mark_of(self._steps), keep_old=keep_old)
        self._just_reconnected, self._summed = False, list(dict.fromkeys([*self._summed, *summed]))
        # Even sums that come to the host's own values are sent, for the log to tell of them.
        if merged != theirs or self._summed:
            base, sheet = (rewritten(plain, brief=True) for plain in (theirs, merged))
            request = Sync(ticket="", base=base, sheet=sheet, summed=self._summed)
            if request != self._refused:
                self.request(evolve(request, ticket=new_ticket()))
        self.sheet.save_state()
        self._confide(who)
        self._agreed = merged == theirs

    def _confide(self, who: Character) -> None:
        confiding = Confide()
        if who.private and who.private.confided_to == who.trust:
            shown = to_plain(evolve(who.private, history=[], journal={}))
            confiding = Confide(to=who.private.confided_to, private=shown)
        if confiding != self._confided:
            self._confided = confiding
            self._send(confiding)

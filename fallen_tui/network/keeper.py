"""Keeping the player's file and the host's copy in step, one request at a time.

A request is written down before it is sent, and sent again on each new connection until it is
answered. The host knows a repeat by its ticket, so it takes effect exactly once.
"""

import secrets
from collections.abc import Callable, Collection
from contextlib import suppress

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.network import messages
from fallen_tui.network.additive import add_up
from fallen_tui.network.merge import (
    Conflict,
    Path,
    arrived,
    conflicts,
    merge,
    one_character,
    respelled,
    travelling,
)
from fallen_tui.network.messages import (
    Answer,
    Confide,
    Do,
    Malformed,
    Sync,
    Welcome,
    decode,
    encode,
)
from fallen_tui.network.own_sheet import OwnSheet
from fallen_tui.storage.codec import to_plain


def new_ticket() -> str:
    return secrets.token_hex(12)


class Keeper:
    """Not thread-safe: its owner holds a lock around every call."""

    def __init__(self, sheet: OwnSheet, send: Callable[[object], None]) -> None:
        self.sheet, self._send = sheet, send
        self.conflicts: list[Conflict] = []
        self._theirs: Character | None = None
        self._confided = Confide()
        self._refused: Sync | None = None
        self._summed: list[str] = []  # until the host has taken the sums
        self._agreed = False
        self._just_back = True

    @property
    def pending(self) -> Do | Sync | None:
        with suppress(Malformed):
            return decode(self.sheet.memory.pending, Do, Sync)  # type: ignore[return-value]
        return None

    @property
    def in_step(self) -> bool:
        """Whether a command can go to the host now."""
        return self._theirs is not None and self._agreed and not self.sheet.memory.pending

    def seated(self, welcome: Welcome, sent: Character) -> None:
        """A connection has begun, whose hello carried this sheet."""
        memory = self.sheet.memory
        if not welcome.returning or welcome.seat != memory.seat:
            memory.base, memory.pending = travelling(sent) if welcome.added else None, ""
        memory.seat = welcome.seat
        self.sheet.remember()
        self._confided, self._refused, self._just_back = Confide(), None, True
        if request := self.pending:
            self._send(evolve(request, again=True))
        else:
            memory.pending = ""

    def cut_off(self) -> None:
        self._theirs, self._agreed = None, False

    def try_again(self) -> None:
        """What made the host refuse the sheet may have been mended."""
        self._refused = None

    def request(self, request: Do | Sync) -> None:
        frame = encode(request)
        if len(frame.encode()) > messages.LARGEST_REQUEST - 100:
            raise Refusal(f"That is over the host's limit of {messages.LARGEST_REQUEST:,} bytes.")
        self.sheet.memory.pending = frame
        try:
            self.sheet.remember()
        except Refusal:
            self.sheet.memory.pending = ""
            raise
        self._send(request)

    def answered(self, answer: Answer) -> Do | Sync | None:
        """Returns the request that this answers."""
        request, memory = self.pending, self.sheet.memory
        if request is None or request.ticket != answer.ticket:
            return None
        memory.pending = ""
        if isinstance(request, Sync):
            self._refused = evolve(request, ticket="", again=False) if answer.refused else None
            if answer.refused:
                self._summed = request.summed
            else:
                memory.base, self._summed = respelled(request.sheet, brief=False), []
        # If this cannot be saved, the ticket still keeps an accepted command from repeating.
        with suppress(Refusal):
            self.sheet.remember()
        return request

    def foresee(self, who: Character) -> None:
        """The pending command will come to this, so the sheet can go on from there meanwhile."""
        self.sheet.advance(who, travelling(who))
        self.sheet.remember()

    def reconcile(self, theirs: Character | None, content: Content) -> None:
        """Bring the host's changes into the file, and send the file's to the host."""
        self._theirs, self._agreed = theirs or self._theirs, False
        mine, memory = self.sheet.character, self.sheet.memory
        if self._theirs is None or mine is None or memory.pending or self.sheet.fault:
            return
        ours, hosts = travelling(mine), travelling(self._theirs)
        if self._just_back and memory.base and not one_character(memory.base, ours, hosts):
            memory.base = None  # perhaps another character altogether, so nothing is assumed
        ours, summed_hosts, summed = add_up(memory.base, ours, hosts, content)
        self.conflicts = conflicts(memory.base, ours, summed_hosts)
        if not self.conflicts:
            self._adopt(merge(memory.base, ours, summed_hosts, lambda _: None), mine, hosts, summed)

    def _adopt(
        self, merged: messages.Plain, mine: Character, hosts: messages.Plain, summed: list[str]
    ) -> None:
        who = mine if merged == travelling(mine) else arrived(merged, mine)
        self.sheet.advance(who, hosts, keep_old=self._just_back or bool(summed))
        self._just_back, self._summed = False, list(dict.fromkeys([*self._summed, *summed]))
        # Even sums that come to the host's own values are sent, for the log to tell of them.
        if merged != hosts or self._summed:
            base, sheet = (respelled(plain, brief=True) for plain in (hosts, merged))
            sync = Sync(ticket="", base=base, sheet=sheet, summed=self._summed)
            if sync != self._refused:
                self.request(evolve(sync, ticket=new_ticket()))
        self.sheet.remember()
        self._confide(who)
        self._agreed = merged == hosts

    def _confide(self, who: Character) -> None:
        confiding = Confide()
        if who.private and who.private.confided_to == who.trust:
            shown = to_plain(evolve(who.private, history=[]))
            confiding = Confide(to=who.private.confided_to, private=shown)
        if confiding != self._confided:
            self._confided = confiding
            self._send(confiding)

    def settle(self, keep_mine: Collection[Path], content: Content) -> None:
        """Take the host's side in every other conflict. Both versions are kept as backups."""
        mine = self.sheet.character
        if self._theirs is None or mine is None:
            raise Refusal("The link has dropped again, so that will be asked later.")
        hosts = travelling(self._theirs)

        def side(conflict: Conflict) -> object:
            return conflict.mine if conflict.path in keep_mine else conflict.theirs

        base = self.sheet.memory.base
        ours, summed_hosts, summed = add_up(base, travelling(mine), hosts, content)
        merged = merge(base, ours, summed_hosts, side)
        self.sheet.back_up(arrived(hosts, mine))
        self._just_back, self.conflicts = True, []
        self._adopt(merged, mine, hosts, summed)

"""The host's guests: letting each in, serving it, keeping it told, and showing it out."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from fallen_tui.model.character import Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network.connection import ToPlayer
from fallen_tui.network.door import GuestList, mark_of
from fallen_tui.network.guest import Guest, show_out
from fallen_tui.network.messages import (
    REQUESTS,
    Confide,
    Goodbye,
    Hello,
    Malformed,
    News,
    Renewed,
    decode,
    encode,
)
from fallen_tui.network.seating import REMOVED, NotNow, Retired, Seating
from fallen_tui.storage.codec import from_plain, to_plain

MOST_GUESTS = 24

T = TypeVar("T")


class Hall:
    """Use from the host's event loop only."""

    def __init__(self, seating: Seating, on_change: Callable[[], None]) -> None:
        self.seating, self._on_change = seating, on_change
        self.guests: list[Guest] = []
        self.listed = GuestList()  # as last read from the door
        self.faults: dict[str, str] = {}  # why a seat's sheet cannot be saved
        self._worker = ThreadPoolExecutor(1, "table")

    async def work(self, task: Callable[[], T]) -> T:
        """Whatever touches the table's files is done in turn, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, task)

    def close(self) -> None:
        self._worker.shutdown()

    def review(self) -> None:
        """The table or the guest list has changed: show out whoever must go, and tell the rest."""
        with suppress(Refusal):
            self.listed = self.seating.door.read()
        for guest in list(self.guests):
            if refusal := self._why_unwelcome(guest):
                self._dismiss(guest, refusal)
            elif guest.secret != self.listed.secret:
                guest.secret = self.listed.secret
                guest.stir(Renewed(secret=guest.secret))
        self._on_change()
        self._stir_all()

    def _why_unwelcome(self, guest: Guest) -> Refusal | None:
        listed = self.listed
        if guest.seat == WATCHER:
            renewed = guest.secret != listed.secret
            return Refusal("The GM has renewed the invitation.") if renewed else None
        if guest.mark in listed.removed or listed.claims.get(guest.seat) != guest.mark:
            return Refusal(REMOVED)
        if guest.seat not in self.seating.table.view(WATCHER).game.characters:
            return Retired()
        return None

    def _dismiss(self, guest: Guest, refusal: Refusal) -> None:
        self.guests.remove(guest)
        guest.farewell = asyncio.create_task(show_out(guest.connection, self._goodbye(refusal)))

    def _goodbye(self, refusal: Refusal) -> Goodbye:
        return Goodbye(
            reason=self.seating.without_paths(str(refusal)),
            final=not isinstance(refusal, NotNow),
            retired=isinstance(refusal, Retired),
        )

    def _stir_all(self) -> None:
        for guest in self.guests:
            guest.stir()

    async def meet(self, connection: ServerConnection) -> None:
        """One connection, from its hello to its end."""
        assert isinstance(connection, ToPlayer)
        try:
            hello = decode(await connection.recv(), Hello)
            connection.greeted = True
            mark = mark_of(hello.key) if hello.sheet is not None else ""
            if len(self.guests) - len(self._windows_of(mark)) >= MOST_GUESTS:
                raise NotNow(f"The table is full, at {MOST_GUESTS} connections.")
            welcome = await self.work(lambda: self.seating.admit(hello))
            self.faults = await self.work(self.seating.faults)
            await connection.send(encode(welcome))
            await self._entertain(Guest(connection, welcome.seat, mark, hello.secret))
        except Refusal as error:
            await show_out(connection, self._goodbye(error))
        except Malformed:
            puzzled = NotNow("The host did not understand a message.")
            await show_out(connection, self._goodbye(puzzled))
        except ConnectionClosed:
            pass

    def _windows_of(self, mark: str) -> list[Guest]:
        """A player's open connections. Watchers have no mark."""
        return [guest for guest in self.guests if mark and guest.mark == mark]

    async def _entertain(self, guest: Guest) -> None:
        for older in self._windows_of(guest.mark):
            self._dismiss(older, Refusal("This sheet has been opened in another window."))
        self.guests.append(guest)
        sender = asyncio.create_task(guest.keep_told(self._news_for))
        try:
            self.review()
            async for frame in guest.connection:
                await guest.pace()
                if guest in self.guests:
                    await self._attend(guest, decode(frame, *REQUESTS))
                    self._stir_all()
        finally:
            sender.cancel()
            if guest in self.guests:
                self.guests.remove(guest)
            self._stir_all()
            self._on_change()

    async def _attend(self, guest: Guest, request: Any) -> None:
        if isinstance(request, Confide):
            checked = request.private and to_plain(from_plain(request.private, Private))
            guest.confiding = Confide(to=request.to, private=checked)
        else:
            guest.stir(await self.work(lambda: self.seating.serve(guest.seat, request)))

    def _news_for(self, guest: Guest) -> News | None:
        if guest not in self.guests:
            return None
        view = self.seating.table.view(guest.seat)
        relayed = {
            other.seat: other.confiding.private
            for other in self.guests
            if other.confiding.private
            and (who := view.game.characters.get(other.seat))
            and other.confiding.to == guest.seat == who.trust
        }
        return guest.teller.news(view, relayed, self.listed.claims, self.faults.get(guest.seat, ""))

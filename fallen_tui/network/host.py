"""Serving a table's folder. The host is the one authority: it runs commands and rolls the dice."""

import asyncio
import logging
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from filelock import Timeout
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from fallen_tui.model.character import Private
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network import address as addresses
from fallen_tui.network import messages
from fallen_tui.network.certificate import identity
from fallen_tui.network.door import Door, Presence, mark_of
from fallen_tui.network.guest import Guest, show_out
from fallen_tui.network.invitation import ADDRESS, Invitation
from fallen_tui.network.messages import Confide, Hello, Malformed, News, Renewed, decode, encode
from fallen_tui.network.seating import REMOVED, NotNow, Seating
from fallen_tui.storage.codec import from_plain, to_plain
from fallen_tui.table.local import LocalTable

MOST_GUESTS = 24
MOST_CONNECTIONS = 48  # counting those that have not yet said who they are
HELLO_SECONDS = 5.0
POLL_SECONDS = 0.05

T = TypeVar("T")

# The library's log can quote frames, and frames can hold what was confided.
_SILENT = logging.Logger("fallen_tui.network", logging.CRITICAL + 1)


class Host:
    """Runs in a thread of its own between `start` and `stop`."""

    def __init__(
        self, root: Path, *, port: int | None = None, lan: bool = False, address: str = ""
    ) -> None:
        self.door = Door(root)
        self.on_presence: Callable[[Presence], object] = lambda _: None
        self.presence = Presence(open_to_network=lan)
        self._seating = Seating(LocalTable(root), self.door)
        self._port, self._lan = port, lan
        self._address = address or (addresses.own_address() if lan else addresses.LOOPBACK)
        if not re.fullmatch(ADDRESS, Invitation.bracketed(self._address)):
            raise Refusal(f'"{self._address}" is not a host name or an IP address.')
        self._guests: list[Guest] = []
        self._connections: set[ServerConnection] = set()
        self._worker = ThreadPoolExecutor(1, "table")
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self) -> Invitation:
        started: Future[Invitation] = Future()

        def run() -> None:
            try:
                asyncio.run(self._run(started))
            except Exception as error:
                if started.done():
                    raise
                started.set_exception(error)

        self._thread = threading.Thread(target=run, name="host", daemon=True)
        self._thread.start()
        return started.result()

    def stop(self) -> None:
        self._stopping.set()
        self.wait()

    def wait(self) -> None:
        while self._thread and self._thread.is_alive():
            self._thread.join(0.5)

    async def _run(self, started: "Future[Invitation]") -> None:
        guests, lock = self.door.read(), self.door.host_lock()
        try:
            lock.acquire()
        except Timeout:
            raise Refusal("This table is being hosted already, by another program.") from None
        try:
            tls, self._fingerprint = identity(self.door.vault)
            interface = addresses.EVERYWHERE if self._lan else addresses.LOOPBACK
            listener = addresses.listen(interface, self._port, guests.port)
            with self.door.editing() as guests:
                guests.port = listener.getsockname()[1]
            self._list = guests
            async with serve(
                self._meet,
                sock=listener,
                ssl=tls,
                origins=[None],  # browsers always send one
                create_connection=self._counted(),
                max_size=messages.LARGEST_REQUEST,
                max_queue=4,
                compression=None,
                open_timeout=HELLO_SECONDS,
                close_timeout=1,
                server_header=None,
                logger=_SILENT,
            ):
                self._announce()
                started.set_result(self._invitation())
                await self._keep_watch()
        finally:
            self._worker.shutdown()
            lock.release()

    def _counted(self) -> type[ServerConnection]:
        connections = self._connections

        class Counted(ServerConnection):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                connections.add(self)
                if len(connections) > MOST_CONNECTIONS:
                    transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                super().connection_lost(exc)

        return Counted

    def _invitation(self) -> Invitation:
        return Invitation(self._address, self._list.port, self._fingerprint, self._list.secret)

    def _announce(self) -> None:
        seated = sorted(guest.seat for guest in self._guests if guest.seat != WATCHER)
        presence = Presence(
            invitation=str(self._invitation()),
            open_to_network=self._lan,
            seated=seated,
            watching=len(self._guests) - len(seated),
        )
        if presence != self.presence:
            with suppress(Refusal):  # a full disk need not stop the game
                self.door.announce(presence)
            self.presence = presence
            self.on_presence(presence)

    async def _work(self, task: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._worker, task)

    def _stir_all(self) -> None:
        for guest in self._guests:
            guest.stir()

    async def _keep_watch(self) -> None:
        """Notice what local terminals, editors and the GM's dashboard have done."""
        stamp, table = self.door.stamp(), self._seating.table
        seen = table.view(WATCHER)
        while not self._stopping.is_set():
            await asyncio.sleep(POLL_SECONDS)
            await self._work(table.refresh)
            if seen is not table.view(WATCHER) or stamp != self.door.stamp():
                seen, stamp = table.view(WATCHER), self.door.stamp()
                with suppress(Refusal):
                    await self._work(self._seating.free_the_retired)
                self._check_guests()
                self._stir_all()

    def _check_guests(self) -> None:
        with suppress(Refusal):
            self._list = self.door.read()
        listed, team = self._list, self._seating.table.view(WATCHER).game.characters
        leaving = []
        for guest in self._guests:
            if guest.seat == WATCHER:
                if guest.secret != listed.secret:
                    leaving.append((guest, "The GM has renewed the invitation."))
            elif guest.seat not in team:
                leaving.append((guest, "The GM has taken your character off the table."))
            elif guest.mark in listed.removed or listed.claims.get(guest.seat) != guest.mark:
                leaving.append((guest, REMOVED))
            elif guest.secret != listed.secret:
                guest.secret = listed.secret
                guest.stir(Renewed(secret=listed.secret))
        for guest, reason in leaving:
            self._dismiss(guest, reason)
        self._announce()

    def _dismiss(self, guest: Guest, reason: str) -> None:
        self._guests.remove(guest)
        guest.farewell = asyncio.create_task(show_out(guest.connection, reason))

    async def _meet(self, connection: ServerConnection) -> None:
        try:
            hello = decode(await asyncio.wait_for(connection.recv(), HELLO_SECONDS), Hello)
            mark = mark_of(hello.key) if hello.sheet is not None else ""
            if (
                len([guest for guest in self._guests if not mark or guest.mark != mark])
                >= MOST_GUESTS
            ):
                raise NotNow(f"The table is full, at {MOST_GUESTS} connections.")
            welcome = await self._work(lambda: self._seating.admit(hello))
            await connection.send(encode(welcome))
            await self._entertain(Guest(connection, welcome.seat, mark, hello.secret))
        except Refusal as error:
            await show_out(connection, str(error), final=not isinstance(error, NotNow))
        except Malformed:
            await show_out(connection, "The host did not understand a message.", final=False)
        except (ConnectionClosed, TimeoutError):
            pass

    async def _entertain(self, guest: Guest) -> None:
        for older in [other for other in self._guests if other.mark == guest.mark != ""]:
            self._dismiss(older, "This sheet has been opened in another window.")
        self._guests.append(guest)
        sender = asyncio.create_task(guest.keep_told(self._news_for))
        try:
            self._check_guests()
            self._stir_all()
            async for frame in guest.connection:
                await guest.pace()
                if guest in self._guests:
                    await self._attend(guest, decode(frame, *messages.REQUESTS))
                    self._stir_all()
        finally:
            sender.cancel()
            if guest in self._guests:
                self._guests.remove(guest)
            self._stir_all()
            self._announce()

    async def _attend(self, guest: Guest, request: Any) -> None:
        if isinstance(request, Confide):
            checked = request.private and to_plain(from_plain(request.private, Private))
            guest.confiding = Confide(to=request.to, private=checked)
        else:
            guest.stir(await self._work(lambda: self._seating.serve(guest.seat, request)))

    def _news_for(self, guest: Guest) -> News | None:
        if guest not in self._guests:
            return None
        view = self._seating.table.view(guest.seat)
        relayed = {
            other.seat: other.confiding.private
            for other in self._guests
            if other.confiding.private
            and (who := view.game.characters.get(other.seat))
            and other.confiding.to == guest.seat == who.trust
        }
        return guest.teller.news(view, relayed, self._list.claims)

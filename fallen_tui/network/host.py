"""Serving a table's folder. The host is the one authority: it runs commands and rolls the dice."""

import asyncio
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import Timeout
from websockets.asyncio.server import ServerConnection, serve

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network import address as addresses
from fallen_tui.network import messages
from fallen_tui.network.certificate import identity
from fallen_tui.network.door import Door, Presence
from fallen_tui.network.hall import HELLO_SECONDS, Hall
from fallen_tui.network.invitation import ADDRESS, Invitation
from fallen_tui.network.seating import Seating
from fallen_tui.table.local import LocalTable

MOST_CONNECTIONS = 48  # counting those that have not yet said who they are
POLL_SECONDS = 0.05


def _limited() -> type[ServerConnection]:
    """A class of connection that turns away any beyond the limit."""
    connections: set[ServerConnection] = set()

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


class Host:
    """Runs in a thread of its own between `start` and `stop`."""

    def __init__(
        self, root: Path, *, port: int | None = None, lan: bool = False, address: str = ""
    ) -> None:
        self.door = Door(root)
        self.on_presence: Callable[[Presence], object] = lambda _: None
        self.presence = Presence(open_to_network=lan)
        self._hall = Hall(Seating(LocalTable(root), self.door), self._announce)
        self._port, self._lan = port, lan
        self._address = address or (addresses.own_address() if lan else addresses.LOOPBACK)
        if not re.fullmatch(ADDRESS, Invitation.bracketed(self._address)):
            raise Refusal(f'"{self._address}" is not a host name or an IP address.')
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
            self._hall.listed = guests
            async with serve(
                self._hall.meet,
                sock=listener,
                ssl=tls,
                origins=[None],  # browsers always send one
                create_connection=_limited(),
                max_size=messages.LARGEST_REQUEST,
                max_queue=4,
                compression=None,
                open_timeout=HELLO_SECONDS,
                close_timeout=1,
                server_header=None,
                logger=messages.SILENT,
            ):
                self._announce()
                started.set_result(self._invitation())
                await self._keep_watch()
        finally:
            self._hall.close()
            lock.release()

    def _invitation(self) -> Invitation:
        listed = self._hall.listed
        return Invitation(self._address, listed.port, self._fingerprint, listed.secret)

    def _announce(self) -> None:
        seats = [guest.seat for guest in self._hall.guests]
        presence = Presence(
            invitation=str(self._invitation()),
            open_to_network=self._lan,
            seated=sorted(seat for seat in seats if seat != WATCHER),
            watching=seats.count(WATCHER),
        )
        if presence != self.presence:
            with suppress(Refusal):  # a full disk need not stop the game
                self.door.announce(presence)
            self.presence = presence
            self.on_presence(presence)

    async def _keep_watch(self) -> None:
        """Notice what local terminals, editors and the GM's dashboard have done."""
        hall, table = self._hall, self._hall.seating.table
        seen, stamp = table.view(WATCHER), self.door.stamp()
        while not self._stopping.is_set():
            await asyncio.sleep(POLL_SECONDS)
            await hall.work(table.refresh)
            if seen is not table.view(WATCHER) or stamp != self.door.stamp():
                seen, stamp = table.view(WATCHER), self.door.stamp()
                with suppress(Refusal):
                    await hall.work(hall.seating.free_the_retired)
                hall.review()

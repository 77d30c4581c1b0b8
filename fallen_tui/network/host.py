"""Serving a table's folder. The host is the one authority: it runs commands and rolls the dice."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

from websockets.asyncio.server import ServerConnection, serve

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.network import address as addresses
from fallen_tui.network import connection, messages
from fallen_tui.network.certificate import identity
from fallen_tui.network.door import Door, Presence
from fallen_tui.network.hall import Hall
from fallen_tui.network.invitation import Invitation
from fallen_tui.network.seating import Seating
from fallen_tui.table.local import LocalTable

POLL_SECONDS = 0.05


class Host:
    """Runs in a thread of its own between `start` and `stop`."""

    def __init__(
        self, root: Path, *, port: int | None = None, lan: bool = False, address: str = ""
    ) -> None:
        root = root.resolve()  # a short path such as `.` could not be picked out of a refusal
        self.door = Door(root)
        self.on_presence: Callable[[Presence], object] = lambda _: None
        self.presence = Presence(open_to_network=lan)
        self._hall = Hall(Seating(LocalTable(root), self.door), self._announce)
        self._port, self._lan = port, lan
        usual = addresses.own_address() if lan and not address else addresses.LOOPBACK
        self._address = addresses.checked(address or usual)
        self.caveat = addresses.caveat(self._address, lan=lan)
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
        guests, release = self.door.read(), self.door.lock_for_hosting()
        try:
            tls, self._fingerprint = identity(self.door.vault)
            interface = addresses.interface_for(self._address, lan=self._lan)
            listener = addresses.listen(interface, self._port, guests.port)
            with self.door.editing() as guests:
                guests.port = listener.getsockname()[1]
            self._hall.listed = guests
            accepted: set[connection.ToPlayer] = set()
            factory = partial(connection.ToPlayer, tls=tls, accepted=accepted)
            async with serve(
                self._hall.meet,
                sock=listener,
                origins=[None],  # browsers always send one
                create_connection=cast(type[ServerConnection], factory),  # it starts TLS
                max_size=messages.LARGEST_REQUEST,
                max_queue=4,
                compression=None,
                open_timeout=connection.HELLO_SECONDS,
                ping_interval=connection.PING_SECONDS,
                ping_timeout=None,
                close_timeout=1,
                server_header=None,
                logger=messages.SILENT,
            ):
                self._announce()
                started.set_result(self._invitation())
                await self._keep_watch()
                for stranger in [one for one in accepted if not one.greeted]:
                    stranger.drop()
        finally:
            self._hall.close()
            release()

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
        seen, stamp = None, self.door.stamp()
        while not self._stopping.is_set():
            await hall.work(table.refresh)
            faults = await hall.work(hall.seating.faults)
            if seen is not table.view(WATCHER) or (stamp, hall.faults) != (
                self.door.stamp(),
                faults,
            ):
                seen, stamp, hall.faults = table.view(WATCHER), self.door.stamp(), faults
                with suppress(Refusal):
                    await hall.work(hall.seating.review_claims)
                hall.review()
            await asyncio.sleep(POLL_SECONDS)

"""Serving a table's folder. The server is the one authority: it runs commands and rolls dice."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from socket import socket
from ssl import SSLContext
from typing import cast

from websockets.asyncio.server import ServerConnection, serve

from fallen_tui.model.errors import Refusal, crash_report
from fallen_tui.model.game import WATCHER
from fallen_tui.network.server import address as addresses
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.browsers import Hosted, MakeSite, Site
from fallen_tui.network.server.certificate import server_tls
from fallen_tui.network.server.connection import IncomingConnection
from fallen_tui.network.server.dispatcher import Dispatcher
from fallen_tui.network.shared import messages
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.keepalive import websocket_options
from fallen_tui.network.shared.presence import PRESENCE_FILE, SERVER_LOCK, Presence, server_folder
from fallen_tui.storage.settings import log_crash
from fallen_tui.storage.watcher import Watcher
from fallen_tui.table.local import LocalTable

POLL_SECONDS = 0.25  # A save ends the wait sooner.


def _new_loop() -> asyncio.AbstractEventLoop:
    """On Windows a loop connects to itself, which a firewall can forbid."""
    try:
        # Windows' usual loop closes a listener for good when one connection is aborted.
        return asyncio.SelectorEventLoop()
    except OSError as error:
        raise Refusal(f"Cannot start hosting: {error.strerror or error}.") from None


class Server:
    """The server runs in a thread of its own between `start` and `stop`."""

    def __init__(
        self, root: Path, *, port: int | None = None, lan: bool = False, address: str = ""
    ) -> None:
        root = root.resolve()  # a short path such as `.` could not be picked out of a refusal
        self._folder, self._access_file = server_folder(root), AccessFile(root)
        self.on_presence: Callable[[Presence], object] = lambda _: None
        self.presence = Presence(open_to_network=lan)
        self._table = LocalTable(root)
        self._dispatcher = Dispatcher(self._table, self._access_file, self._announce)
        self._port, self._lan = port, lan
        self._given = addresses.checked(address) if address else ""
        self._usual = self._given or addresses.LOOPBACK
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None
        self._loop: Future[asyncio.AbstractEventLoop] = Future()
        self._site: Site | None = None
        self._url: Callable[[], str] = str
        self.fault = ""  # why it has stopped by itself, if it has

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive() and not self.fault

    @property
    def _address(self) -> str:
        """The GM may pick another at any moment, also from another process."""
        return (self._lan and self._dispatcher.access.address) or self._usual

    def start(self) -> Invitation:
        last = self._access_file.read()
        if self._lan and not self._given:
            self._usual = addresses.own_address(last.address)
        if not (release := self._folder.lock(SERVER_LOCK, 0.2)):
            raise Refusal("This table is being hosted already, by another program.")
        with ExitStack() as held:
            held.callback(release)
            held.callback(self._dispatcher.close)
            tls, self._fingerprint = server_tls(self._folder)
            interface = addresses.interface_for(self._usual, lan=self._lan)
            listener = held.enter_context(addresses.listen(interface, self._port, last.port))
            with self._access_file.editing() as access:
                access.port = listener.getsockname()[1]
                if self._lan and access.address != self._usual:
                    access.address = ""
            self._dispatcher.access = access
            self._announce()
            loop = _new_loop()
            serving = self._serve(listener, tls, held.pop_all())
        self._thread = threading.Thread(target=self._run, args=[loop, serving], daemon=True)
        self._thread.start()
        return self._invitation()

    def _run(
        self, loop: asyncio.AbstractEventLoop, serving: Coroutine[object, object, None]
    ) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(serving)
        except Exception as error:
            log_crash(crash_report(error))
            self.fault = f"Hosting has stopped, on an internal error ({type(error).__name__})."

    def serve_browsers(self, make: MakeSite, port: int | None = None, url: str = "") -> str:
        """Call this after `start`, with a proxy's `url` if there is one.

        Return the table's link.
        """
        interface = addresses.interface_for(self._usual, lan=self._lan)
        with ExitStack() as held:
            last = self._access_file.read().web_port
            listener = held.enter_context(addresses.listen(interface, port, last, web=True))
            with self._access_file.editing() as access:
                access.web_port = listener.getsockname()[1]
            secret = self._access_file.pass_for(WATCHER, "The table").link
            hosted = Hosted(
                table=self._table,
                view=self._dispatcher.view_for,
                fault=self._dispatcher.fault_for,
                access_file=self._access_file,
                in_worker=self._dispatcher.in_worker,
                announce=self._announce,
                url=lambda: (
                    url or f"http://{Invitation.bracketed(self._address)}:{access.web_port}"
                ),
                table_id=self._fingerprint[:12],
            )
            opening = self._open(make(hosted), listener, hosted.url)
            asyncio.run_coroutine_threadsafe(opening, self._loop.result()).result()
            held.pop_all()
        return self.presence.link(secret)

    async def _open(self, site: Site, listener: socket, url: Callable[[], str]) -> None:
        await site.start(listener)
        self._site, self._url = site, url
        self._announce()

    def stop(self) -> None:
        self._stopping.set()
        self.wait()

    def wait(self) -> None:
        while self._thread and self._thread.is_alive():
            self._thread.join(0.5)

    async def _serve(self, listener: socket, tls: SSLContext, held: ExitStack) -> None:
        self._loop.set_result(asyncio.get_running_loop())
        accepted: set[IncomingConnection] = set()
        factory = partial(IncomingConnection, tls=tls, accepted=accepted)
        saved = asyncio.Event()
        ring = partial(asyncio.get_running_loop().call_soon_threadsafe, saved.set)
        watcher = Watcher(self._table.folder.own, ring)
        with held:
            held.callback(watcher.stop)
            async with serve(
                self._dispatcher.handle,
                sock=listener,
                origins=[None],  # browsers always send one
                create_connection=cast(type[ServerConnection], factory),  # it starts TLS
                max_size=messages.LARGEST_REQUEST,
                max_queue=4,
                close_timeout=1,
                server_header=None,
                **websocket_options(),
            ):
                try:
                    while not self._stopping.is_set():
                        await self._dispatcher.poll()
                        if self._site:
                            self._site.poll()
                        watcher.start()
                        with suppress(TimeoutError):
                            async with asyncio.timeout(POLL_SECONDS):
                                await saved.wait()
                            # The save may be the host's own, and is then not quite finished.
                            await self._dispatcher.in_worker(lambda: None)
                        saved.clear()
                finally:
                    if self._site:
                        await self._site.stop()
                    for connection in [one for one in accepted if not one.greeted]:
                        connection.drop()

    def _invitation(self) -> Invitation:
        access = self._dispatcher.access
        return Invitation(self._address, access.port, self._fingerprint, access.secret)

    def _announce(self) -> None:
        seats = [client.seat for client in self._dispatcher.clients]
        seats += self._site.seats if self._site else []
        presence = Presence(
            invitation=str(self._invitation()),
            open_to_network=self._lan,
            seated=sorted(set(seats) - {WATCHER}),
            watching=seats.count(WATCHER),
            site=self._url(),
        )
        if presence != self.presence:
            with suppress(Refusal):  # a full disk need not stop the game
                self._folder.store(PRESENCE_FILE, presence)
            self.presence = presence
            self.on_presence(presence)

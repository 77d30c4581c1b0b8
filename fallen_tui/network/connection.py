"""How long each end waits for the other, and the connections that hold to it.

A link is alive while any bytes arrive. Waiting for a ping's answer would not do, since on a slow
link that queues behind a large message.
"""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection

PING_SECONDS = 2.0
SILENT_PINGS = 4  # how many of those intervals may pass with nothing heard
HELLO_SECONDS = 5.0
SLOWEST = 4096  # bytes a second
MOST_CONNECTIONS = 48  # counting those that have not yet said who they are


def transfer_seconds(size: int) -> float:
    """What a wait is lengthened by, for this many bytes."""
    return size / SLOWEST


class _Metered(Connection):
    received = 0  # bytes

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)

    async def drop_when_silent(self) -> None:
        """Intervals are counted, not timed, so that a pause at this end is not held against it."""
        silent = 0
        while silent < SILENT_PINGS:
            before = self.received
            await asyncio.sleep(PING_SECONDS)
            listening = self.transport.is_closing() or self.transport.is_reading()
            silent = silent + 1 if listening and self.received == before else 0
        self.transport.abort()


class ToHost(_Metered, ClientConnection):
    pass


class ToPlayer(_Metered, ServerConnection):
    """It starts TLS itself, since a socket that never does must count towards the limit too."""

    def __init__(
        self, *arguments: Any, tls: ssl.SSLContext, accepted: set["ToPlayer"], **options: Any
    ) -> None:
        super().__init__(*arguments, **options)
        self.greeted = False  # its hello has arrived
        self._tls, self._accepted = tls, accepted
        self._secured = False
        self._early: list[Callable[[], object]] = []  # asyncio reads on before start_tls returns

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._socket = cast(asyncio.Transport, transport)
        if len(self._accepted) >= MOST_CONNECTIONS:
            self._socket.abort()
            return
        self._accepted.add(self)
        self._watch = asyncio.create_task(self._secure_and_watch())

    async def _secure_and_watch(self) -> None:
        loop = asyncio.get_running_loop()
        deadline, secure = loop.time() + HELLO_SECONDS, None
        with suppress(OSError):
            secure = await loop.start_tls(
                self._socket,
                self,
                self._tls,
                server_side=True,
                ssl_handshake_timeout=HELLO_SECONDS,
                ssl_shutdown_timeout=self.close_timeout,
            )
        if secure is None or self not in self._accepted:
            self._accepted.discard(self)
            self.drop()
            return
        self._secured = True
        super().connection_made(secure)
        while self._early:
            self._early.pop(0)()
        watch = asyncio.create_task(self.drop_when_silent())
        try:
            while not self.greeted:
                left = deadline + transfer_seconds(self.received) - loop.time()
                if left <= 0:
                    self.drop()
                    return
                await asyncio.sleep(left)
            await watch
        finally:
            watch.cancel()

    def drop(self) -> None:
        self._socket.abort()

    def data_received(self, data: bytes) -> None:
        if self._secured:
            super().data_received(data)
        else:
            self._early.append(lambda: self.data_received(data))

    def eof_received(self) -> None:
        if self._secured:
            super().eof_received()
        else:
            self._early.append(self.eof_received)

    def connection_lost(self, exc: Exception | None) -> None:
        self._accepted.discard(self)
        if self._secured:
            self._watch.cancel()
            super().connection_lost(exc)

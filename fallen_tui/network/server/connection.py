"""A socket that the server has accepted, with limits on those that have not said hello."""

import asyncio
import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from websockets.asyncio.server import ServerConnection

from fallen_tui.network.shared import keepalive
from fallen_tui.network.shared.keepalive import MeteredConnection, transfer_seconds

MOST_CONNECTIONS = 48  # counting those that have not yet said who they are


class IncomingConnection(MeteredConnection, ServerConnection):
    """It starts TLS itself, since a socket that never does must count towards the limit too."""

    def __init__(
        self, *arguments: Any, tls: ssl.SSLContext, accepted: set[Any], **options: Any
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
        deadline, secure = loop.time() + keepalive.HELLO_SECONDS, None
        with suppress(OSError):
            secure = await loop.start_tls(
                self._socket,
                self,
                self._tls,
                server_side=True,
                ssl_handshake_timeout=keepalive.HELLO_SECONDS,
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

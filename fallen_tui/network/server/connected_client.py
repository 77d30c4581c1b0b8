"""One client, as the server has it. It has its own sender, so a stalled one holds up nobody."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiolimiter import AsyncLimiter
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from fallen_tui.network.server.updates import UpdateWriter
from fallen_tui.network.shared.keepalive import transfer_seconds
from fallen_tui.network.shared.messages import Confide, Goodbye, Update, encode

PER_SECOND = 30
BURST = 60
SEND_SECONDS = 10.0
MOST_UNSENT = 100


async def say_goodbye(connection: ServerConnection, goodbye: Goodbye) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(2):
            await connection.send(encode(goodbye))
            await connection.close()
    connection.transport.abort()


class ConnectedClient:
    def __init__(
        self, connection: ServerConnection, seat: str, key_digest: str, secret: str
    ) -> None:
        self.connection, self.seat = connection, seat
        self.key_digest, self.secret = key_digest, secret
        self.updates = UpdateWriter()
        self.confiding = Confide()
        self.closing: asyncio.Task[None] | None = None
        self._unsent: list[object] = []
        self._wake = asyncio.Event()
        self.rate = AsyncLimiter(BURST, BURST / PER_SECOND)  # It delays, and drops nothing.

    def send(self, *messages: object) -> None:
        """Send any update, and after it these."""
        self._unsent += messages
        self._wake.set()
        if len(self._unsent) > MOST_UNSENT:
            self.connection.transport.abort()

    async def keep_sending(self, next_update: Callable[["ConnectedClient"], Update | None]) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                await self._wake.wait()
                self._wake.clear()
                waiting, self._unsent = self._unsent, []
                for message in filter(None, [next_update(self), *waiting]):
                    frame = encode(message).encode()
                    async with asyncio.timeout(SEND_SECONDS + transfer_seconds(len(frame))):
                        await self.connection.send(frame, text=True)
        self.connection.transport.abort()

"""One connection, as the host has it. It has its own sender, so a stalled one holds up nobody."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from fallen_tui.network.connection import transfer_seconds
from fallen_tui.network.messages import Confide, Goodbye, News, encode
from fallen_tui.network.news import Teller

PER_SECOND = 30
BURST = 60
SEND_SECONDS = 10.0
MOST_UNSENT = 100


async def show_out(connection: ServerConnection, goodbye: Goodbye) -> None:
    with suppress(ConnectionClosed, TimeoutError):
        async with asyncio.timeout(2):
            await connection.send(encode(goodbye))
            await connection.close()
    connection.transport.abort()


class Guest:
    def __init__(self, connection: ServerConnection, seat: str, mark: str, secret: str) -> None:
        self.connection, self.seat, self.mark, self.secret = connection, seat, mark, secret
        self.teller = Teller()
        self.confiding = Confide()
        self.farewell: asyncio.Task[None] | None = None
        self._unsent: list[object] = []
        self._stirred = asyncio.Event()
        self._allowance, self._counted = float(BURST), time.monotonic()

    def stir(self, *messages: object) -> None:
        """Send any news, and after it these."""
        self._unsent += messages
        self._stirred.set()
        if len(self._unsent) > MOST_UNSENT:
            self.connection.transport.abort()

    async def keep_told(self, news: Callable[["Guest"], News | None]) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            while True:
                await self._stirred.wait()
                self._stirred.clear()
                waiting, self._unsent = self._unsent, []
                for message in filter(None, [news(self), *waiting]):
                    frame = encode(message).encode()
                    async with asyncio.timeout(SEND_SECONDS + transfer_seconds(len(frame))):
                        await self.connection.send(frame, text=True)
        self.connection.transport.abort()

    async def pace(self) -> None:
        """Someone who sends too fast is made to wait, and loses nothing."""
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted) * PER_SECOND) - 1
        self._counted = now
        if self._allowance < 0:
            await asyncio.sleep(-self._allowance / PER_SECOND)

"""How long each end waits for the other, and the connection that holds to it.

A connection is alive while any bytes arrive. Waiting for a ping's answer would not do, since on a
slow network that queues behind a large message.
"""

import asyncio
import logging
from typing import Any

from websockets.asyncio.connection import Connection

PING_SECONDS = 2.0
SILENT_PINGS = 4  # how many of those intervals may pass with nothing heard
HELLO_SECONDS = 5.0
SLOWEST = 4096  # bytes a second


def websocket_options() -> dict[str, Any]:
    return {
        "open_timeout": HELLO_SECONDS,
        "ping_interval": PING_SECONDS,
        "ping_timeout": None,
        "compression": None,
        # The library's log can quote frames, and so what was confided.
        "logger": logging.Logger(__name__, logging.CRITICAL + 1),
    }


def transfer_seconds(size: int) -> float:
    """Return what a wait is lengthened by, for this many bytes."""
    return size / SLOWEST


class MeteredConnection(Connection):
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

"""Reaching the table off the UI thread, one job at a time."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from fallen_tui.table import Table

T = TypeVar("T")
POLL_SECONDS = 0.1


class TableWorker:
    def __init__(self, table: Callable[[], Table]) -> None:
        self._table = table  # it changes when the user joins another
        self._order = asyncio.Lock()
        self._busy = threading.Lock()
        self._closed = threading.Event()

    def watch(self, changed: Callable[[], object]) -> None:
        def poll() -> None:
            while not self._closed.is_set():
                self._table().wait(POLL_SECONDS)
                with self._busy:
                    news = not self._closed.is_set() and self._table().refresh()
                if news and not self._closed.is_set():
                    changed()

        threading.Thread(target=poll, name="poll", daemon=True).start()

    async def run(self, work: Callable[[], T]) -> T:
        def locked() -> T:
            with self._busy:
                try:
                    return work()
                finally:
                    self._table().refresh()

        async with self._order:
            return await asyncio.to_thread(locked)

    def close(self) -> None:
        self._closed.set()
        with self._busy:
            pass  # a save that has begun gets to finish

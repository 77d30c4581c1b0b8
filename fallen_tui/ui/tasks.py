"""The screen tasks under way, and reaching the table off the UI thread."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeVar

from fallen_tui.table import Table


class Waiting(Protocol):
    @property
    def waiting(self) -> bool: ...


class Tasks:
    def __init__(self) -> None:
        self._asked: dict[asyncio.Task[None], Waiting | None] = {}
        self._changed = asyncio.Event()

    def start(self, steps: Coroutine[Any, Any, None]) -> None:
        # From Python 3.12 Textual has create_task start at once, before the task is listed here.
        task = asyncio.Task(steps, loop=asyncio.get_running_loop())
        self._asked[task] = None
        task.add_done_callback(self._end)

    def _end(self, task: asyncio.Task[None]) -> None:
        del self._asked[task]
        self._changed.set()

    def park(self, asked: Waiting) -> None:
        """The running task now waits for this."""
        if (task := asyncio.current_task()) and task in self._asked:
            self._asked[task] = asked
            self._changed.set()

    async def change(self) -> None:
        """Wait until a task ends or parks. Polling would slow the thread that saves."""
        self._changed.clear()
        await self._changed.wait()

    def working(self) -> bool:
        return any(asked is None or not asked.waiting for asked in self._asked.values())

    def cancel(self) -> None:
        for task in self._asked:
            task.cancel()


T = TypeVar("T")
POLL_SECONDS = 0.25  # A save elsewhere ends the wait sooner.


class TableWorker:
    def __init__(self, table: Callable[[], Table]) -> None:
        self._table = table  # it changes when the user joins another
        self._order = asyncio.Lock()
        self._busy = threading.Lock()
        self._closed = threading.Event()

    def watch(self, changed: Callable[[], object]) -> None:
        def follow(table: Table) -> None:
            while table is self._table() and not self._closed.is_set():
                if not table.wait(POLL_SECONDS):
                    continue
                with self._busy:
                    news = not self._closed.is_set() and self._table().refresh()
                if news and not self._closed.is_set():
                    changed()
            table.stop_waiting()

        def poll() -> None:
            while not self._closed.is_set():
                follow(self._table())

        threading.Thread(target=poll, name="poll", daemon=True).start()

    async def run(self, work: Callable[[], T]) -> T:
        def locked() -> T:
            with self._busy:
                try:
                    return work()
                finally:
                    if self._table().wait(0):
                        self._table().refresh()

        async with self._order:
            return await asyncio.to_thread(locked)

    def close(self) -> None:
        self._closed.set()
        with self._busy:
            pass  # a save that has begun gets to finish

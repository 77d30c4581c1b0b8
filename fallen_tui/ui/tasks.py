"""The screen tasks under way, and whether each is busy or waiting for the user."""

import asyncio
from collections.abc import Coroutine
from typing import Any, Protocol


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

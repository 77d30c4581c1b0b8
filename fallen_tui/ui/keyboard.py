"""Keys, handed over one at a time.

Textual sends a key to whatever has focus when it arrives. If the key before it is still opening a
dialog, that is the wrong widget, and typed text would act as commands. So each key waits here
until the one before has had its whole effect.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

from fallen_tui.model.text import printable
from fallen_tui.ui.tasks import Tasks

Typed = events.Key | events.Paste


async def _drained(node: MessagePump) -> None:
    done = asyncio.Event()
    if node.is_running and node.call_later(done.set):
        # A node that closes meanwhile never answers.
        while node.is_running and not done.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), 0.02)


class Keyboard:
    def __init__(self, app: App[Any], tasks: Tasks, catch: Callable[[str], bool]) -> None:
        self._app, self._tasks, self._catch = app, tasks, catch
        self._queue: asyncio.Queue[Typed] = asyncio.Queue()
        self._released: Typed | None = None
        self.count = 0  # of keys handed over

    def holds(self, event: events.Event) -> bool:
        """Queue a key that has just been typed. Return False for anything to be handled now."""
        if not isinstance(event, Typed) or event.is_forwarded or event is self._released:
            return False
        if isinstance(event, events.Paste):
            # Inputs show what they hold as it is, and some terminals end lines with a bare return.
            event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"), tabs=True)
        elif event.key == "ctrl+j":
            # The terminal turns Enter into this until the program has taken it over.
            event = events.Key("enter", "\r")
        self._queue.put_nowait(event)
        return True

    async def feed(self) -> None:
        await self._settle()
        while True:
            event = await self._queue.get()
            await self._rest()
            self.count += 1
            name = event.character if isinstance(event, events.Key) and event.is_printable else None
            if isinstance(event, events.Key) and self._catch(name or event.key):
                await self._rest()  # the task that asked goes first
            else:
                await self._rest()  # a question that let the key through closes first
                self._released = event
                self._app.post_message(event)
                await _drained(self._app)
            await self._settle()
            self._queue.task_done()

    async def idle(self) -> None:
        """Wait until every key so far has had its effect."""
        await self._queue.join()
        await self._settle()

    async def _rest(self) -> bool:
        waited = False
        while self._tasks.working():
            waited = True
            await self._tasks.change()
        return waited

    async def _settle(self) -> None:
        # It takes two rounds: a key bubbles up to its binding, whose message then bubbles up too.
        calm = 0
        while calm < 2 and self._app.screen_stack:
            focus = self._app.focused or self._app.screen
            for node in focus.ancestors_with_self:
                await _drained(node)
            waited = await self._rest()
            moved = self._app.screen_stack and focus is not (self._app.focused or self._app.screen)
            calm = 0 if waited or moved else calm + 1

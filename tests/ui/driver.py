"""A running app, used as a person would use it: by keys and clicks, and by reading the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from fallen_tui.ui.app import FallenApp
from fallen_tui.ui.dialogs.dialog import Dialog

SMALL, LARGE = (80, 24), (120, 40)
_CHARACTERS = {"space": " ", "enter": "\r", "tab": "\t", "escape": "\x1b"}


class Terminal:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    async def settle(self):
        await self.pilot.pause(0)
        # An app that has crashed never falls idle.
        await asyncio.wait_for(self.app.keyboard.idle(), 60)

    def _send(self, key):
        single = len(key) == 1
        name = _character_to_key(key) if single else key
        self.app.post_message(events.Key(name, key if single else _CHARACTERS.get(key)))

    async def press(self, keys):
        """Keys by name, and 'quoted_text' with _ for a space. All are sent in one burst."""
        for key in keys.split():
            for one in key[1:-1].replace("_", " ") if key[0] == "'" else [key]:
                self._send("space" if one == " " else one)
        await self.settle()

    async def finish(self, keys=""):
        """The keys, and then Esc until nothing is left open."""
        await self.press(keys)
        while (
            self.in_dialog
            or self.app.controller.question
            or self.app.screen.query("CommandLine:focus-within")
        ):
            await self.press("escape")

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def lines(self):
        """What is on the screen. With a dialog open, only the dialog."""
        await self.settle()
        # One layout can call for another, so wait for the picture to stand still.
        frames = []
        await self.pilot.pause(0)
        while len(frames) < 2 or frames[-1] != frames[-2]:
            await self.pilot.pause(0)
            frames.append([strip.text for strip in self.app.screen._compositor.render_strips()])
        screen, lines = self.app.screen, frames[-1]
        if not isinstance(screen, Dialog):
            return lines
        box = screen.box.region
        return [
            " " * box.x + line[box.x : box.right] if y in box.line_range else ""
            for y, line in enumerate(lines)
        ]

    async def text(self):
        return "\n".join(await self.lines())

    async def sees(self, text):
        """Wait for something that another terminal or a hand edit brings about."""
        for _ in range(300):
            if text in await self.text():
                return True
            await asyncio.sleep(0.02)
        print(await self.text())  # for the failure's report
        return False

    async def find(self, text):
        """The lowest place where it shows."""
        lines = await self.lines()
        found = [(line.index(text), y) for y, line in enumerate(lines) if text in line]
        assert found, f"{text!r} is not on the screen:\n" + "\n".join(lines)
        return found[-1]

    async def click(self, *texts, **how):
        for text in texts:
            await self.click_at(*await self.find(text), **how)

    def _mouse(self, kind, x, y, button=1):
        event = kind(None, x, y, 0, 0, button, shift=False, meta=False, ctrl=False)
        self.app.post_message(event)

    async def hover(self, text):
        self._mouse(events.MouseMove, *await self.find(text), button=0)
        await self.settle()

    async def click_at(self, x, y, times=1, button=1):
        """The events that a terminal sends. Only `times` makes a double click, never haste."""
        self._mouse(events.MouseMove, x, y, button=0)
        for count in range(times):
            self.app.CLICK_CHAIN_TIME_THRESHOLD = 60 if count else -1
            for kind in (events.MouseDown, events.MouseUp):
                self._mouse(kind, x, y, button)
            await self.settle()

    async def drag(self, text, onto):
        start, end = await self.find(text), await self.find(onto)
        self._mouse(events.MouseDown, *start)
        await self.settle()
        self._mouse(events.MouseUp, *end)
        await self.settle()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    @property
    def toasts(self):
        return [toast.message for toast in self.app._notifications]

    @property
    def in_dialog(self):
        return isinstance(self.app.screen, Dialog)


@asynccontextmanager
async def terminal(table, start, size=SMALL, **options):
    """`start` is as on the command line: `sheet ash`, `gm`, `new`."""
    # App.run sets this where Python has it, and run_test does not.
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
    name, *characters = start.split()
    app = FallenApp(table, name, characters, **options)
    async with app.run_test(size=size, notifications=True) as pilot:
        user = Terminal(app, pilot)
        await user.settle()
        yield user

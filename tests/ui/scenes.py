"""The scenes that the snapshot tests compare and that screenshots/ shows."""

from attrs import frozen
from textual.widgets import Input

from fallen_tui.model.game import GM
from fallen_tui.ui.app import FallenApp
from fallen_tui.ui.base_app import Preferences
from tests.ui import sample
from tests.ui.driver import LARGE, SMALL, Terminal


@frozen
class Scene:
    title: str
    start: str
    size: tuple[int, int]
    keys: str = ""
    commands: tuple[str, ...] = ()
    theme: str = "dark"

    @property
    def name(self):
        return f"{self.title}-{self.size[0]}x{self.size[1]}"

    def app(self, folder):
        box = sample.fight(folder)
        for line in self.commands:
            box.do(line, seat=line.split()[1] if line.startswith("roll") else GM)
        box.table.title = "The Tuesday table"
        name, *characters = self.start.split()
        return FallenApp(box.table, name, characters, preferences=Preferences(theme=self.theme))

    async def play(self, pilot):
        user = Terminal(pilot.app, pilot)
        await user.press(self.keys)
        for box in pilot.app.screen.query(Input):
            box.cursor_blink = False
        await user.lines()


_SCREENS = {
    "home": ("home", ""),
    "creation": (
        "new",
        "enter 'red_scarf' enter 'sooty' pagedown 'Ida' enter + down down +",
    ),
    "sheet": ("sheet ash", ""),
    "dashboard": ("gm", "1"),
    "watch": ("watch", ""),
}
_UNDER_WAY = ("hold ash 1", "attack brute dov", "tag ash winded", "roll cleo alert dice=5,3")
_GRIDS = {
    "fort": ("encounter toll-gate", "move ash wall", "move dov assault", "move cleo perimeter"),
    "building": ("encounter flat-nineteen", "move ash corridor", "move dov stairs"),
    "vertical": (
        "encounter bell-tower",
        "move ash landing",
        "move dov top-floor",
        "move bo street",
    ),
    "alleyways": ("encounter tanners-rents", "move ash close", "move dov lane", "move bo tunnel"),
}

_CAMPAIGN = (
    "mission playbook=night-tram number=1",
    "tick learn-its-route",
    "meet marsh where=The Markets",
    "journal bo Widow Marsh lays two places for tea, and lives alone.",
    "miasma 2",
)

SCENES = [
    *(
        Scene(title, start, size, keys, _UNDER_WAY)
        for title, (start, keys) in _SCREENS.items()
        for size in (SMALL, LARGE)
        if (title, size) != ("watch", SMALL)
    ),
    *(Scene(f"grid-{grid}", "gm", LARGE, "1", commands) for grid, commands in _GRIDS.items()),
    Scene("campaign", "gm", LARGE, "J", _CAMPAIGN),
    Scene("library", "gm", SMALL, "J L enter 'Lock_Eel' enter enter '12' enter"),
    Scene("journal", "sheet ash", SMALL, "J right", _CAMPAIGN),
    Scene("review", "gm", SMALL, "J enter 2 1", _CAMPAIGN),
    Scene("roll", "sheet dov", SMALL, "r 'exch' enter right 4"),
    Scene("advance", "sheet cleo", SMALL, "y down enter enter down down down", ("gain cleo xp 5",)),
    Scene("notes", "gm", SMALL, "N", _CAMPAIGN),
    Scene("help", "gm", SMALL, "? down"),
    Scene("form-light", "gm", SMALL, "3 enter 9 tab", theme="light"),
    Scene("actions", "sheet ash", SMALL, "g enter"),
    Scene("masked", "sheet ash", SMALL, "o", ("rule mask-foes on", "ally Baker place=far")),
    Scene("blast", "gm", SMALL, "b 2"),
    Scene("crowd", "gm", LARGE, "1 4", sample.CROWD),
    Scene("sheet-light", "sheet dov", SMALL, "b w right", theme="light"),
]

"""What opens first when no table is named: the city's skyline, and the question of which."""

from textual.app import ComposeResult
from textual.screen import Screen

from fallen_tui.ui.app import FallenApp
from fallen_tui.ui.home.tables import Chooser, Chosen
from fallen_tui.ui.home.welcome import Banner


class _Skyline(Screen[None]):
    DEFAULT_CSS = "Banner { height: 4; }"

    def compose(self) -> ComposeResult:
        yield Banner()


class ChoosingApp(FallenApp, inherit_bindings=False):
    """It ends with the answer, so that the command can go on as if that table had been named."""

    BINDINGS = FallenApp.BINDINGS
    chosen: Chosen | None = None

    async def open(self, name: str, *details: str, replace: bool = False) -> None:
        await self.push_screen(_Skyline())
        self.controller.start(self._choose(joins=name == "home"))

    async def _choose(self, *, joins: bool) -> None:
        self.chosen = await Chooser(self.controller, None, joins=joins).choose()
        self.exit()

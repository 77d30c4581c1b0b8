"""The GM's list of foes and markers."""

from typing import cast

from fallen_tui.model.foe import Foe, Nature
from fallen_tui.ui.controller import task
from fallen_tui.ui.dashboard import devices, foe_menu
from fallen_tui.ui.keys import key
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.widgets.foes import FoeList


class FoesPanel(FoeList):
    EMPTY = "No foes. Press f to add one."
    BINDINGS = [
        key("enter", "more", "Manage…", "Its specials; change it, bring it on, break it, keep it"),
        key("y", "eyes", "Eye", "Destroy one of the Alien's Eyes"),
        key("z", "hide", "Hide", "Hide the foe from the players, or reveal it"),
        key("delete", "remove", "Remove", "Take it out of the encounter", bar=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "eyes":
            return isinstance(self.value, Foe) and self.value.nature is Nature.ALIEN
        return action != "hide" or isinstance(self.value, Foe)

    @task
    async def action_eyes(self) -> None:
        if isinstance(self.value, Foe):
            await self.controller.send("eyes", foe=self.value.id)

    @task
    async def action_hide(self) -> None:
        if isinstance(foe := self.value, Foe):
            await self.controller.send("reveal" if foe.hidden else "hide", foe=foe.id)

    @task
    async def action_remove(self) -> None:
        if self.value:
            await self.controller.send("remove", who=self.value.id)

    @task
    async def action_more(self) -> None:

        if isinstance(self.value, Foe):
            await foe_menu.handle(cast(TableScreen, self.screen), self.value)
        elif self.value:
            await devices.handle(self.controller, self.value)

"""The GM's list of foes and markers."""

from fallen_tui.flows.fight.foes import manage, shortcuts
from fallen_tui.flows.steps import Send
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.foes import FoeList


class FoesPanel(FoeList):
    EMPTY = "No foes. Press f to add one."
    BINDINGS = [
        key("enter", "more", "Manage…", "Its specials; change it, bring it on, break it, keep it"),
        key("y", "eyes", "Eye", "Destroy one of the Alien's Eyes"),
        key("z", "hide", "Hide", "Hide the foe from the players, or reveal it"),
        key("delete", "remove", "Remove", "Take it out of the encounter", bar=False),
    ]

    def _shortcuts(self) -> dict[str, Send]:
        return shortcuts(self.value) if self.value else {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("eyes", "hide") or action in self._shortcuts()

    @task
    async def action_eyes(self) -> None:
        await self.controller.follow(self._shortcuts().get("eyes"))

    @task
    async def action_hide(self) -> None:
        await self.controller.follow(self._shortcuts().get("hide"))

    @task
    async def action_remove(self) -> None:
        await self.controller.follow(self._shortcuts().get("remove"))

    @task
    async def action_more(self) -> None:
        if self.value:
            await self.controller.run(manage, self.value)

"""The GM's list of foes and markers."""

from collections.abc import Sequence

from attrs import evolve

from fallen_tui.engine.steps import Send
from fallen_tui.model.foe import Foe
from fallen_tui.play.flows.fight.foes import shortcuts
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.controller import task
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.foes import INDENT, FoeList
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.rows import ListRow

FOLD = "fold:"  # no token's id has a colon


class FoesPanel(FoeList):
    BINDINGS = [
        key("enter", "open", "Manage…", "List all that can be done with it"),
        key("y", "eyes('eyes')", "Eye", "Destroy one of the Alien's Eyes"),
        key("z", "hide('hide')", "Hide", "Hide the foe from the players, or reveal it"),
        key("delete", "shortcut('remove')", "Remove", "Take it out of the encounter", bar=False),
    ]
    _unfolded = False
    _wanted = ""

    def when_empty(self) -> str:
        return f"No foes. Press {self.key_for('foe')} to add one."

    def select(self, key: str) -> None:
        """A foe that is folded away can still be picked, by its number or its token."""
        self._wanted = key
        self.rebuild()
        self.refill()
        super().select(key)
        self._wanted = ""

    def keeps(self, foe: Foe) -> bool:
        """The selection stays in sight, so that the next key cannot fall on another foe."""
        return self._unfolded or foe.id in (self._wanted, self.selected and self.selected.key)

    def fold(self, folded: Sequence[Foe]) -> list[ListRow]:
        if self._unfolded:
            return [ListRow(FOLD, as_content(INDENT, ("Fold away the fallen (Enter)", MUTED)))]
        return [evolve(row, key=FOLD, wrap=None) for row in super().fold(folded)]

    def _shortcuts(self) -> dict[str, Send]:
        return shortcuts(self.value) if self.value else {}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("eyes", "hide") or action in self._shortcuts()

    @task
    async def action_shortcut(self, name: str) -> None:
        await self.controller.follow(self._shortcuts().get(name))

    # These two are not always on offer, and a key is withheld by its action's name.
    action_eyes = action_hide = action_shortcut

    async def action_open(self) -> None:
        if self.selected and self.selected.key == FOLD:
            self._unfolded = not self._unfolded
            self.rebuild()
        else:
            await self.holder.run_action("actions")

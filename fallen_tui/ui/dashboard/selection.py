"""Which character, foe or marker the GM's keys act on."""

from attrs import define

from fallen_tui.engine.steps import Unready
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.ui.dashboard.foes import FoesPanel
from fallen_tui.ui.dashboard.party import PartyPanel
from fallen_tui.ui.panels.panel import Panel


@define
class Selection:
    party: PartyPanel
    foes: FoesPanel
    on_foes: bool = False
    _typed: tuple[int, int] = (0, 0)  # the last number, and which keystroke ended it

    @property
    def panel(self) -> Panel:
        return self.foes if self.on_foes else self.party

    def token(self) -> str:
        row = self.panel.selected
        return row.key if row and row.value else ""

    def fighter(self) -> Character | Foe:
        if not isinstance(chosen := self.panel.value, Character | Foe):
            raise Refusal("Select a character or a foe first.")
        return chosen

    def foe(self) -> Foe:
        """The foe list keeps its cursor, even while a character is selected."""
        if not isinstance(foe := self.foes.value, Foe):
            raise Unready("Select a foe first.", "Foe", "add one")
        return foe

    def numbered(self, digit: int, keystroke: int) -> str | None:
        """Two digits in a row make one number, if a foe has it."""
        encounter = self.foes.view.encounter
        keys = {foe.number: foe.id for foe in encounter.foes.values()} if encounter else {}
        last, when = self._typed
        longer = 10 * last + digit
        number = longer if when == keystroke - 1 and longer in keys else digit
        self._typed = number, keystroke
        return keys.get(number)

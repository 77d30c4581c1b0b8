"""The foes, as a player has them: each can be attacked from the list."""

from fallen_tui.flows.following import about
from fallen_tui.flows.sheet.actions import Offering
from fallen_tui.flows.sheet.attacking import foe_offer
from fallen_tui.model.foe import Foe
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.foes import FoeList


class SheetFoes(FoeList):
    BINDINGS = [key("enter", "screen.offer", "Attack…", "Make a Move at the foe at the cursor")]

    def offer(self) -> Offering | None:
        return about(foe_offer, self.value) if isinstance(self.value, Foe) else None

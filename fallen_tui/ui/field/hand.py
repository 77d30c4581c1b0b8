"""The mouse on a battlefield: it selects a token, picks it up, and puts it down."""

from typing import TYPE_CHECKING

from fallen_tui.model.game import GM
from fallen_tui.rules.battlefield import T13_FIELDS, battlefield, other_field

if TYPE_CHECKING:
    from fallen_tui.ui.field.panel import FieldPanel


class Hand:
    """`what` is under the pointer: `token:ID`, `place:ID`, `roster`, or nothing."""

    def __init__(self, panel: "FieldPanel") -> None:
        self._panel = panel
        self.held = ""  # the token picked up

    def press(self, what: str, *, right: bool) -> None:
        panel, (kind, _, name) = self._panel, what.partition(":")
        held, self.held = self.held, ""
        if not what or panel.controller.catch(what):
            return
        if kind == "roster":
            panel.action_roster()
        elif kind == "token" and self._measures(name, held, right=right):
            panel.measure_to(name)
        elif kind == "token" and (panel.view.seat == GM or held in ("", name)):
            panel.on_token(name)
            self.held = name if name != held and panel.token() == name else ""
        elif held:
            self._move(held, what)

    def release(self, what: str) -> None:
        """A drag ends here. After a mere click the token stays in hand, if it is one to move."""
        view = self._panel.view
        foes = view.encounter.foes if view.encounter and not other_field(view) else {}
        if self.held and (self._move(self.held, what) or self.held in foes):
            self.held = ""

    def _measures(self, token: str, held: str, *, right: bool) -> bool:
        """A right click picks a second token. So does any click that could mean nothing else."""
        panel = self._panel
        if not panel.has_tools() or panel.token() in ("", token):
            return False
        if right:
            return True
        return other_field(panel.view) in T13_FIELDS if held else panel.view.seat != GM

    def _move(self, token: str, what: str) -> bool:
        controller, board = self._panel.controller, battlefield(self._panel.view)
        kind, _, name = what.partition(":")
        place = name if kind == "place" else board.position(name)
        if moves := bool(place) and place != board.position(token):
            controller.start(controller.send("move", who=token, place=place))
        return moves

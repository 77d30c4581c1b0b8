"""The rarer things that the GM does with a foe."""

from collections.abc import Mapping

from fallen_tui.commands.command import Argument
from fallen_tui.model.foe import Foe
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.sight import is_waiting
from fallen_tui.ui.dashboard.notes import foe_lines
from fallen_tui.ui.dashboard.shift import shift
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import Piece, joined

Order = tuple[str, Mapping[str, Argument]]  # a verb, and its arguments besides the foe


def _options(foe: Foe, *, present: bool) -> list[tuple[Piece, Order]]:
    coming = "Send it off the board to wait" if present else "It arrives, and may Shift"
    options: list[tuple[object, str, Order]] = [
        (True, "Change its numbers, notes or Target group", ("amend", {})),
        (True, coming, ("arrive", {"wait": present})),
        (True, "Place Advantage on it", ("advantage", {})),
        (foe.advantage, "Remove an Advantage", ("advantage", {"change": -1})),
        (foe.group, "Break the group in two", ("break", {})),
        (foe.eyes_lost, "Give an Eye back", ("eyes", {"count": -1})),
        (foe.escape, "Pursuit: take off a level of Escape", ("escape", {"back": True})),
        (True, "Swallow a character", ("swallow", {})),
        (True, "Keep it in the table's bestiary", ("bestiary", {})),
        (True, "Take it out of the encounter", ("remove", {})),
    ]
    return [(label, order) for applies, label, order in options if applies]


def _as_form(foe: Foe) -> dict[str, Argument]:
    return {
        "name": foe.name, "w": foe.boxes, "taken": foe.damage, "a": foe.armour, "sz": foe.size,
        "d": foe.attack, "sh": foe.shift, "nature": foe.nature, "group": foe.group,
        "side": foe.side,
        "tags": ", ".join(foe.tags), "vulnerable": ", ".join(foe.vulnerable), "notes": foe.notes,
        "specials": "; ".join(foe.specials),
    }  # fmt: skip


async def handle(screen: TableScreen, foe: Foe) -> None:
    controller, board = screen.controller, battlefield(screen.view)
    present, about = (
        not is_waiting(board, foe) and foe.state != "gone",
        joined([*foe_lines(foe, screen.view)], "\n"),
    )
    if (picked := await controller.menu(foe.name, _options(foe, present=present), about)) is None:
        return
    verb, arguments = picked
    if verb == "amend":
        await controller.form(verb, _as_form(foe), foe=foe.id)
    elif verb == "remove":
        await controller.send(verb, who=foe.id)
    else:
        await controller.quick(verb, foe=foe.id, **arguments)
    if verb == "arrive" and not present and isinstance(board, GridField) and foe.shift != "0":
        await shift(screen, foe)

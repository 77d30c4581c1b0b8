"""What the GM can do with a foe, besides attacking and Shifting with it."""

from fallen_tui.commands.command import Argument
from fallen_tui.flows.asking import Label, branch, form, keyed, pick_rest, send
from fallen_tui.flows.fight.devices import marker_menu
from fallen_tui.flows.fight.needs import meets, need_grid
from fallen_tui.flows.fight.shift import shift
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.eyes import has_eyes
from fallen_tui.rules.sight import is_waiting
from fallen_tui.words.fight.foes import foe_lines
from fallen_tui.words.spans import spaced


def shortcuts(one: Foe | Marker) -> dict[str, Send]:
    """What can be done with it at one key or tap."""
    found = {"remove": send("remove", who=one.id)}
    if isinstance(one, Foe):
        found["hide"] = send("reveal" if one.hidden else "hide", foe=one.id)
        if has_eyes(one):
            found["eyes"] = send("eyes", foe=one.id)
    return found


def manage(view: View, one: Foe | Marker) -> Flow:
    return _foe_menu(view, one) if isinstance(one, Foe) else marker_menu(view, one)


def _foe_menu(view: View, foe: Foe) -> Flow:
    key = foe.id
    options: list[tuple[object, Label, Send]] = [
        (True, "Change its numbers, notes or Target group", form("amend", _fields(foe), foe=key)),
        (True, *_coming_or_going(view, foe)),
        (True, "Place Advantage on it", send("advantage", foe=key)),
        (foe.advantage, "Remove an Advantage", send("advantage", foe=key, change=-1)),
        (foe.group, "Break the group in two", send("break", foe=key)),
        (foe.eyes_lost, "Give an Eye back", send("eyes", foe=key, count=-1)),
        (foe.escape, "Pursuit: take off a level of Escape", send("escape", foe=key, back=True)),
        (True, "Swallow a character", pick_rest("swallow", foe=key)),
        (True, "Keep it in the table's bestiary", send("bestiary", foe=key)),
        (True, keyed("Take it out of the encounter", "Remove"), send("remove", who=key)),
    ]
    offered = [(label, ending) for applies, label, ending in options if applies]
    return branch(foe.name, offered, spaced(foe_lines(view, foe), "\n"))


def _coming_or_going(view: View, foe: Foe) -> tuple[str, Send]:
    if not is_waiting(battlefield(view), foe) and foe.state != "gone":
        return "Send it off the board to wait", send("arrive", foe=foe.id, wait=True)
    shifts = meets(view, need_grid) and foe.shift != "0"
    then = (lambda later, _: shift(later, foe)) if shifts else None
    return "It arrives, and may Shift", send("arrive", then, foe=foe.id)


def _fields(foe: Foe) -> dict[str, Argument]:
    return {
        "name": foe.name, "w": foe.boxes, "taken": foe.damage, "a": foe.armour, "sz": foe.size,
        "d": foe.attack, "sh": foe.shift, "nature": foe.nature, "group": foe.group,
        "side": foe.side, "tags": ", ".join(foe.tags), "vulnerable": ", ".join(foe.vulnerable),
        "notes": foe.notes, "specials": "; ".join(foe.specials),
    }  # fmt: skip

"""Adding foes: from the bestiary, improvised, or from pasted stat blocks."""

from collections.abc import Callable
from functools import partial

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.command import Command, command
from fallen_tui.drawing.cells import clip
from fallen_tui.flows.asking import form, quickly, search, send
from fallen_tui.flows.fight.needs import need_encounter
from fallen_tui.flows.hurting import DIGITS
from fallen_tui.flows.steps import Flow, Page, Send, Switch
from fallen_tui.model.game import View
from fallen_tui.rules.stat_block import stat_line
from fallen_tui.words.fight.foes import stat_block_preview


def paste(view: View, text: str = "") -> Send:
    preview = partial(stat_block_preview, view)
    page = Page("Stat blocks", text, lambda blocks: command("paste", text=blocks), preview)
    return Send(None, page=page)


def add_foe(view: View, parse: Callable[[str, View], Command]) -> Flow:
    """`parse` is the catalogue's."""
    need_encounter(view)
    others = [
        ("Paste stat blocks…", paste(view), "One or more, from a book or your own notes."),
        ("Improvise a foe…", form("foe"), "A name and a few numbers."),
        ("A captive…", form("captive"), "Someone to rescue, whom a foe can carry off."),
        ("A device…", form("device"), "A mine, a charge or a trap."),
    ]
    picks = [Pick("", *other) for other in others]
    for one in view.content.creatures.values():
        picks.append(Pick(one.id, one.name, one, f"{stat_line(one)}. {one.notes} ({one.origin})"))
    free = "as one line: Dog w=2 d=1H sh=4"
    pick = yield from search("Add a foe", picks, free=free, free_last=True)
    if pick is None:
        return None
    if pick.value is None:
        order = parse(f"foe {pick.name}", view)
        return Send(order) if "=" in pick.name else form("foe", order.arguments)
    return pick.value if isinstance(pick.value, Send) else (yield from _how_many(pick))


def _how_many(pick: Pick) -> Flow:
    hidden = waiting = False
    title, counts = f"{clip(pick.name, 14)}: how many?", {"enter": "one", " ".join(DIGITS[1:]): ""}
    while True:
        switches = [Switch("h", "hidden", hidden), Switch("w", "waiting", waiting)]
        if (answer := (yield from quickly(title, counts, switches))) not in ("h", "w"):
            break
        hidden, waiting = hidden ^ (answer == "h"), waiting ^ (answer == "w")
    if (count := "1" if answer == "enter" else answer) not in DIGITS:
        return None
    return send("foe", name=pick.id, count=count, hidden=hidden, waiting=waiting)

"""Adding foes: from the bestiary, improvised, or from pasted stat blocks."""

from functools import partial

from fallen_tui.catalogue import parse
from fallen_tui.commands.arguments import Pick
from fallen_tui.drawing.cells import clip
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted
from fallen_tui.rules.stat_block import read_stat_blocks, stat_line
from fallen_tui.ui.dialogs.picker import Picker
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.words.roles import MUTED, WARY

_OTHERS = [
    ("paste", "Paste stat blocks…", "One or more, from a book or your own notes."),
    ("foe", "Improvise a foe…", "A name and a few numbers."),
    ("captive", "A captive…", "Someone to rescue, whom a foe can carry off."),
    ("device", "A device…", "A mine, a charge or a trap."),
]


async def add_foe(controller: Prompter) -> None:
    if controller.view.encounter is None:
        raise Refusal("No encounter is running. Press n to start one.")
    creatures = controller.view.content.creatures.values()
    picks = [Pick(c.id, c.name, c, f"{stat_line(c)}. {c.notes} ({c.origin})") for c in creatures]
    picks[:0] = [Pick(verb, name, verb, hint) for verb, name, hint in _OTHERS]
    pick = await controller.ask(
        Picker("Add a foe", picks, free="as one line: Dog w=2 d=1H sh=4", free_last=True)
    )
    if pick is None:
        return
    if pick.value == "paste":
        await paste(controller)
    elif isinstance(pick.value, str):
        await controller.form(pick.value)
    elif pick.value is None:
        order = parse(f"foe {pick.name}", controller.view)
        await (
            controller.submit(order)
            if "=" in pick.name
            else controller.form("foe", order.arguments)
        )
    else:
        await _how_many(controller, pick)


async def _how_many(controller: Prompter, pick: Pick) -> None:
    hidden = waiting = False
    while True:
        hints = {
            "enter": "one",
            "2 3 4 5 6 7 8 9": "",
            "h": "hidden" + " ✓" * hidden,
            "w": "waiting" + " ✓" * waiting,
        }
        if (answer := await controller.key(f"{clip(pick.name, 14)}: how many?", hints)) not in (
            "h",
            "w",
        ):
            break
        hidden, waiting = hidden ^ (answer == "h"), waiting ^ (answer == "w")
    if answer in ("enter", *"123456789"):
        await controller.send(
            "foe", name=pick.id, count=answer.replace("enter", "1"), hidden=hidden, waiting=waiting
        )


def _preview(content: Content, text: str) -> Piece:
    if not text.strip():
        return "Paste blocks such as: Name: Brute [Mutant] W: 6 A: 1 Sz: 2 D: 2H Sh: 4", MUTED
    lines: list[Piece] = []
    for creature, doubts in read_stat_blocks(text, content):
        extras = [
            ", ".join(creature.tags),
            counted(len(creature.specials), "special"),
            creature.notes and f"notes: {creature.notes}",
        ]
        lines += [
            ink((creature.name, "bold"), "  ", stat_line(creature)),
            ("  " + "; ".join(filter(None, extras)), MUTED),
            *((f"  {doubt}", WARY) for doubt in doubts),
        ]
    return joined(lines, "\n")


async def paste(controller: Prompter, text: str = "") -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    await controller.ask(
        Editor(
            "Stat blocks",
            text,
            lambda blocks: controller.send("paste", text=blocks),
            partial(_preview, controller.view.content),
        )
    )

"""What attacks, Shifts and blasts share: each is planned with its sums in view, then applied."""

from collections.abc import Iterator
from contextlib import contextmanager

from fallen_tui.drawing.cells import clip
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import against_character, describe, foe_blow
from fallen_tui.rules.grid import GridField
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import Piece, ink
from fallen_tui.words.roles import HARM, MUTED, WARY
from fallen_tui.words.tokens import Overlay, letters


@contextmanager
def on_grid(screen: TableScreen) -> Iterator[tuple[FieldPanel, GridField]]:
    board, panel = battlefield(screen.view), screen.query_one(FieldPanel)
    if not isinstance(board, GridField):
        raise Refusal("That needs one of the Fallen Cities grids.")
    try:
        yield panel, board
    finally:
        panel.show(Overlay())


async def attack(controller: Prompter, foe: Foe) -> None:
    """Each character's letter, with what the blow would come to."""
    view, bonus = controller.view, 0
    targets = {letter.lower(): view.game.characters[key] for key, letter in letters(view).items()}
    if not targets:
        raise Refusal("There is nobody to attack.")
    while True:
        blow = foe_blow(foe, bonus)
        hints: dict[str, Piece] = {}
        for letter, who in targets.items():
            sums = against_character(blow, who, view.content)
            marks = "".join(f" {name}" for name in ("AA", "Cover") if who.tag(name.lower()))
            hints[letter] = ink(
                clip(who.name, 10),
                (marks, WARY),
                " ",
                (describe(sums.harm, sums.stress) or "none", HARM if sums.total else ""),
                (sums.working and f" ({sums.working})", MUTED),
            )
        answer = await controller.key(f"{clip(foe.name, 20)} attacks:", hints | {"- +": "damage"})
        if answer not in ("+", "-"):
            break
        bonus += 1 if answer == "+" else -1
    clicked = view.game.characters.get(answer.removeprefix("token:")) if ":" in answer else None
    if victim := clicked or targets.get(answer.lower()):
        await controller.send("attack", foe=foe.id, who=victim.id, bonus=bonus)

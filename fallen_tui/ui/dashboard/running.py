"""Running the table: optional rules, GM Moves and notes."""

from fallen_tui.commands.arguments import Pick, suggesting
from fallen_tui.drawing.cells import cell
from fallen_tui.model.terms import Option
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Piece, ink
from fallen_tui.ui.widgets.controls import tick
from fallen_tui.words.phrases import OPTIONS
from fallen_tui.words.roles import MUTED


async def options(controller: Prompter) -> None:
    def label(option: Option) -> Piece:
        return ink(tick(controller.view.uses(option)), cell(option, 12), (OPTIONS[option], MUTED))

    while option := await controller.menu(
        "Optional rules", [(label(option), option) for option in Option]
    ):
        await controller.send(
            "rule", name=option, setting="off" if controller.view.uses(option) else "on"
        )


async def gm_move(controller: Prompter, owed: str = "") -> None:
    debts = controller.view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Pick("", "Just mark it as made", ""), *suggesting("gm-moves")(controller.view, {})]
    if pick := await controller.pick(
        "GM Move" + (cause and f": {cause}"), picks, free="in your own words"
    ):
        await controller.send("gm-move", text=pick.id, owed=owed)


async def notes(controller: Prompter) -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    encounter = controller.view.encounter
    table = encounter is None or await controller.menu(
        "GM notes", [(f"On {encounter.name}", False), ("On the whole table", True)]
    )
    if table is not None:
        was = encounter.notes if encounter and not table else controller.view.game.campaign.notes

        async def save(text: str) -> None:
            await controller.send("gm-notes", text=text, table=table, was=was)

        await controller.ask(Editor("GM notes", was, save))

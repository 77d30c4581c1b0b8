"""Running the table: optional rules, GM Moves and notes."""

from fallen_tui.commands.arguments import Pick, suggesting
from fallen_tui.model.terms import Option
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.text import Piece, cell, ink
from fallen_tui.ui.theme import MUTED
from fallen_tui.ui.widgets.controls import tick
from fallen_tui.words.phrases import OPTIONS


async def options(desk: Desk) -> None:
    def label(option: Option) -> Piece:
        return ink(tick(desk.view.uses(option)), cell(option, 12), (OPTIONS[option], MUTED))

    while option := await desk.menu(
        "Optional rules", [(label(option), option) for option in Option]
    ):
        await desk.send("rule", name=option, setting="off" if desk.view.uses(option) else "on")


async def gm_move(desk: Desk, owed: str = "") -> None:
    debts = desk.view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Pick("", "Just mark it as made", ""), *suggesting("gm-moves")(desk.view, {})]
    if pick := await desk.pick(
        "GM Move" + (cause and f": {cause}"), picks, free="in your own words"
    ):
        await desk.send("gm-move", text=pick.id, owed=owed)


async def notes(desk: Desk) -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    encounter = desk.view.encounter
    table = encounter is None or await desk.menu(
        "GM notes", [(f"On {encounter.name}", False), ("On the whole table", True)]
    )
    if table is not None:
        was = encounter.notes if encounter and not table else desk.view.game.campaign.notes

        async def save(text: str) -> None:
            await desk.send("gm-notes", text=text, table=table, was=was)

        await desk.ask(Editor("GM notes", was, save))

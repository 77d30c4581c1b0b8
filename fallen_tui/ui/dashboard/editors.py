"""The GM's longer texts, which the terminal takes in an editor: notes and stat blocks."""

import asyncio
from functools import partial

from fallen_tui.catalogue import parse
from fallen_tui.flows.asking import ending
from fallen_tui.flows.fight.adding import add_foe
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.ui.prompter import Prompter
from fallen_tui.words.fight.foes import stat_block_preview


async def edit_notes(controller: Prompter) -> None:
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


async def edit_stat_blocks(controller: Prompter, text: str = "") -> None:
    from fallen_tui.ui.dialogs.editor import Editor

    async def save(blocks: str) -> None:
        await controller.send("paste", text=blocks)

    preview = partial(stat_block_preview, controller.view)
    await controller.ask(Editor("Stat blocks", text, save, preview))


async def add_or_paste_foes(controller: Prompter) -> None:
    pasting = asyncio.Event()

    def leave_for_the_editor(*_: object) -> Flow:
        pasting.set()
        return ending(None)

    await controller.run(add_foe, parse, Send(None, then=leave_for_the_editor))
    if pasting.is_set():
        await edit_stat_blocks(controller)

"""What is wrong with the table's files, and settling a sheet's conflict copy."""

from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.command import command
from fallen_tui.model.character import private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import HOME, Problem
from fallen_tui.table.archive import Backup, read_text
from fallen_tui.table.local import LocalTable
from fallen_tui.text.spans import BAD, MUTED, WARY, RichText
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import joined


async def show_problems(controller: Prompter) -> None:
    view = controller.view
    if not view.problems:
        raise Refusal("Every file reads well.")
    lines: list[RichText] = [
        [(p.file, BAD if p.fatal else WARY), f": {p.text}"] for p in view.problems
    ]
    copies = [
        (f"Compare {problem.file} with {problem.copy_of}", problem)
        for problem in view.problems
        if problem.copy_of.removesuffix(".toml") in view.game.characters
    ]
    if isinstance(table := controller.table, LocalTable) and (lost := _lost(controller, table)):
        if backup := await controller.menu("Problems", lost, joined([*lines], "\n")):
            controller.tell(await controller.call(lambda: table.archive.restore(backup)))
    elif not (copies and isinstance(controller.table, LocalTable)):
        note = "A file that cannot be read is never overwritten. Mend it, and it is read again."
        await controller.read("Problems", [*lines, "", (note, MUTED)])
    elif copy := await controller.menu("Problems", copies, joined([*lines], "\n")):
        await _settle(controller, controller.table, copy)


def _lost(controller: Prompter, table: LocalTable) -> list[tuple[str, Backup]]:
    """Offer the latest copy of each private file that is missing or cannot be read."""
    troubled = {problem.file for problem in controller.view.problems}
    return [
        (f"Bring back {who.name}'s Loyalty and secrets as they were at {backup.when}", backup)
        for who in controller.view.game.characters.values()
        if private_file(who.id) in troubled and (backup := table.archive.last_private(who.id))
    ]


async def _settle(controller: Prompter, table: LocalTable, copy: Problem) -> None:
    """It acts as the home screen does, which is open to whoever has the folder."""
    sheet, who = read_text(table.folder.root / copy.file), copy.copy_of.removesuffix(".toml")
    both = {"sheet": sheet, "who": BY_ID + who}
    found = await controller.call(lambda: table.submit(command("compare", **both), HOME))
    name = controller.view.name_of(who)
    differences = found.facts["differences"] or ["Nothing that the table can see."]
    text = "\n".join([f"What would change, from {copy.copy_of} to the copy:", *differences])
    options = [
        (f"Keep {name} as they are, and put the copy among the backups", "keep"),
        ("Use the copy, keeping Loyalty and secrets from both", "update"),
        ("The copy is someone else: add them to the team", "add"),
    ]
    if (answer := await controller.menu(f"Two versions of {name}", options, text)) is None:
        return
    if answer != "keep":
        await controller.call(
            lambda: table.submit(command("import", **both, **{answer: True}), HOME)
        )
    controller.tell(await controller.call(lambda: table.archive.set_aside(copy)))

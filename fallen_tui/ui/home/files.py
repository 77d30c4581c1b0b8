"""Sharing, importing and restoring, from the home screen."""

import os
from pathlib import Path

from fallen_tui.campaign.library.bringing import bring_in
from fallen_tui.campaign.library.material import is_material
from fallen_tui.campaign.missions.flows import import_mission
from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.recap.files import IN_PARTS, as_markdown, as_parts
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.steps import File
from fallen_tui.export import sheet as exports
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, HOME, WATCHER
from fallen_tui.model.text import counted
from fallen_tui.play.subjects import playbooks
from fallen_tui.table.archive import read_text, shared_text, with_its_private_file
from fallen_tui.table.intake import holds_a_mission
from fallen_tui.table.local import LocalTable
from fallen_tui.text.markdown import in_parts
from fallen_tui.text.paths import dragged_path, typed_path
from fallen_tui.text.spans import MUTED
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.prompter import Prompter


async def export(controller: Prompter, who: Character | None) -> None:
    view = controller.view
    own = [
        ("Copy the sheet to the clipboard, for another table", "clipboard"),
        ("The sheet as a file, for another table", "toml"),
        ("A page to print (HTML)", "html"),
        ("Markdown", "markdown"),
        ("Plain text", "text"),
    ]
    others = [("A playbook's blank sheet, to print", "blank")]
    text = (
        "Loyalty, secrets and comments are left out. A player can save their whole character "
        "from the Story on their sheet.",
        MUTED,
    )
    form = await controller.menu(
        f"Share {who.name}" if who else "Share", (own if who else []) + others, text
    )
    if form == "blank" and (book := await controller.pick("Which playbook?", playbooks(view, {}))):
        page = exports.export_blank(book.value, view, "html")
        await controller.save(File(f"{book.id}.html", page))
    elif who and form in exports.SUFFIXES:
        await controller.save(
            File(who.id + exports.SUFFIXES[form], exports.export(who, view, form))
        )
    elif who and form == "toml":
        await controller.save(File(f"{who.id}.toml", shared_text(who, view)))
    elif who and form == "clipboard":
        controller.app.copy_to_clipboard(shared_text(who, view))
        controller.tell(copy_hint("share it as a file"))


async def write_recap(controller: Prompter) -> None:
    lines = await controller.whole_log(WATCHER)
    story = whole_campaign(controller.table.view(WATCHER), lines)
    file: File | None = File("recap.md", as_markdown(story))
    if file and in_parts(file.text)[1:]:
        cut = File("recap-in-parts.md", as_parts(story))
        file = await controller.menu("Recap", [("Markdown, whole", file), (IN_PARTS, cut)])
    if file:
        await controller.save(file)


async def import_sheet(controller: Prompter) -> None:
    advice = (
        "Drag in a sheet, a mission, a random table, a list of creatures or some notes, or type "
        "its path. If you have only the text, close this and paste it."
    )
    if typed := await controller.line("Import a file", advice):
        await _take_file(controller, typed_path(typed))


async def take_pasted(controller: Prompter, text: str) -> None:
    path = dragged_path(text)
    await (_take_file(controller, path) if path else take_sheet(controller, text))


async def _take_file(controller: Prompter, path: Path) -> None:
    if not (os.path.isdir(path) or path.suffix.lower() == ".zip"):  # noqa: PTH112 (it never raises)
        await take_sheet(controller, with_its_private_file(path, read_text(path)), path.name)
    elif controller.app.seat == HOME:
        from fallen_tui.ui.home.tables import switch

        await switch(controller, path)
    else:
        raise Refusal(f"{path} is not one file to import. A whole table opens on the home screen.")


async def _take_material(controller: Prompter, text: str, file: str) -> None:
    if controller.app.seat != GM:
        why = "That is no character's sheet. Only the GM can bring in tables, creatures or notes."
        if await controller.menu("Import", [("Open the GM's screens, and go on", True)], why):
            await controller.app.open("gm")
    if controller.app.seat == GM:
        await controller.run(bring_in, text, file)


async def take_sheet(controller: Prompter, sheet: str, file: str = "") -> None:
    if is_material(sheet, Path(file).suffix):
        await _take_material(controller, sheet, file)
        return
    if holds_a_mission(sheet):
        await controller.run(import_mission, sheet)
        return
    found = await controller.send("compare", sheet=sheet)
    name, differences = found.facts["name"], found.facts["differences"]
    options = [(f"Add {name}", "add")]
    if found.facts["id"]:
        options = [
            (f"Update {name}, keeping Loyalty and secrets", "update"),
            (f"Add a second {name}", "add"),
        ]
    if answer := await controller.menu("Import", options, "\n".join([found.message, *differences])):
        await controller.send("import", sheet=sheet, **{answer: True})


async def restore(controller: Prompter) -> None:
    if not isinstance(controller.table, LocalTable):
        raise Refusal("That needs the table's own folder.")
    archive = controller.table.archive
    backups = await controller.call(archive.backups)
    if not backups:
        raise Refusal("This table has no backups yet. They are made as its files change.")
    files = [
        Candidate(
            name, name, copies, f"{counted(len(copies), 'backup')}, the last at {copies[0].when}"
        )
        for name, copies in backups.items()
    ]
    if file := await controller.pick("Restore which file?", files):
        # Several copies may be from the same second.
        copies = [
            Candidate(str(number), copy.when, copy, archive.glimpse(copy))
            for number, copy in enumerate(file.value, 1)
        ]
        if copy := await controller.pick(
            f"{file.name}: what it holds now is kept as a backup", copies
        ):
            controller.tell(await controller.call(lambda: archive.restore(copy.value)))

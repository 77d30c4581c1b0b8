"""Sharing, importing and restoring, from the home screen."""

import os
from pathlib import Path

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.subjects import playbooks
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.model.text import counted
from fallen_tui.report import export as exports
from fallen_tui.report.prose import recap
from fallen_tui.table.archive import Archive, read_text, shared_text
from fallen_tui.table.local import LocalTable
from fallen_tui.ui.clipboard import copy_hint
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.theme import MUTED


def _archive(desk: Desk) -> Archive:
    if not isinstance(desk.table, LocalTable):
        raise Refusal("That needs the table's own folder.")
    return desk.table.archive


async def _write(desk: Desk, name: str, suffix: str, text: str) -> None:
    archive = _archive(desk)
    desk.tell(f"Wrote {await desk.call(lambda: archive.save_export(name, suffix, text))}")


async def export(desk: Desk, who: Character | None) -> None:
    view = desk.view
    own = [
        ("Copy the sheet to the clipboard, for another table", "clipboard"),
        ("The sheet as a file, for another table", "toml"),
        ("A page to print (HTML)", "html"),
        ("Markdown", "markdown"),
        ("Plain text", "text"),
    ]
    others = [("A playbook's blank sheet, to print", "blank")]
    text = ("Loyalty, secrets and comments are left out.", MUTED)
    form = await desk.menu(f"Share {who.name}" if who else "Share", own * bool(who) + others, text)
    if form == "blank" and (book := await desk.pick("Which playbook?", playbooks(view, {}))):
        made = book.id, ".html", exports.export_blank(book.value, view, "html")
    elif who and form in exports.SUFFIXES:
        made = who.id, exports.SUFFIXES[form], exports.export(who, view, form)
    elif who and form == "toml":
        made = who.id, ".toml", shared_text(who, view)
    else:
        if who and form == "clipboard":
            desk.app.copy_to_clipboard(shared_text(who, view))
            desk.tell(copy_hint("share it as a file"))
        return
    await _write(desk, *made)


async def write_recap(desk: Desk) -> None:
    lines = await desk.call(lambda: desk.table.whole_log(WATCHER))
    await _write(desk, "recap", ".md", recap(lines, desk.table.view(WATCHER)))


async def import_sheet(desk: Desk) -> None:
    advice = "Give the file's path. If you have the sheet's text, close this and paste it."
    if typed := await desk.line("Import a sheet", advice):
        # Path.expanduser raises if there is no such user.
        path = os.path.expanduser(typed.strip("\"'"))  # noqa: PTH111
        await take_sheet(desk, read_text(Path(path)))


async def take_sheet(desk: Desk, text: str) -> None:
    # Some programs end lines with a bare carriage return.
    sheet = text.replace("\r\n", "\n").replace("\r", "\n")
    found = await desk.send("compare", sheet=sheet)
    name, differences = found.facts["name"], found.facts["differences"]
    options = [(f"Add {name}", "add")]
    if found.facts["id"]:
        options = [
            (f"Update {name}, keeping Loyalty and secrets", "update"),
            (f"Add a second {name}", "add"),
        ]
    if answer := await desk.menu("Import", options, "\n".join([found.message, *differences])):
        await desk.send("import", sheet=sheet, **{answer: True})


async def restore(desk: Desk) -> None:
    archive = _archive(desk)
    backups = await desk.call(archive.backups)
    if not backups:
        raise Refusal("This table has no backups yet. They are made as its files change.")
    files = [
        Pick(name, name, copies, f"{counted(len(copies), 'backup')}, the last at {copies[0].when}")
        for name, copies in backups.items()
    ]
    if file := await desk.pick("Restore which file?", files):
        # Several copies may be from the same second.
        copies = [
            Pick(str(number), copy.when, copy, archive.glimpse(copy))
            for number, copy in enumerate(file.value, 1)
        ]
        if copy := await desk.pick(f"{file.name}: what it holds now is kept as a backup", copies):
            desk.tell(await desk.call(lambda: archive.restore(copy.value)))

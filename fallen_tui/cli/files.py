"""Subcommands about files: check, share, import, export and restore."""

import sys
from argparse import Namespace
from pathlib import Path

from fallen_tui.cli.main import complain
from fallen_tui.cli.seating import find_character, open_table
from fallen_tui.cli.shell import print_result
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.text import counted, printable
from fallen_tui.report import export as exports
from fallen_tui.storage import reader
from fallen_tui.storage.scan import read_bytes
from fallen_tui.table.archive import check_file, shared_text
from fallen_tui.table.local import LocalTable
from fallen_tui.verbs.binding import pick_from
from fallen_tui.verbs.command import command
from fallen_tui.verbs.kinds import Pick, choose
from fallen_tui.verbs.subjects import PLAYBOOK


def _table_of(path: Path) -> LocalTable:
    folder = path.resolve().parent
    return LocalTable(folder.parent if folder.name in ("encounters", "homebrew") else folder)


def check(arguments: Namespace) -> int:
    if files := arguments.files:
        count = len(files)
        problems = [p for path in files for p in check_file(path, _table_of(path).view(GM))]
    else:
        table = open_table(arguments)
        count, problems = len(table.folder.scan.files), table.archive.check(table.view(GM))
    for problem in problems:
        complain(f"{'error' if problem.fatal else 'warning'}: {problem}")
    errors = sum(problem.fatal for problem in problems)
    warnings = counted(len(problems) - errors, "warning")
    print(f"{counted(count, 'file')} checked: {counted(errors, 'error')}, {warnings}.")
    return int(errors > 0)


def _deliver(text: str, arguments: Namespace, table: LocalTable) -> int:
    path: Path | None = arguments.output
    if path is None or str(path) == "-":
        print(text, end="")
        return 0
    own = (table.folder.root / file.path for file in table.folder.scan.files.values())
    if path.exists() and any(path.samefile(file) for file in own):
        raise Refusal(f"{path} is one of the table's own files. Write the copy somewhere else.")
    if path.exists() and not arguments.force:
        raise Refusal(f"{path} exists. Add --force to replace it.")
    path.write_text(text, encoding="utf-8")
    print(printable(f"Wrote {path}."))
    return 0


def share(arguments: Namespace) -> int:
    table = open_table(arguments, arguments.who)
    return _deliver(
        shared_text(find_character(table, arguments.who), table.view(GM)), arguments, table
    )


def export(arguments: Namespace) -> int:
    table = open_table(arguments, arguments.who, new=arguments.blank)
    suffix = arguments.output.suffix.lower() if arguments.output else ""
    by_suffix = {ending: form for form, ending in exports.SUFFIXES.items()} | {".htm": "html"}
    form = arguments.format or by_suffix.get(suffix, "markdown")
    if arguments.blank:
        view = table.view(GM)
        playbook = pick_from(PLAYBOOK, arguments.who, view, {}).value
        return _deliver(exports.export_blank(playbook, view, form), arguments, table)
    key = find_character(table, arguments.who).id
    view = table.view(key)
    text = exports.export(view.game.characters[key], view, form, private=arguments.private)
    return _deliver(text, arguments, table)


def import_(arguments: Namespace) -> int:
    table, piped = open_table(arguments, new=True), arguments.file == "-"
    try:
        raw = (
            sys.stdin.buffer.read(reader.LARGEST_FILE + 1)
            if piped
            else read_bytes(Path(arguments.file))
        )
        sheet = reader.decode(raw)
        found = table.submit(command("compare", sheet=sheet), GM)
    except Refusal as error:
        raise Refusal(f"{'the input' if piped else arguments.file}: {error}") from None
    update, add = arguments.update, arguments.add
    if found.facts["id"] and not add:
        print(printable("\n  ".join([found.message, *found.facts["differences"]])))
        if not found.facts["differences"] and not update:
            return 0
        if not update:
            if piped or not sys.stdin.isatty():
                raise Refusal(
                    "Nothing was changed. Add --update to replace them, or --add for both."
                )
            print("[u]pdate them, [a]dd beside them, or [c]ancel? ", end="", flush=True)
            answer = sys.stdin.readline().strip().lower()[:1]
            update, add = answer == "u", answer == "a"
            if not update and not add:
                raise Refusal("Nothing was changed.")
    print_result(table.submit(command("import", sheet=sheet, update=update, add=add), GM))
    return 0


def restore(arguments: Namespace) -> int:
    table = open_table(arguments)
    archive, backups = table.archive, table.archive.backups()
    if not backups:
        raise Refusal("This table has no backups yet. They are made as its files change.")
    if arguments.name is None:
        for name, copies in backups.items():
            gone = "" if name in table.folder.scan.files else ", deleted"
            print(
                printable(
                    f"{name}: {counted(len(copies), 'backup')}, newest {copies[0].when}{gone}"
                )
            )
        print("\n`fallen restore FILE` lists one file's backups.")
        return 0
    picks = [Pick(name, name.removesuffix(".toml"), copies) for name, copies in backups.items()]
    copies = choose(arguments.name, picks, "backed-up file").value
    if arguments.number is None:
        for number, backup in enumerate(copies, 1):
            print(printable(f"{number:2}  {backup.when}  {archive.glimpse(backup)}"))
        print(printable(f"\n`fallen restore {arguments.name} N` puts one back."))
    elif 1 <= arguments.number <= len(copies):
        print(printable(archive.restore(copies[arguments.number - 1])))
    else:
        raise Refusal(f"{copies[0].name} has backups 1 to {len(copies)}.")
    return 0

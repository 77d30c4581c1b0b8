"""Subcommands about files: check, share, import, export and restore."""

import sys
from argparse import Namespace
from pathlib import Path

from fallen_tui.campaign.library.material import is_material
from fallen_tui.cli.arguments import expanded
from fallen_tui.cli.material import import_material, is_asked_for
from fallen_tui.cli.output import complain, delivered, output_ending, print_result
from fallen_tui.cli.seating import find_character, find_seat, is_path, open_table, own_files
from fallen_tui.engine.arguments import BY_ID, Candidate, choose
from fallen_tui.engine.binding import pick_from
from fallen_tui.engine.command import command
from fallen_tui.export import sheet as exports
from fallen_tui.model.character import private_file
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Problem
from fallen_tui.model.text import counted, fold, printable, slug
from fallen_tui.play.actions.bonds import private_of
from fallen_tui.play.subjects import PLAYBOOK
from fallen_tui.rules.references import ties_of
from fallen_tui.storage import reader
from fallen_tui.storage.backups import Backup
from fallen_tui.storage.copies import is_named_for, with_id
from fallen_tui.storage.file_kinds import CAMPAIGN, FOLDERS
from fallen_tui.table.archive import check_file, read_text, shared_text, with_its_private_file
from fallen_tui.table.intake import holds_a_mission
from fallen_tui.table.local import LocalTable


def _table_of(path: Path) -> LocalTable:
    folder = path.resolve().parent
    within = folder.name and folder.name in FOLDERS and not (folder / ".fallen").is_dir()
    return LocalTable(folder.parent if within else folder)


def _check_table(table: LocalTable) -> tuple[int, list[Problem]]:
    return len(table.folder.scan.files), table.archive.check(table.view(GM))


def _check_path(path: Path) -> tuple[int, list[Problem]]:
    if path.is_dir():
        return _check_table(LocalTable(path))
    view = _table_of(path).view(GM)
    copies = [p for p in view.problems if p.copy_of and Path(p.file).name == path.name]
    private = [p for p in view.problems if p.file == private_file(fold(path.stem))]
    own = private if path.resolve().parent.name not in FOLDERS else []
    return 1, copies or [*check_file(path, view), *own]


def check(arguments: Namespace) -> int:
    results = list(map(_check_path, arguments.files)) or [_check_table(open_table(arguments))]
    count = sum(files for files, _ in results)
    problems = [problem for _, found in results for problem in found]
    for problem in problems:
        complain(f"{'error' if problem.fatal else 'warning'}: {problem}")
    errors = sum(problem.fatal for problem in problems)
    warnings = counted(len(problems) - errors, "warning")
    print(f"{counted(count, 'file')} checked: {counted(errors, 'error')}, {warnings}.")
    return int(errors > 0)


def _deliver(text: str, arguments: Namespace, table: LocalTable) -> None:
    for problem in table.view(GM).lacking():
        if problem.file.startswith("homebrew/"):
            complain(f"warning: {problem}")
    with delivered(arguments, own_files(table.folder.root)):
        print(text, end="")


def share(arguments: Namespace) -> None:
    table = open_table(arguments, arguments.who)
    who, view = find_character(table, arguments.who), table.view(GM)
    if arguments.private:
        if find_seat(table, arguments.seat) != who.id:
            raise Refusal(
                f"Only {who.name}'s player can have that. If it is you, add --as {who.id}."
            )
        who = table.view(who.id).game.characters[who.id]
        private_of(view, who)
    _deliver(shared_text(who, view, private=arguments.private), arguments, table)


def export(arguments: Namespace) -> None:
    table = open_table(arguments, arguments.who, new=arguments.blank)
    by_suffix = {ending: form for form, ending in exports.SUFFIXES.items()} | {".htm": "html"}
    form = arguments.format or by_suffix.get(output_ending(arguments), "markdown")
    if arguments.blank:
        view = table.view(GM)
        playbook = pick_from(PLAYBOOK, arguments.who, view, {}).value
        _deliver(exports.export_blank(playbook, view, form), arguments, table)
        return
    key = find_character(table, arguments.who).id
    view = table.view(key)
    if arguments.private:
        private_of(view, view.game.characters[key])
    text = exports.export(view.game.characters[key], view, form, private=arguments.private)
    _deliver(text, arguments, table)


def _read_input(file: str) -> str:
    if file != "-":
        return with_its_private_file(expanded(file), read_text(expanded(file)))
    try:
        return reader.plain_newlines(reader.decode(sys.stdin.buffer.read(reader.LARGEST_FILE + 1)))
    except Refusal as error:
        raise Refusal(f"the input: {error}.") from None


def _ask_how(arguments: Namespace) -> str:
    if arguments.file == "-" or not sys.stdin.isatty():
        raise Refusal("Nothing was changed. Add --update to replace them, or --add for both.")
    print("[u]pdate them, [a]dd beside them, or [c]ancel? ", end="", flush=True)
    answer = sys.stdin.readline().strip().lower()
    for how in ("update", "add"):
        if answer and how.startswith(answer):
            return how
    raise Refusal("Nothing was changed.")


def _conflict_copy(table: LocalTable, file: str) -> Problem | None:
    view, path = table.view(GM), expanded(file)
    copies = (p for p in view.problems if p.copy_of.removesuffix(".toml") in view.game.characters)
    return next(
        (p for p in copies if path.is_file() and path.samefile(table.folder.root / p.file)), None
    )


def _with_its_id(sheet: str, file: str, table: LocalTable) -> str:
    """Teammates know a sheet that is taken straight from a table by the name of its file."""
    path, team = expanded(file), table.view(GM).game.characters.values()
    key, source = fold(path.stem), reader.read(sheet.encode())
    at_a_table = any((path.parent / sign).exists() for sign in (".fallen", CAMPAIGN))
    known = at_a_table or any(key in ties_of(who) for who in team)
    if file == "-" or not known or key != slug(key) or source.data.keys() & {"id", "teammates"}:
        return sheet
    return sheet if is_named_for(key, str(source.data.get("name"))) else with_id(source.text, key)


def import_(arguments: Namespace) -> None:
    table, sheet = open_table(arguments, new=True), _read_input(arguments.file)
    if is_asked_for(arguments) or is_material(sheet, Path(arguments.file).suffix):
        import_material(table, sheet, arguments)
        return
    if holds_a_mission(sheet):
        print_result(table.submit(command("import-mission", file=sheet), GM))
        return
    copy = _conflict_copy(table, arguments.file)
    who = BY_ID + copy.copy_of.removesuffix(".toml") if copy else None
    try:
        if not sheet.strip():
            raise Refusal("the file is empty.")
        found = table.submit(command("compare", sheet=sheet, who=who), GM)
    except Refusal as error:
        called = "the input" if arguments.file == "-" else arguments.file
        raise Refusal(f"{called}: {error}") from None
    how, sheet = "add", _with_its_id(sheet, arguments.file, table)
    if found.facts["id"] and not arguments.add:
        print(printable("\n  ".join([found.message, *found.facts["differences"]])))
        if not found.facts["differences"] and not arguments.update:
            return
        how = "update" if arguments.update else _ask_how(arguments)
    print_result(table.submit(command("import", sheet=sheet, who=who, **{how: True}), GM))
    if copy:
        print(printable(table.archive.set_aside(copy)))


def restore(arguments: Namespace) -> None:
    word: str | None = arguments.backed_up
    # The file itself may have gone, but not the folder that holds its backups.
    elsewhere = _table_of(expanded(word)) if word and is_path(word) else None
    table = elsewhere if elsewhere and elsewhere.folder.own.is_dir() else open_table(arguments)
    backups = table.archive.backups()
    if not backups:
        raise Refusal("This table has no backups yet. They are made as its files change.")
    if word is None:
        _list_files(table, backups)
        return
    if table is elsewhere:
        folder = expanded(word).resolve().parent.relative_to(table.folder.root)
        word = (folder / expanded(word).name).as_posix()
    picks = [
        Candidate(name, name.removesuffix(".toml"), copies) for name, copies in backups.items()
    ]
    copies = choose(fold(word), picks, "backed-up file").value
    if arguments.number is None:
        for number, backup in enumerate(copies, 1):
            print(printable(f"{number:2}  {backup.when}  {table.archive.glimpse(backup)}"))
        print(printable(f"\n`fallen restore {arguments.backed_up} N` puts one back."))
    elif 1 <= arguments.number <= len(copies):
        print(printable(table.archive.restore(copies[arguments.number - 1])))
    else:
        raise Refusal(f"{copies[0].name} has backups 1 to {len(copies)}.")


def _list_files(table: LocalTable, backups: dict[str, list[Backup]]) -> None:
    for name, copies in backups.items():
        gone = "" if name in table.folder.scan.files else ", deleted"
        print(printable(f"{name}: {counted(len(copies), 'backup')}, newest {copies[0].when}{gone}"))
    print("\n`fallen restore FILE` lists one file's backups.")

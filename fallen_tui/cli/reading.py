"""Reading without a screen: show, log and commands."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from fallen_tui.catalogue import VERBS
from fallen_tui.cli.output import complain, delivered, output_ending, print_json
from fallen_tui.cli.seating import find_character, find_seat, open_table, own_files, table_root
from fallen_tui.export import as_json, prose
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import found_in, printable
from fallen_tui.play.words import outline
from fallen_tui.play.words.outline import Section
from fallen_tui.play.words.track import rows
from fallen_tui.storage.file_kinds import owner_of
from fallen_tui.table.local import LocalTable

_FORMS = {".json": "json", ".md": "markdown", ".html": "html", ".htm": "html"}


def show(arguments: Namespace) -> None:
    table = open_table(arguments, arguments.who)
    arguments.json |= output_ending(arguments) == ".json"
    with delivered(arguments, own_files(table.folder.root)):
        _show(table, arguments)


def _show(table: LocalTable, arguments: Namespace) -> None:
    seat = find_seat(table, arguments.seat)
    view = table.view(seat)
    who = find_character(table, arguments.who, seat) if arguments.who else None
    for problem in view.problems:
        about = map(owner_of, (problem.file, problem.copy_of))
        if who is None or f"{who.id}.toml" in about or problem.absent:
            complain(f"warning: {problem}")
    if arguments.json:
        print_json(as_json.character(who) if who else as_json.table(view))
        return
    title = outline.heading(who, view) if who else printable(f"The table at {table.title}")
    sections = outline.sheet(who, view, private=True) if who else outline.table(view)
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        print_outline(title, sections, rows(who) if who else [])
    else:
        print(prose.as_text(title, sections), end="")


def log(arguments: Namespace) -> None:
    table = open_table(arguments)
    chosen = arguments.json or _wants_a_recap(arguments)
    if not chosen and (form := _FORMS.get(output_ending(arguments))):
        setattr(arguments, form, True)
    with delivered(arguments, own_files(table.folder.root)):
        _log(table, arguments)


def _wants_a_recap(arguments: Namespace) -> bool:
    return arguments.markdown or arguments.html or arguments.parts or arguments.part is not None


def _log(table: LocalTable, arguments: Namespace) -> None:
    if _wants_a_recap(arguments):
        from fallen_tui.cli.recap import recap

        recap(table, arguments)
        return
    if (arguments.session, arguments.mission) != (None, None):
        raise Refusal("--session and --mission choose a recap, so add --markdown or --html.")
    seat = find_seat(table, arguments.seat)
    lines = tuple(line for line in table.whole_log(seat) if found_in(arguments.search, line.text))
    if arguments.json:
        print_json(as_json.log(lines))
    else:
        print(prose.log_text(lines), end="")


def commands(arguments: Namespace) -> None:
    with delivered(arguments, own_files(table_root(arguments))):
        _commands(arguments.verb)


def _commands(name: str | None) -> None:
    if name:
        verb = VERBS.find(name)
        print(f"{verb.usage}\n\n{verb.summary}\n")
        for parameter in verb.parameters:
            print(f"  {parameter.usage:24} {parameter.kind.hint}")
        print(f"\nexample: {verb.example}")
        return
    for topic, verbs in VERBS.by_topic(VERBS.all()).items():
        print(topic)
        for verb in verbs:
            print(f"  {verb.name:11} {verb.summary}")
    print("\n`fallen commands NAME` describes one.")


def print_outline(title: str, sections: Sequence[Section], track: Sequence[str]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # Everything is a Text object, so that nobody's name is read as markup.
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold dark_orange", no_wrap=True)
    table.add_column(style="bold", max_width=24, overflow="fold")
    table.add_column(overflow="fold")
    for section in sections:
        drawn = [outline.Detail("", row) for row in track if section.id == outline.WOUNDS]
        for index, line in enumerate([*drawn, *section.lines]):
            table.add_row(Text("" if index else section.title), Text(line.label), Text(line.text))
    console = Console()
    console.print(Text(title, style="bold underline"))
    console.print(table)

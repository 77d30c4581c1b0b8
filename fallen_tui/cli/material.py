"""Importing what the GM already has: random tables, creatures or notes."""

import sys
from argparse import Namespace
from pathlib import PurePath

from fallen_tui.campaign.library.bringing import roster_preview
from fallen_tui.campaign.library.material import (
    Material,
    as_notes,
    check_size,
    keeping_notes,
    kinds_of,
    name_from,
    namesakes,
)
from fallen_tui.campaign.library.table_words import tables_preview
from fallen_tui.campaign.subjects import missions
from fallen_tui.catalogue import VERBS
from fallen_tui.cli.arguments import expanded
from fallen_tui.cli.output import print_result
from fallen_tui.engine.arguments import choose
from fallen_tui.engine.binding import by_id
from fallen_tui.engine.command import Command, command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import listed, printable
from fallen_tui.rules.stat_block import read_roster
from fallen_tui.rules.table_text.tables import name_for, read_tables
from fallen_tui.table.local import LocalTable
from fallen_tui.text.spans import RichText, plain


def is_asked_for(arguments: Namespace) -> bool:
    return bool(arguments.kind or arguments.name or arguments.mission or arguments.shared)


def _answer(question: str, arguments: Namespace) -> str | None:
    """Return None where there is nobody to ask."""
    if arguments.file == "-" or not sys.stdin.isatty():
        return None
    print(question, end=" ", flush=True)
    return sys.stdin.readline().strip().lower()


def _kind(text: str, arguments: Namespace) -> Material:
    implied = [Material(arguments.kind)] if arguments.kind else []
    implied += [Material.TABLE] if arguments.name else []
    implied += [Material.NOTES] if arguments.mission or arguments.shared else []
    if len(set(implied)) > 1:
        raise Refusal("--name is for a random table, and --mission and --shared are for notes.")
    first, *others = kinds = implied[:1] or kinds_of(text, PurePath(arguments.file).suffix)
    if not others:
        return first
    doubt = f"It could be {listed((one.label for one in kinds), 'or')}."
    answer = _answer(
        f"{doubt} Is it {listed((f'[{k[0]}]{k[1:]}' for k in kinds), 'or')}?", arguments
    )
    if chosen := next((one for one in Material if answer and one.startswith(answer)), None):
        return chosen
    raise Refusal(f"{doubt} Add {listed((f'--kind {one}' for one in kinds), 'or')}.")


def _confirm(preview: RichText, replaced: list[str], arguments: Namespace) -> None:
    print(printable(plain(preview)), flush=True)
    answer = None if arguments.update else _answer("Keep that? [y]es or [n]o", arguments)
    if answer is None and replaced and not arguments.update:
        raise Refusal(f"Nothing was changed. Add --update to replace {listed(replaced)}.")
    if answer not in (None, "y", "yes"):
        raise Refusal("Nothing was changed.")


def _tables(text: str, view: View, arguments: Namespace) -> Command:
    name = arguments.name or name_for(text, name_from(expanded(arguments.file).name))
    readings, known = read_tables(text, view.content, name), view.content.tables
    replaced = [table.name for table, _ in readings if known.get(table.id, table) != table]
    _confirm(tables_preview(view, readings), replaced, arguments)
    return command("import-tables", text=text, name=name, update=True)


def _creatures(text: str, view: View, arguments: Namespace) -> Command:
    replaced = namesakes(read_roster(text, view.content), view.content)
    _confirm(roster_preview(view, text), replaced, arguments)
    return command("import-creatures", text=text, update=True)


def _notes(text: str, view: View, arguments: Namespace) -> Command:
    word = arguments.mission
    mission = choose(word, missions(view, {}), "mission").value if word else None
    return keeping_notes(as_notes(text), mission, shared=arguments.shared)


def import_material(table: LocalTable, text: str, arguments: Namespace) -> None:
    view = table.view(GM)
    try:
        check_size(text)
        if arguments.add:
            raise Refusal("--add is for a character. Give a second table another --name.")
        ways = {Material.TABLE: _tables, Material.CREATURES: _creatures, Material.NOTES: _notes}
        order = ways[_kind(text, arguments)](text, view, arguments)
        result = table.submit(by_id(VERBS.find(order.verb), order, view), GM)
    except Refusal as error:
        called = "the input" if arguments.file == "-" else arguments.file
        raise Refusal(f"{called}: {error}") from None
    print_result(result)

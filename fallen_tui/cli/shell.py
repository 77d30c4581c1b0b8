"""Playing and reading without a screen: do, show, log and commands."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from fallen_tui.cli.main import complain
from fallen_tui.cli.seating import (
    find_character,
    find_seat,
    open_table,
    paths_in,
    table_root,
    with_ids,
)
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, WATCHER, View
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import printable
from fallen_tui.report import as_json, outline, prose
from fallen_tui.table import Result
from fallen_tui.table.local import LocalTable
from fallen_tui.verbs import all_verbs, by_topic, find_verb
from fallen_tui.verbs.parser import parse


def print_result(result: Result) -> None:
    print(printable(result.message), flush=True)
    for warning in result.warnings:
        complain(f"warning: {warning}")


def _print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def _quoted(word: str) -> str:
    """Put back the quotes that the shell took off."""
    if " " not in word or '"' in word:
        return word
    key, equals, value = word.partition("=")
    return f'{key}="{value}"' if equals and " " not in key else f'"{word}"'


def _piped() -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(sys.stdin.buffer, 1):
        line = raw.decode("utf-8-sig", "replace").strip()
        if line and not line.startswith("#"):
            yield number, line


def do(arguments: Namespace) -> int:
    words: list[str] = arguments.line
    tables: dict[Path, LocalTable] = {}
    if words != ["-"]:
        _do(words[0] if len(words) == 1 else " ".join(map(_quoted, words)), arguments, tables)
        return 0
    status = 0
    for number, line in _piped():
        try:
            _do(line, arguments, tables)
        except Refusal as error:
            complain(f"fallen: line {number}: {error}")
            status = 1
    return status


def _do(line: str, arguments: Namespace, tables: dict[Path, LocalTable]) -> None:
    paths = paths_in(line)
    root = table_root(arguments, *(path[0].strip('"') for path in paths))
    if table := tables.get(root):
        table.refresh()
    else:
        table = tables[root] = LocalTable(root)
    seat = find_seat(table, arguments.seat)
    command = parse(with_ids(line, paths, table), table.view(seat))
    waiting = _prompts(table.view(seat))
    try:
        result = table.submit(command, seat)
    except Refusal as error:
        raise error if root.exists() else Refusal(f"{error} There is no table at {root}.") from None
    if arguments.json:
        _print_json({"message": result.message, "warnings": result.warnings, **result.facts})
        return
    print_result(result)
    # Without a screen, a roll's choices would otherwise go unseen.
    for key, prompt in _prompts(table.view(seat)).items():
        rolled = command.verb == "roll" and result.message.startswith(table.view(seat).name_of(key))
        if seat in (GM, key) and (rolled or prompt != waiting.get(key)):
            print(printable(f"Answer with `choose {key} N`. {prompt.text}"))
            for number, choice in enumerate(prompt.choices, 1):
                print(printable(f"  {number}  {choice.text}"))


def _prompts(view: View) -> dict[str, Prompt]:
    """The choice that each character's roll has left open."""
    return {
        who.id: prompt
        for who in view.game.characters.values()
        for prompt in reversed(who.prompts.values())
        if prompt.from_roll and prompt.choices
    }


def show(arguments: Namespace) -> int:
    table = open_table(arguments, arguments.who)
    seat = find_seat(table, arguments.seat)
    view = table.view(seat)
    who = find_character(table, arguments.who, seat) if arguments.who else None
    for problem in view.problems:
        if who is None or problem.file == f"{who.id}.toml":
            complain(f"warning: {problem}")
    if arguments.json:
        _print_json(as_json.character(who) if who else as_json.table(view))
        return 0
    title = outline.heading(who, view) if who else printable(f"The table at {table.title}")
    sections = outline.sheet(who, view, private=True) if who else outline.table(view)
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        from fallen_tui.cli.colour import print_outline

        print_outline(title, sections, prose.rows(who) if who else [])
    else:
        print(prose.as_text(title, sections), end="")
    return 0


def log(arguments: Namespace) -> int:
    table = open_table(arguments)
    seat = WATCHER if arguments.markdown else find_seat(table, arguments.seat)
    wanted = arguments.search.casefold()
    lines = tuple(line for line in table.whole_log(seat) if wanted in line.text.casefold())
    if arguments.json:
        _print_json(as_json.log(lines))
    elif arguments.markdown:
        print(prose.recap(lines, table.view(seat)), end="")
    else:
        print(prose.log_text(lines), end="")
    return 0


def commands(arguments: Namespace) -> int:
    if arguments.verb:
        verb = find_verb(arguments.verb)
        print(f"{verb.usage}\n\n{verb.summary}\n")
        for parameter in verb.parameters:
            print(f"  {parameter.usage:24} {parameter.kind.hint}")
        print(f"\nexample: {verb.example}")
        return 0
    for topic, verbs in by_topic(all_verbs()).items():
        print(topic)
        for verb in verbs:
            print(f"  {verb.name:11} {verb.summary}")
    print("\n`fallen commands NAME` describes one.")
    return 0

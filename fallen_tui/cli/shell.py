"""Playing and reading without a screen: do, show, log and commands."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from fallen_tui.cli.main import complain
from fallen_tui.cli.seating import as_name, find_character, find_seat, is_path, open_table
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER, View
from fallen_tui.model.text import printable
from fallen_tui.report import as_json, outline, prose
from fallen_tui.table import Result
from fallen_tui.verbs import all_verbs, by_topic, find_verb
from fallen_tui.verbs.parser import parse, split


def print_result(result: Result) -> None:
    print(printable(result.message))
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


def do(arguments: Namespace) -> int:
    words: list[str] = arguments.line
    lines: Iterable[str] = [words[0] if len(words) == 1 else " ".join(map(_quoted, words))]
    if words == ["-"]:
        typed = (raw.decode("utf-8-sig", "replace").strip() for raw in sys.stdin.buffer)
        lines = (line for line in typed if line and not line.startswith("#"))
    table, status = None, 0
    for line in lines:
        try:
            named = (word.text.partition("=")[2] if word.key else word.text for word in split(line))
            paths = [word for word in named if is_path(word) and Path(word).expanduser().is_file()]
            if table is None or paths:
                table = open_table(arguments, *paths, new=True)
            for path in paths:
                line = line.replace(f'"{path}"', path).replace(path, f'"{as_name(path)}"')
            table.refresh()
            seat = find_seat(table, arguments.seat)
            result = table.submit(parse(line, table.view(seat)), seat)
        except Refusal as error:
            complain(f"fallen: {error}" if words != ["-"] else f"fallen: {line[:60]}: {error}")
            status = 1
            continue
        if arguments.json:
            _print_json({"message": result.message, "warnings": result.warnings, **result.facts})
        else:
            print_result(result)
            _print_prompts(table.view(seat), line)
    return status


def _print_prompts(view: View, line: str) -> None:
    """Without a screen, a roll's choices would otherwise go unseen."""
    if not line.lower().lstrip().startswith(("roll ", "keep", "choose ")) or not view.log:
        return
    for who in view.game.characters.values():
        prompts = [p for p in who.prompts.values() if p.from_roll]
        if prompts and view.log[-1].text.startswith(f"{who.name} "):
            print(printable(f"Answer with `choose {who.id} N`. {prompts[0].text}"))
            for number, choice in enumerate(prompts[0].choices, 1):
                print(printable(f"  {number}  {choice.text}"))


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
    else:
        print(
            prose.recap(lines, table.view(seat)) if arguments.markdown else prose.log_text(lines),
            end="",
        )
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

"""Playing without a screen: `fallen do`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from io import TextIOWrapper
from pathlib import Path

from fallen_tui.catalogue import VERBS, parse
from fallen_tui.cli.output import complain, delivered, print_json, print_result
from fallen_tui.cli.seating import (
    find_seat,
    own_files,
    paths_in,
    table_root,
    with_ids,
)
from fallen_tui.engine.arguments import word_for
from fallen_tui.engine.lexer import LONGEST_LINE, check_length, is_wrapped, split
from fallen_tui.export import as_json
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import printable
from fallen_tui.play.subjects import characters
from fallen_tui.play.words.log import last_roll
from fallen_tui.rules.prompts import apart_from_the_roll, next_prompt
from fallen_tui.table.local import LocalTable


def _line(words: list[str]) -> str:
    """Put back the quotes that the shell took off."""
    if len(words) == 1:
        return words[0]
    keys = {parameter.word for parameter in VERBS.find(words[0].split(" ")[0]).parameters}

    def quoted(text: str) -> str:
        grouped = len(text.split()) < 2 or is_wrapped(split(text))
        return text if grouped else f'"{text}"'

    def regrouped(word: str) -> str:
        key, equals, value = word.partition("=")
        return f"{key}={quoted(value)}" if equals and key.lower() in keys else quoted(word)

    return " ".join(map(regrouped, words))


def _piped() -> Iterator[tuple[int, str]]:
    """A line that is over the limit is cut there, and so is never held whole."""
    stream = TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace")
    for number, line in enumerate(iter(partial(stream.readline, LONGEST_LINE + 1), ""), 1):
        whole = line.endswith("\n") or len(line) <= LONGEST_LINE
        if line.strip() and not line.lstrip().startswith("#"):
            yield number, line.strip() if whole else line
        while not whole and line and not line.endswith("\n"):
            line = stream.readline(LONGEST_LINE)
    stream.detach()


def do(arguments: Namespace) -> int:
    with delivered(arguments, own_files(table_root(arguments))):
        return _do_each(arguments)


def _do_each(arguments: Namespace) -> int:
    words: list[str] = arguments.line
    tables: dict[Path, LocalTable] = {}
    if words != ["-"]:
        _do(_line(words), arguments, tables)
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
    check_length(line)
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
        print_json(as_json.result(command.verb, result.message, result.warnings, result.facts))
        return
    print_result(result)
    # Without a screen, a roll's choices would otherwise go unseen.
    last = last_roll(table.view(seat))
    for key, prompt in _prompts(table.view(seat)).items():
        rolled = "band" in result.facts and last and key in last.about[:1]
        if seat in (GM, key) and (rolled or prompt != waiting.get(key)):
            team = list(characters(table.view(seat), {}))
            word = word_for(next(pick for pick in team if pick.id == key), team)
            print(printable(f"Answer with `choose {word} N`. {prompt.text}"))
            for number, choice in enumerate(prompt.choices, 1):
                print(printable(f"  {number}  {choice.text}"))


def _prompts(view: View) -> dict[str, Prompt]:
    """Return the choice that each character's roll has left open."""
    team = view.game.characters.values()
    waiting = {who.id: next_prompt(who, apart_from_the_roll(who)) for who in team}
    return {key: prompt for key, prompt in waiting.items() if prompt and prompt.choices}

"""Printing results, warnings and JSON, and sending what is printed to a file."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path

from fallen_tui.engine.command import Result
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import printable


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_result(result: Result) -> None:
    print(printable(result.message), flush=True)
    for warning in result.warnings:
        complain(f"warning: {warning}")


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def check_output(path: Path, arguments: Namespace, own: Iterable[Path]) -> None:
    """`own` are the table's files, which even --force does not replace."""
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise Refusal(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.exists() and any(file.exists() and path.samefile(file) for file in own):
        raise Refusal(f"{path} is one of the table's own files. Write the copy somewhere else.")
    if path.exists() and not arguments.force:
        raise Refusal(f"{path} exists. Add --force to replace it.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise Refusal(f"Cannot write {path}: permission is denied.")


@contextmanager
def delivered(arguments: Namespace, own: Iterable[Path] = ()) -> Iterator[None]:
    """With -o, what is printed goes to that file as UTF-8, unless it ends in a refusal."""
    path: Path | None = arguments.output
    if path is None or str(path) == "-":
        yield
        return
    check_output(path, arguments, own)
    raw = BytesIO()
    with redirect_stdout(TextIOWrapper(raw, "utf-8", "replace", write_through=True)) as printed:
        yield
    printed.flush()
    path.write_bytes(raw.getvalue())
    print(printable(f"Wrote {path}."))


def output_ending(arguments: Namespace) -> str:
    return arguments.output.suffix.lower() if arguments.output else ""

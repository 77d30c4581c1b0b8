"""Printing results, warnings and JSON."""

import json
import sys

from fallen_tui.engine.command import Result
from fallen_tui.model.text import printable


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr)


def print_result(result: Result) -> None:
    print(printable(result.message), flush=True)
    for warning in result.warnings:
        complain(f"warning: {warning}")


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)

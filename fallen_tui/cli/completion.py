"""Tab completion: the code that a shell loads, and the answers when it asks."""

import sys
from argparse import Action, ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any

from argcomplete.completers import BaseCompleter
from argcomplete.finders import CompletionFinder
from argcomplete.shell_integration import shellcode

from fallen_tui.cli.arguments import expanded
from fallen_tui.cli.output import delivered
from fallen_tui.model.errors import Refusal


def answer(parser: ArgumentParser) -> None:
    CompletionFinder()(parser, always_complete_options=False, default_completer=_Words())


class _Words(BaseCompleter):
    def __call__(self, *, prefix: str, action: Action, parsed_args: Namespace, **_: Any) -> Any:
        try:
            # Without descriptions, zsh would repeat the argument's help beside each word.
            return dict.fromkeys(_offered(prefix, action, parsed_args), "")
        except (Refusal, OSError):
            return {}


def _offered(prefix: str, action: Action, typed: Namespace) -> Iterable[str]:
    if action.dest in ("table", "file", "files", "output"):
        return _paths(prefix, folders_only=action.dest == "table")
    names_someone = action.dest in ("who", "seat", "seating", "remove", "free")
    if not names_someone and action.dest not in ("verb", "line", "playbook", "backed_up"):
        return []
    from fallen_tui.cli.completion_words import from_the_game

    return from_the_game(prefix, action, typed) or (_paths(prefix) if names_someone else [])


def _paths(prefix: str, *, folders_only: bool = False) -> list[str]:
    """The library's own completer of paths runs bash, which not every system has."""
    start = prefix[: max(prefix.rfind("/"), prefix.rfind("\\")) + 1]
    return [
        f"{start}{path.name}{'/' if path.is_dir() else ''}"
        for path in sorted(expanded(start).iterdir())
        if (path.is_dir() or not folders_only) and not path.name.startswith(".")
    ]


def script(arguments: Namespace) -> None:
    with delivered(arguments):
        # It is written as bytes, since bash on Windows would choke on that system's line endings.
        sys.stdout.buffer.write(shellcode(["fallen"], shell=arguments.shell).encode())

"""Tab completion: the answers when a shell asks."""

from argparse import Action, ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any

from argcomplete.completers import BaseCompleter
from argcomplete.finders import CompletionFinder

from fallen_tui.catalogue import VERBS, complete
from fallen_tui.cli.arguments import expanded
from fallen_tui.cli.seating import find_seat, open_table
from fallen_tui.model.errors import Refusal


def answer(parser: ArgumentParser) -> None:
    """Tell the shell what could come next, and exit."""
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
    if action.dest == "verb":
        return [verb.name for verb in VERBS.all()]
    if action.metavar == "WHO":
        return _from_the_table(prefix, action, typed) or _paths(prefix)
    if action.dest in ("line", "playbook", "backed_up"):
        return _from_the_table(prefix, action, typed)
    return []


def _from_the_table(prefix: str, action: Action, typed: Namespace) -> list[str]:
    table = open_table(typed, new=True)
    view = table.view(find_seat(table, typed.seat))
    if action.dest == "line":
        # The command may be several arguments, or one in quotes whose start must be kept.
        earlier = "".join(f"{word} " for word in typed.line or [])
        found = complete(earlier + prefix, view)
        return [found.stem.removeprefix(earlier) + word for word in found.words]
    playbook = action.dest == "playbook" or getattr(typed, "blank", False)
    ids = view.content.playbooks if playbook else view.game.characters
    return [key for key in ids if key.startswith(prefix)]


def _paths(prefix: str, *, folders_only: bool = False) -> list[str]:
    """The library's own completer of paths runs bash, which not every system has."""
    start = prefix[: max(prefix.rfind("/"), prefix.rfind("\\")) + 1]
    return [
        f"{start}{path.name}{'/' if path.is_dir() else ''}"
        for path in sorted(expanded(start).iterdir())
        if (path.is_dir() or not folders_only) and not path.name.startswith(".")
    ]

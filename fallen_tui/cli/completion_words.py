"""Tab completion's words from the game, which is slow to load and so is not loaded for the rest."""

from argparse import Action, Namespace

from fallen_tui.catalogue import VERBS, complete
from fallen_tui.cli.seating import find_seat, open_table


def from_the_game(prefix: str, action: Action, typed: Namespace) -> list[str]:
    if action.dest == "verb":
        return [verb.name for verb in VERBS.all()]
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

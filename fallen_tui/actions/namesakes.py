"""Taking a name that something else has is allowed, and never silent."""

from collections.abc import Iterable

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.play import Play
from fallen_tui.model.foe import Foe
from fallen_tui.model.text import same_name


def warn_if_taken(play: Play, name: str, picks: Iterable[Pick], own_id: str) -> None:
    """`picks` are from the seat's view, and `own_id` is the id of what is taking the name."""
    for pick in picks:
        names = (pick.name,) if isinstance(pick.value, Foe) else (pick.name, *pick.aliases)
        if pick.id != own_id and any(same_name(name, one) for one in names):
            play.warn(
                f"The name {name} was in use already, so there are now two. "
                f"In a typed command, this one is @{own_id} and the other is @{pick.id}."
            )
            return

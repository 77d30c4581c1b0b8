"""Starting a flow on a thing at the table, so that it can be replayed on a later view."""

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeVar

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item

P = ParamSpec("P")
T = TypeVar("T")


def about(
    begin: Callable[Concatenate[View, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> Callable[[View], T]:
    """Each character, foe, marker or carried item is looked up afresh in the view that is given."""
    call: Callable[..., T] = begin
    return lambda view: call(view, *(_as_it_is(view, one) for one in args), **kwargs)


def _as_it_is(view: View, thing: object) -> object:
    fight, who = view.encounter, view.game.characters.get(view.seat)
    known: Mapping[str, Any]
    if isinstance(thing, Character):
        known = view.game.characters
    elif isinstance(thing, Foe | Marker):
        known = {**fight.foes, **fight.markers} if fight else {}
    elif isinstance(thing, Item):
        known = who.gear if who else {}
    else:
        return thing
    if thing.id not in known:
        raise Refusal(f"{thing.name} is no longer there.")
    return known[thing.id]

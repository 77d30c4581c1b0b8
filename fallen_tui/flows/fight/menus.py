"""What the GM's menus are made with."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from fallen_tui.flows import hurting
from fallen_tui.flows.asking import Branch, Label, keyed
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.terms import Damage

P = ParamSpec("P")


def later(flow: Callable[Concatenate[View, P], Flow], /, *args: P.args, **kwargs: P.kwargs) -> Send:
    """An ending that goes on to another flow, which is not begun unless it is chosen."""
    return Send(None, then=lambda view, _: flow(view, *args, **kwargs))


def applying(*options: tuple[object, Label, Send | Flow]) -> list[Branch]:
    """Those whose first part is true."""
    return [(label, ending) for applies, label, ending in options if applies]


def hurts(who: Character | Foe) -> list[Branch]:
    whom = "it" if isinstance(who, Foe) else "them"
    return [
        (keyed(f"Deal {kind.label} to {whom}", kind.label), later(hurting.damage, who, kind))
        for kind in Damage
    ]

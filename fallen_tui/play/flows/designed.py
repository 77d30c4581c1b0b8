"""The verbs that have a page of their own, which opens in place of their form."""

from collections.abc import Callable

from fallen_tui.engine.asking import menu
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.play.flows.fight.standing_in import in_their_seat
from fallen_tui.play.flows.sheet.advancing import advance, mutate
from fallen_tui.play.flows.sheet.extra_boxes import extra_boxes
from fallen_tui.rules.roster import serving

PAGES: dict[str, Callable[[View], Flow]] = {
    "advance": advance,
    "mutate": mutate,
    "boxes": extra_boxes,
}


def page_for(view: View, page: Callable[[View], Flow]) -> Flow:
    """The GM is asked whose it is."""
    if view.seat != GM:
        return (yield from page(view))
    if not (team := [(who.name, who) for who in serving(view.game)]):
        raise Refusal("There is no character at the table.")
    who = yield from menu("For whom?", team)
    return (yield from in_their_seat(view, who, page)) if who else None

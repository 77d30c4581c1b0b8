"""Buying gear with credits and rating."""

from typing import Annotated

from fallen_tui.actions.counters import adjust
from fallen_tui.commands.arguments import number, one_of
from fallen_tui.commands.content_lists import catalogue
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Carried, Who
from fallen_tui.commands.verb import verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted
from fallen_tui.rules import creation, quartermaster
from fallen_tui.rules.load import burdens
from fallen_tui.rules.review import is_lent

Price = Annotated[int, number(0, 999_999, "credits, in place of the usual price")]


def _warn_if_away(play: Play) -> None:
    for notice in quartermaster.closed(play.game):
        play.warn(notice)


@verb("buy ash shotgun")
def buy(
    play: Play,
    who: Who,
    item: Annotated[Item, one_of("ITEM", "item", catalogue)],
    *,
    price: Price | None = None,
) -> None:
    """Buy an item from the quartermaster, with credits and the team's rating."""
    if price is None and not item.price:
        raise Refusal(f"The {item.name} is not for sale. If the GM names a price, add price=N.")
    cost = item.price if price is None else price
    _warn_if_away(play)
    play.warn(*quartermaster.obstacles(play.game, who, item, cost))
    paid = min(cost, who.credits)
    who.credits -= paid
    creation.issue(who, item)
    bill = counted(cost, "credit") if paid == cost else f"{paid} of its {cost} credits"
    play.say(f"{who.name} buys the {item.name} for {bill}, and has {who.credits or 'none'} left.")
    play.warn(*burdens(who))


@verb("sell ash pistol")
def sell(play: Play, who: Who, item: Carried, *, price: Price | None = None) -> None:
    """Sell an item to the quartermaster, for half its price."""
    offer = quartermaster.offer_for(item, play.content)
    if price is None and not offer:
        why = "is only lent" if is_lent(item) else "has no price"
        raise Refusal(f"The {item.name} {why}. If the GM names a price, add price=N.")
    _warn_if_away(play)
    del who.gear[item.id]
    play.say(f"{who.name} sells the {item.name}.")
    if paid := offer if price is None else price:
        adjust(play, who, "credits", paid)

"""Buying and selling gear."""

from collections.abc import Iterator

from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.command import Result
from fallen_tui.flows.asking import branch, form, menu, search, send
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted
from fallen_tui.rules import quartermaster as rules
from fallen_tui.seats.sitter import sitter
from fallen_tui.words.campaign.team import means
from fallen_tui.words.phrases import item_summary
from fallen_tui.words.roles import MUTED, WARY
from fallen_tui.words.spans import spaced


def quartermaster(view: View, result: Result | None = None) -> Flow:
    """It comes back after each bargain."""
    who = sitter(view)
    branches = [("Buy…", _buy(view, who))]
    if offers := list(_offers(view, who)):
        branches.append(("Sell…", _sell(who, offers)))
    news = (result.message if result else "", MUTED)
    notices = ((notice, WARY) for notice in rules.closed(view.game))
    text = spaced([f"{who.name} has {means(view, who)}.", *notices, news], "\n")
    return branch("The quartermaster", branches, text)


_BACK = Send(None, then=quartermaster)


def _stock(view: View, who: Character) -> Iterator[Pick]:
    """What can be had comes first."""
    rating = rules.rating_for(view.game, who)

    def reach(item: Item) -> tuple[bool, bool]:
        return item.rating > rating, item.price > who.credits

    for item in sorted(rules.stock(view.content), key=reach):
        barred, dear = reach(item)
        catch = f"needs rating {item.rating}" if barred else "too dear" if dear else ""
        parts = counted(item.price, "credit"), catch, item_summary(item, view) or item.notes
        yield Pick(item.id, item.name, item, " · ".join(filter(None, parts)))


def _buy(view: View, who: Character) -> Flow:
    title = f"Buy, with {counted(who.credits, 'credit')}"
    if (pick := (yield from search(title, _stock(view, who)))) is None:
        return _BACK
    item: Item = pick.value
    obstacles = rules.obstacles(view.game, who, item, item.price)
    buying = send("buy", quartermaster, who=who.id, item=item.id)
    haggling = form("buy", {"price": item.price}, quartermaster, who=who.id, item=item.id)
    ways = [
        *[("Leave it", _BACK)] * bool(obstacles),
        (f"Buy it {'anyway, if the GM agrees' if obstacles else f'for {item.price}'}", buying),
        ("Pay a price that the GM names…", haggling),
    ]
    text = [item_summary(item, view), (item.notes, MUTED), *((one, WARY) for one in obstacles)]
    return (yield from menu(item.name, ways, spaced(text, "\n"))) or _BACK


def _offers(view: View, who: Character) -> Iterator[Pick]:
    for item in who.gear.values():
        if offer := rules.offer_for(item, view.content):
            yield Pick(item.id, item.name, item, f"for {counted(offer, 'credit')}")


def _sell(who: Character, offers: list[Pick]) -> Flow:
    pick = yield from search("Sell", offers)
    return send("sell", quartermaster, who=who.id, item=pick.id) if pick else _BACK

"""Downtime step by step, and buying and selling gear."""

from collections.abc import Iterator
from itertools import takewhile

from fallen_tui.campaign.downtime.words import downtime_left, means
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import (
    Then,
    branch,
    checklist,
    followed_by,
    form,
    menu,
    search,
    send,
    tell,
    ticked,
)
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow, Option, Send, Start
from fallen_tui.model.character import Character
from fallen_tui.model.game import View, sitter
from fallen_tui.model.gear import Item
from fallen_tui.model.text import counted
from fallen_tui.play.flows.designed import PAGES
from fallen_tui.play.flows.sheet.moves import make
from fallen_tui.play.words.phrases import item_summary, move_heading
from fallen_tui.play.words.track import rows_with_legend
from fallen_tui.rules import review as rules
from fallen_tui.rules.campaign import phase_of
from fallen_tui.rules.hx import XP_PER_ADVANCE, loyalty_steps
from fallen_tui.rules.review import downtime_moves, moves_left, moves_made
from fallen_tui.text.spans import MUTED, WARY, spaced

_ADVICE = "Take the steps that the GM allows. Each can be undone."


def downtime(view: View, news: str = _ADVICE) -> Flow:
    who = sitter(view)
    steps, done = loyalty_steps(who, view.game.campaign), _taken(view, who)
    opening = "a step is open to you" if steps else "no step is open this mission"
    labels = {
        "downtime": "Rest: clear healing boxes, modifiers and passing tags",
        "hospital": "Hospital: heal every wound, and lift one Disability",
        "workshop": "Repairs: the suit, and Broken or Jammed gear",
        "boxes": "Extra boxes: a Downtime box, one-use Stress boxes",
        "restock": "Restock Ammo, Resources and uses; turn in Salvage",
        "advance": f"Advance, for {XP_PER_ADVANCE} XP (you have {who.xp})",
        "loyalty": f"Loyalty: {opening}",
        "moves": f"Downtime Moves: {downtime_left(view, who)}",
        "buy": f"Quartermaster: buy and sell gear (you have {counted(who.credits, 'credit')})",
    }
    if who.private is None:  # the GM is standing in
        del labels["loyalty"]
    options = [(verb in done, label, verb) for verb, label in labels.items()]
    text = spaced([*rows_with_legend(who, "Your wounds: "), (news, MUTED)], "\n")
    verb = yield from checklist("Downtime", options, text)
    if verb is None:
        return None

    def again(view: View, result: Result | None) -> Flow:
        return downtime(view, result.message if result else news)

    pages: dict[str, Start] = {"moves": downtime_move, "buy": quartermaster, **PAGES}
    if verb in pages:
        return (yield from followed_by(pages[verb](view), again))
    if verb == "loyalty":
        step = yield from _loyalty(who, steps, again)
        return step or Send(None, then=lambda view, _: again(view, None))
    # A step has a form only if there is something to choose.
    disabilities = len(who.track.disabilities())
    asks = {"hospital": disabilities > 1, "restock": who.salvage}
    return form(verb, None, again, who=who.id) if asks.get(verb) else send(verb, again, who=who.id)


def downtime_move(view: View) -> Flow:
    who = sitter(view)
    made = moves_made(view.game, who)
    options = [
        (Option("", ticked(one.id in made, move_heading(one)), one.in_short, about=one.text), one)
        for one in downtime_moves(view, who)
    ]
    over = "" if moves_left(view.game, who) else "Another needs the GM's leave."
    move = yield from menu(f"Downtime Moves: {downtime_left(view, who)}", options, (over, WARY))
    return (yield from make(view, move.id)) if move else None


def _taken(view: View, who: Character) -> set[str]:
    """Read the steps since the last fight or mission from the log, so that undo unticks one."""
    now = view.game.campaign.mission, phase_of(view.game)
    standing = (one for one in reversed(view.log) if one.phase and not one.undone)
    recent = takewhile(lambda line: (line.mission, line.phase) == now, standing)
    done = {line.verb for line in recent if line.about[:1] == (who.id,)} - {"loyalty"}
    if not moves_left(view.game, who):
        done.add("moves")
    changes, mission = who.private.history if who.private else [], view.game.campaign.mission
    return done | {"loyalty" for change in changes if change.mission == mission}


def _loyalty(who: Character, steps: list[int], then: Then) -> Flow:
    if not steps:
        why = "A step needs the team's Hope or your own Despair, and there is one a mission."
        return (yield from tell(why))
    ways = {-1: "Down 1, for the team's Hope", 1: "Up 1, for your own Despair"}
    options = [
        (ways[by], form("loyalty", None, then, only="why", who=who.id, change=by, downtime=True))
        for by in steps
    ]
    return (yield from menu("Loyalty", options, "The choice is yours alone."))


def quartermaster(view: View, result: Result | None = None) -> Flow:
    who = sitter(view)
    branches = [("Buy…", _buy(view, who))]
    if offers := list(_offers(view, who)):
        branches.append(("Sell…", _sell(who, offers)))
    news = (result.message if result else "", MUTED)
    notices = ((notice, WARY) for notice in rules.closed(view.game))
    text = spaced([f"{who.name} has {means(view, who)}.", *notices, news], "\n")
    return branch("The quartermaster", branches, text)


_BACK = Send(None, then=quartermaster)


def _stock(view: View, who: Character) -> Iterator[Candidate]:
    rating = rules.rating_for(view.game, who)

    def reach(item: Item) -> tuple[bool, bool]:
        return item.rating > rating, item.price > who.credits

    for item in sorted(rules.stock(view.content), key=reach):
        barred, dear = reach(item)
        catch = f"needs rating {item.rating}" if barred else "too dear" if dear else ""
        parts = counted(item.price, "credit"), catch, item_summary(item, view) or item.notes
        yield Candidate(item.id, item.name, item, " · ".join(filter(None, parts)))


def _buy(view: View, who: Character) -> Flow:
    title = f"Buy, with {counted(who.credits, 'credit')}"
    if (pick := (yield from search(title, _stock(view, who)))) is None:
        return _BACK
    item: Item = pick.value
    obstacles = rules.obstacles(view.game, who, item, item.price)
    buying = send("buy", quartermaster, who=who.id, item=item.id)
    haggling = form("buy", {"price": item.price}, quartermaster, who=who.id, item=item.id)
    ways = [
        *([("Leave it", _BACK)] if obstacles else []),
        (f"Buy it {'anyway, if the GM agrees' if obstacles else f'for {item.price}'}", buying),
        ("Pay a price that the GM names…", haggling),
    ]
    text = [item_summary(item, view), (item.notes, MUTED), *((one, WARY) for one in obstacles)]
    return (yield from menu(item.name, ways, spaced(text, "\n"))) or _BACK


def _offers(view: View, who: Character) -> Iterator[Candidate]:
    for item in who.gear.values():
        if offer := rules.offer_for(item, view.content):
            yield Candidate(item.id, item.name, item, f"for {counted(offer, 'credit')}")


def _sell(who: Character, offers: list[Candidate]) -> Flow:
    if (pick := (yield from search("Sell", offers))) is None:
        return _BACK
    selling = send("sell", quartermaster, who=who.id, item=pick.id)
    ways = [("Keep it", _BACK), (f"Sell it {pick.hint}", selling)]
    return (yield from menu(f"Sell the {pick.name}?", ways)) or _BACK

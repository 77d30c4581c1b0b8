"""The flows that a page can begin, each under the name that it has in an address."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from fallen_tui.battlefields.actions import token_actions
from fallen_tui.battlefields.controls import controls_for
from fallen_tui.campaign import waiting
from fallen_tui.campaign.book import CHAPTERS
from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.campaign.roster.creation import create
from fallen_tui.campaign.roster.flows import own_place
from fallen_tui.campaign.search import search_flow
from fallen_tui.catalogue import VERBS, parse
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import (
    Then,
    branch,
    ending,
    form,
    menu,
    read,
    report,
    search,
    send,
    write,
)
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow, Send, Start
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER, View, sitter
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import Row
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.designed import PAGES
from fallen_tui.play.flows.mending import mend
from fallen_tui.play.flows.miasma import harvest
from fallen_tui.play.flows.sheet import choices, conditions, gear, moves, offers, story
from fallen_tui.play.flows.sheet.offers import Offer, foe_offer
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.play.words.phrases import with_origin
from fallen_tui.play.words.sheet.gear import item_rows, supply_rows
from fallen_tui.play.words.track import mark_span
from fallen_tui.rules import track
from fallen_tui.rules.roster import party
from fallen_tui.text.edits import verb_title
from fallen_tui.web.address import Address

T = TypeVar("T")
SEARCH = "search"  # the one flow whose view holds the whole log
TYPED = "command"


def start_of(address: Address) -> Start:
    if address.seat == WATCHER:
        if address.flow == "create":
            return create
    elif address.flow in _ALONE | _ABOUT:
        return partial(_begin, address)
    raise Refusal("There is no such action.")


def _begin(address: Address, view: View) -> Flow:
    if view.seat not in view.game.characters:
        raise Refusal("That character is no longer at the table.")
    alone = _ALONE.get(address.flow)
    return alone(view) if alone else _ABOUT[address.flow](view, address.subject)


def _found(things: Iterable[T]) -> T:
    """The page that offered it may be older than its going."""
    for thing in things:
        return thing
    raise Refusal("That is no longer there.")


def _offered(offer: Offer) -> Flow:
    return branch(offer.title, offer.branches, offer.text)


def _waiting(view: View, key: str) -> Flow:
    """A link to the list never acts, even if by now only one thing is left in it."""
    return waiting.see_to(view, key) if key else waiting.list_all(view)


def _box(view: View) -> Flow:
    who, cells = sitter(view), track.cells(sitter(view).track)
    options = []
    for box in track.boxes(who):
        name, marked = box.label[0].upper() + box.label[1:], [r for r in Row if (box, r) in cells]
        for row in marked or Row:
            held = [": ", mark_span(cells[box, row])] if marked else []
            options.append(([f"{name}, {row.name.lower()} row", *held], (box, row)))
    spot = yield from menu("Which box?", options, "Treat it, trade it or correct it by hand.")
    return (yield from _offered(offers.for_box(view, *spot))) if spot else None


def _trait(view: View) -> Flow:
    ways = [(trait.label, _offered(offers.for_trait(view, trait))) for trait in Trait]
    return branch("Which trait?", ways)


def _roll(view: View, key: str) -> Flow:
    return moves.roll(view, _found(trait for trait in Trait if trait == key))


def _gear(view: View, key: str) -> Flow:
    who = sitter(view)
    entry = _found(one for one in (*item_rows(view, who), *supply_rows(who)) if one.key == key)
    return _offered(offers.for_gear(view, entry.value))


def _teammate(view: View, key: str) -> Flow:
    return _offered(
        offers.for_teammate(view, _found(o for o in party(view) if o.id == key != view.seat))
    )


def _foe(view: View, key: str) -> Flow:
    foes = view.encounter.foes.values() if view.encounter else ()
    return _offered(foe_offer(view, _found(foe for foe in foes if foe.id == key)))


def _topic(view: View, topic: str) -> Flow:
    name, _, key = topic.partition("/")
    chapter = _found(one for one in CHAPTERS.values() if one.id == name)
    return chapter.open(view, key)


def _glossary(view: View) -> Flow:
    rules = sorted(view.content.tags.values(), key=lambda rule: rule.name.lower())
    picks = (Candidate(rule.id, rule.name, rule, aliases=tuple(rule.aliases)) for rule in rules)
    if pick := (yield from search("Look up a term", picks)):
        yield from read(pick.name, with_origin(pick.value))
    return None


def _after(verb: Verb) -> Then:
    def then(view: View, _: Result | None) -> Flow:
        return choices.after_typed(view, verb)

    return report(verb.name.capitalize()) if verb.asks else then


def _any_action(view: View) -> Flow:
    verbs = (verb for verb in VERBS.offered(view) if not verb.seats)
    picks = (Candidate(v.name, verb_title(v.name), v, v.summary) for v in verbs)
    if (pick := (yield from search("All actions", picks))) is None:
        return None
    verb = pick.value
    if page := PAGES.get(verb.name):
        return (yield from page(view))
    own = {p.name: view.seat for p in verb.parameters if p.required and p.name == "who"}
    return form(verb.name, own, _after(verb))


def _typed(view: View) -> Flow:
    line = yield from write("Type a command", "Such as: harm 2, roll calm +1, or roll 2d6-1.")
    if line is None:
        return None
    order = parse(line, view)
    return Send(order, then=_after(VERBS.find(order.verb)), typed=True)


_ALONE: dict[str, Start] = {
    "harm": lambda view: hurting.damage(view, sitter(view), Damage.HARM),
    "stress": lambda view: hurting.damage(view, sitter(view), Damage.STRESS),
    "heal": lambda view: hurting.treat(view, sitter(view)),
    "roll": moves.pick_and_roll,
    "dice": lambda _: ending(form("throw", {"expression": "2d6"}, only="expression dice")),
    "undo": lambda _: ending(send("undo")),
    "redo": lambda _: ending(send("redo")),
    "box": _box,
    "traits": _trait,
    "add-condition": conditions.add,
    "forward": conditions.forward_from_list,
    "add-move": moves.add,
    "add-item": gear.add,
    "add-story": story.add,
    "notes": lambda view: story.edit(view, "notes:"),
    "team-steps": team_steps,
    "downtime": downtime,
    "roster": own_place,
    "closer": lambda view: controls_for(view, view.seat).step(closer=True),
    "away": lambda view: controls_for(view, view.seat).step(closer=False),
    "go": lambda view: controls_for(view, view.seat).go(),
    "tools": lambda view: controls_for(view, view.seat).offer(),
    "field": lambda view: token_actions(view, view.seat),
    "harvest": harvest,
    "anything": lambda view: waiting.choose(view, None),
    SEARCH: partial(search_flow, go_there=True),
    "glossary": _glossary,
    "actions": _any_action,
    TYPED: _typed,
}
_ABOUT: dict[str, Callable[[View, str], Flow]] = {
    "waiting": _waiting,
    "trait": _roll,
    "make": moves.make,
    "move": lambda view, key: _offered(offers.for_move(view, key)),
    "condition": lambda view, key: _offered(offers.for_condition(view, key)),
    "gear": _gear,
    "story": lambda view, key: _offered(offers.for_story(view, key, unmasked=False)),
    "private": lambda view, key: _offered(offers.for_story(view, key, unmasked=True)),
    "teammate": _teammate,
    "foe": _foe,
    "topic": _topic,
    "mend": mend,
    "place": lambda view, key: controls_for(view, view.seat).go_to(key),
}

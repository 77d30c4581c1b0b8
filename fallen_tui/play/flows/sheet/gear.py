"""Counting, changing and handling what is carried: an item, or a supply by its name."""

from collections.abc import Iterator
from functools import partial

from fallen_tui.engine.asking import Branch, branch, ending, form, search, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.game import View, sitter
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.play.content_lists import catalogue
from fallen_tui.play.flows.sheet.choices import target_for
from fallen_tui.play.words.sheet.forecast import offered
from fallen_tui.rules.matching import use_of
from fallen_tui.rules.roster import teammates
from fallen_tui.text.spans import MUTED


def count(view: View, carried: Item | str, by: int) -> Flow:
    if isinstance(carried, Item):
        return ending(send("uses", who=view.seat, item=carried.id, change=by))
    return ending(send("gain", who=view.seat, what=carried, change=by))


def edit(view: View, carried: Item | str) -> Flow:
    who = sitter(view)
    if not isinstance(carried, Item):
        return ending(form("set", who=who.id, field=carried))
    return ending(form("refit", who=who.id, item=carried.id))


def add(view: View) -> Flow:
    pick = yield from search("Add an item", catalogue(view, {}), free="as an item of your own")
    if pick and pick.value:
        return send("gear", who=view.seat, name=pick.id)
    return pick and form("gear", {"name": pick.name}, who=view.seat)


def drop(view: View, carried: Item | str) -> Flow:
    return ending(
        send("discard", who=view.seat, item=carried.id) if isinstance(carried, Item) else None
    )


def handle(view: View, carried: Item | str) -> Flow:
    if not isinstance(carried, Item):
        return form("gain", {"what": carried}, who=view.seat)
    branches = [*uses(view, carried), *_handling(view, carried)]
    return (yield from branch(carried.name, branches, (carried.notes, MUTED)))


def uses(view: View, item: Item) -> Iterator[Branch]:
    if effect := use_of(item, view.content):
        yield offered(view, sitter(view), effect, "Use it"), _use(view, item, effect)
    if item.is_medkit:
        yield "Turn 1 Resource into Drugs", send("drugs", who=view.seat)


def _use(view: View, item: Item, effect: Choice) -> Flow:
    at = yield from target_for(view, effect)
    return None if at is None else send("use", who=view.seat, move=item.id, at=at)


def _handling(view: View, item: Item) -> Iterator[Branch]:
    who, on_it = view.seat, partial(send, who=view.seat, item=item.id)
    stowing, stowed = ("Take it out", "no") if item.stowed else ("Stow it", "yes")
    yield stowing, on_it("refit", stowed=stowed)
    for fault in ("jammed", "broken"):
        if not item.has(fault):
            yield f"It is {fault.title()}", on_it("refit", tags=",".join([*item.tags, fault]))
    if item.has("jammed", "broken"):
        yield "It works again", on_it("repair")
    if view.encounter:
        yield "Set it as a device, where you stand", send("device", who=who, name=item.id)
    for one in teammates(view):
        yield f"Hand it to {one.name}", on_it("discard", to=one.id)

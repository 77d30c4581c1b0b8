"""Fronts, and what the GM does with each part of one."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    go_to,
    new_topic,
)
from fallen_tui.campaign.clock_rows import key_of
from fallen_tui.campaign.fronts.page import front_page
from fallen_tui.campaign.fronts.words import front_lines, part_name
from fallen_tui.campaign.page import edit_first, edit_line, then_open
from fallen_tui.campaign.subjects import ready_fronts
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, later, search, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import DRIVE, EVERYTHING, Front, Part, Stake, Threat, is_known, parts_of
from fallen_tui.model.game import GM, View
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.text.spans import MUTED, Entry, RichText

_WHAT_A_FRONT_IS = (
    "A Front is a danger that moves on while the team is busy elsewhere. It has a drive, a few "
    "threats, clocks that say what happens next, and questions that only play can answer. The "
    "players see each part only when you reveal it."
)


def _topics(view: View) -> Iterator[Entry]:
    for front in view.game.fronts.values():
        yield Entry(front.id, front.name, "secret" if front.hidden else "")
    if view.seat == GM:
        yield new_topic("New Front…")


def _article(view: View, key: str) -> Article:
    if (front := view.game.fronts.get(key)) and view.seat == GM:
        return front_page(view, front)
    if front:
        return Article(front.name, list(front_lines(view, front)))
    return Article("A new Front", [Paragraph("", _WHAT_A_FRONT_IS)])


def _actions(view: View, key: str) -> Flow:
    if view.seat != GM:
        return ending(None)
    if key == NEW:
        return _new(view)
    front = view.game.fronts[key]
    return branch(front.name, _branches(view, front))


def _new(view: View) -> Flow:
    own = Candidate("own", "Start from nothing…", "own", "Name it, and then fill it in.")
    picks = [*ready_fronts(view, {}), own]
    pick = yield from search("A new Front", picks, free="as a Front of your own")
    if pick and isinstance(pick.value, Front):
        return send("front", go_to("fronts"), from_=pick.id)
    if pick and pick.value is None:
        return send("front", then_open("fronts"), name=pick.name)
    naming = edit_line("A new Front", "", "What is it called?", "front", "name")
    return pick and evolve(naming, then=then_open("fronts"))


def _branches(view: View, front: Front) -> Iterator[Branch]:
    """The clocks come last, so that adding one moves no other row."""
    yield edit_first("fronts", front.id)
    yield "Reveal or hide a part of it…", _reveal(view, front)
    yield "Delete it", send("delete-front", front=front.id)
    for clock in front.clocks.values():
        label = ["Clock ", clock_box(clock), f" {clock.name}…"]
        yield label, later(open_entry, f"clock:{key_of(view, clock)}")


def _label(view: View, part: Part) -> RichText:
    if isinstance(part, Front):
        return [("Drive: ", MUTED), part.drive]
    kinds = {Threat: "Threat", Stake: "Stake", Clock: "Clock"}
    kind = next((word for cls, word in kinds.items() if isinstance(part, cls)), "Cast")
    return [(f"{kind}: ", MUTED), part_name(view, part)]


def _reveal(view: View, front: Front) -> Flow:
    key = front.id
    whole = "Reveal only its name" if front.hidden else "Hide the whole Front again"
    ways: list[Branch] = [
        ("Leave it as it is", Send(None)),
        (whole, send("disclose", front=key, hide=not front.hidden)),
        ("Reveal all of it", send("disclose", front=key, part=EVERYTHING)),
    ]
    for name, part in parts_of(front).items():
        if name == DRIVE and not front.drive:
            continue
        known = is_known(front, part)
        flip = send("disclose", front=key, part=name, hide=known)
        ways.append((["Hide   " if known else "Reveal ", _label(view, part)], flip))
    return branch(front.name, ways, "Revealing a part also tells the players the Front's name.")


FRONTS = Chapter("fronts", "Fronts", _topics, _article, _actions)

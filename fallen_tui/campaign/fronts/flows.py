"""Fronts, and what the GM does with each part of one."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import (
    NEW,
    Article,
    Chapter,
    Paragraph,
    edit_text,
    go_to,
    new_topic,
)
from fallen_tui.campaign.fronts.words import front_lines, part_name
from fallen_tui.campaign.subjects import any_npc, ready_fronts
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, form, later, search, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.campaign import Clock
from fallen_tui.model.front import DRIVE, EVERYTHING, Front, Part, Stake, Threat, is_known, parts_of
from fallen_tui.model.game import GM, View
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.words.phrases import clock_box
from fallen_tui.rules.campaign import all_clocks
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
    if front := view.game.fronts.get(key):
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
    own = Candidate("own", "Start from nothing…", "own", "Give it a name and a drive.")
    picks = [*ready_fronts(view, {}), own]
    pick = yield from search("A new Front", picks, free="as a Front of your own")
    if pick and isinstance(pick.value, Front):
        return send("front", go_to("fronts"), from_=pick.id)
    name = {"name": pick.name if pick and pick.value is None else None}
    return pick and form("front", name, go_to("fronts"), only="name drive")


def _branches(view: View, front: Front) -> Iterator[Branch]:
    key = front.id
    for name, clock in all_clocks(view.game).items():
        if front.clocks.get(clock.id) is clock:
            label = ["Clock ", clock_box(clock), f" {clock.name}…"]
            yield label, later(open_entry, f"clock:{name}")
    yield "Reveal or hide a part of it…", _reveal(view, front)
    additions: list[Branch] = [
        ("A threat", form("threat", front=key)),
        ("A clock", form("clock", only="name steps segments", front=key)),
        ("A stakes question", form("stake", front=key)),
        ("Someone in its cast…", _cast(view, front)),
    ]
    yield "Add a threat, a clock, a stake or a person…", branch(f"Add to {front.name}", additions)
    parts = [
        (_label(view, part), _change(view, front, name, part))
        for name, part in parts_of(front).items()
        if not isinstance(part, Front | Clock)
    ]
    if parts:
        yield "Answer a stake, or change a part…", branch(front.name, parts)
    yield "Change its name or drive", form("edit-front", only="name drive", front=key)
    notes = edit_text(f"{front.name}: notes", front.notes, "edit-front", "notes", front=key)
    yield "Write your own notes", notes
    yield "Delete it", send("delete-front", front=key)


def _label(view: View, part: Part) -> RichText:
    if isinstance(part, Front):
        return [("Drive: ", MUTED), part.drive]
    kinds = {Threat: "Threat", Stake: "Stake", Clock: "Clock"}
    kind = next((word for cls, word in kinds.items() if isinstance(part, cls)), "Cast")
    return [(f"{kind}: ", MUTED), part_name(view, part)]


def _reveal(view: View, front: Front) -> Flow:
    key = front.id
    whole = "Reveal only its name" if front.hidden else "Hide the whole Front again"
    ways: list[Branch] = [(whole, send("disclose", front=key, hide=not front.hidden))]
    for name, part in parts_of(front).items():
        if name == DRIVE and not front.drive:
            continue
        known = is_known(front, part)
        flip = send("disclose", front=key, part=name, hide=known)
        ways.append((["Hide   " if known else "Reveal ", _label(view, part)], flip))
    ways.append(("Reveal all of it", send("disclose", front=key, part=EVERYTHING)))
    return branch(front.name, ways, "Revealing a part also tells the players the Front's name.")


def _cast(view: View, front: Front) -> Flow:
    people = [pick for pick in any_npc(view, {}) if pick.id not in front.cast]
    pick = yield from search(f"Who has a part in {front.name}?", people)
    return pick and send("cast", front=front.id, npc=pick.id)


def _change(view: View, front: Front, name: str, part: Part) -> Flow:
    ways: list[Branch] = []
    if isinstance(part, Threat):
        ways.append(("Change it", form("edit-threat", front=front.id, threat=name)))
    if isinstance(part, Stake):
        for label, only in (("Answer it", "answer"), ("Reword it", "question")):
            ways.append((label, form("edit-stake", only=only, front=front.id, stake=name)))
    out = f"Take it out of {front.name}", send("delete-front", front=front.id, part=name)
    return branch(part_name(view, part), [*ways, out])


FRONTS = Chapter("fronts", "Fronts", _topics, _article, _actions)

"""Treating, correcting and trading what is in one box of the wound track."""

from fallen_tui.engine.asking import ending, form, keyed, later, menu, pick_rest, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.track import Box, Lasting, Part, Row
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.sheet.extra_boxes import extra_boxes
from fallen_tui.rules.healing import wound_at


def treat(view: View, box: Box) -> Flow:
    who = sitter(view)
    mark = who.track.marks.get(box)
    if isinstance(mark, Lasting):
        return ending(form("lift", who=who.id, mark=box.id))
    if mark and box.part is Part.SUIT:
        return ending(form("repair", {"amount": 1}, only="amount resources", who=who.id))
    return hurting.heal(view, who, wound_at(who.track, box))


def heal_box(view: View, box: Box) -> Flow:
    if box.part is Part.SUIT:
        return ending(send("repair", who=view.seat))
    return ending(send("heal", who=view.seat, amount=1, boxes=box.id))


def correct(view: View, box: Box, row: Row, mark: str) -> Flow:
    return ending(send("mark", who=view.seat, box=box.id, mark=mark, row=row.name))


def pick_correction(view: View, box: Box, row: Row) -> Flow:
    labels = {
        "harm": keyed("Write X, for Harm", "Mark X"),
        "stress": keyed("Write /, for Stress", "Mark Stress"),
        "healing": keyed("Write O, for healing", "Mark O"),
        "empty": keyed("Rub it out", "Rub out"),
    }
    mark = yield from menu("Correct this box", [(label, mark) for mark, label in labels.items()])
    return (yield from correct(view, box, row, mark)) if mark else None


def trade(view: View, box: Box) -> Flow:
    who = sitter(view)
    number = wound_at(who.track, box)
    whole, part = f"Trade wound {number} for", f"Trade 2 of wound {number} for"
    options = [
        (f"{whole if number else 'Mark'} a Disability", "disability"),
        (f"{part if number else 'Mark'} a permanent wound", "permanent"),
        ("Break an item in place of one box", "sacrifice"),
        ("Take Poison, Fatigue, Disease or a Bleeder", "afflict"),
        ("Take a mixed blow, or trade one as it lands", "harm"),
        ("Lift a Disability or permanent wound", "lift"),
        ("Extra boxes: a Downtime box, one-use Stress boxes", "boxes"),
    ]
    verb = yield from menu("Wounds", options)
    if verb == "lift" and not who.track.lasting():
        raise Refusal(f"{who.name} has no Disability or permanent wound.")
    if verb == "boxes":
        return later(extra_boxes)
    if verb in ("disability", "permanent", "sacrifice"):
        return pick_rest(verb, who=who.id, wound=number)
    return form(verb, who=who.id) if verb else None

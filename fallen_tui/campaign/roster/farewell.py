"""A death as a scene: last words, who takes the gear, and a new character for the seat."""

from attrs import evolve

from fallen_tui.campaign.roster.creation import create
from fallen_tui.campaign.roster.words import belongings
from fallen_tui.engine.asking import checklist, ending, form, menu, send, tell, write
from fallen_tui.engine.steps import SEAT, Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.text import listed
from fallen_tui.play.flows.following import about
from fallen_tui.rules import roster
from fallen_tui.text.spans import MUTED


def _and_back(who: Character, step: Flow) -> Flow:
    """However the step ends, the scene's list comes up again."""
    last = (yield from step) or Send(None)
    return last if last.then else evolve(last, then=lambda new, _: about(farewell, who)(new))


def _last_words(view: View, who: Character) -> Flow:
    if who.last_words:
        return form("last-words", who=who.id)
    advice = "What did they say? It goes in the recap, and on the memorial."
    words = yield from write(f"{who.name}'s last words", advice)
    return send("last-words", who=who.id, words=words) if words else None


def _gear(view: View, who: Character, *, piecemeal: bool = False) -> Flow:
    things, team = list(belongings(who)), roster.present(view.game)
    if not (things and team):
        return (yield from tell("Nobody is here to take it." if things else "Nothing is left."))
    if not piecemeal:
        ways = [(f"{x.name} takes it all", send("bequeath", who=who.id, other=x.id)) for x in team]
        left = listed(pick.name for pick in things)
        options = [*ways, ("Share it out, piece by piece…", Send(None))]
        chosen = yield from menu(f"Who takes what {who.name} left?", options, f"{left}.")
        if chosen is None or chosen.command:
            return chosen
    thing = yield from menu(f"What {who.name} left", [(x.name, x) for x in things], leave="stop")
    heir = thing and (yield from menu(f"Who takes {thing.name}?", [(x.name, x) for x in team]))
    if not (thing and heir):
        return None

    def more(new: View, _: object) -> Flow:
        return _and_back(who, about(_gear, who, piecemeal=True)(new))

    return send("bequeath", more if things[1:] else None, who=who.id, other=heir.id, only=thing.id)


def next_in_the_seat(view: View, who: Character) -> tuple[str, Flow]:
    """Return the way to make a replacement, or to go on with one who is made."""
    if (heir := roster.successor(view.game, who)) is None:
        return "Make a new character for the same seat", create(view, replaces=who.id)
    if view.seat == who.id:
        return f"Go on as {heir.name}", ending(Send(None, select=SEAT + heir.id))
    return f"{heir.name} has the seat now", ending(None)


def farewell(view: View, who: Character) -> Flow:
    """Each step is a command of its own, so the scene can be left, taken up again or undone."""
    if not roster.is_dead(who):
        raise Refusal(f"{who.name} is alive.")
    heir = roster.successor(view.game, who)
    steps: list[tuple[object, str, Flow]] = [
        (who.last_words, "Last words", _and_back(who, _last_words(view, who))),
        (not any(belongings(who)), "Who takes the gear", _and_back(who, _gear(view, who))),
        (heir and view.seat != who.id, *next_in_the_seat(view, who)),
        (who.mourned, "Lay them to rest, and ask no more", ending(send("mourn", who=who.id))),
    ]
    advice = "Take any of these steps, now or later. Each can be undone, and so can the death."
    step = yield from checklist(f"{who.name} has fallen", steps, (advice, MUTED))
    return (yield from step) if step else None

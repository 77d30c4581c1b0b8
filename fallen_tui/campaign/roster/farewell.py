"""A death as a scene: last words, who takes the gear, and a new character for the seat."""

from collections.abc import Iterator
from typing import Annotated

from attrs import evolve

from fallen_tui.campaign.roster.creation import create
from fallen_tui.engine.arguments import Candidate, Given, one_of, text
from fallen_tui.engine.asking import checklist, ending, form, menu, send, tell, write
from fallen_tui.engine.steps import SEAT, Flow, Send
from fallen_tui.engine.verb import values_of, verb
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene, View
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST, MOST_CREDITS
from fallen_tui.model.text import counted, listed
from fallen_tui.play.context import Play
from fallen_tui.play.flows.following import about
from fallen_tui.play.subjects import AnyWho, Teammate
from fallen_tui.rules import creation, roster
from fallen_tui.rules.load import burdens
from fallen_tui.rules.review import is_lent
from fallen_tui.text.spans import MUTED


def _need_fallen(who: Character) -> None:
    if not roster.is_dead(who):
        raise Refusal(f"{who.name} is alive.")


def belongings(who: Character) -> Iterator[Candidate]:
    """What the mission has lent goes back to the City."""
    yield from (Candidate(k, x.name, x) for k, x in who.gear.items() if not is_lent(x))
    for key, counter in COUNTERS.items():
        if counter.supply and (amount := getattr(who, key)):
            name = counted(amount, counter.one or counter.label, counter.label)
            yield Candidate(f"all-{key}", name, key, aliases=(counter.label,))


def _belongings(_: Scene, given: Given) -> list[Candidate]:
    return list(belongings(given["who"])) if "who" in given else []


@verb(
    "last-words bo Tell them I held the stairs",
    at_home=True,
    edits=values_of("who", lambda who: {"words": who.last_words}),
)
def last_words(
    play: Play, who: AnyWho, words: Annotated[str, text("what they said, or nothing")] = ""
) -> None:
    """Write down a fallen character's last words, for the recap and the memorial."""
    _need_fallen(who)
    was, who.last_words = who.last_words, words
    play.say(f'{who.name}\'s last words: "{words}"' if words else f"{who.name} left no last words.")
    if was not in ("", words):
        play.say(f'They were "{was}"', public="")


@verb("bequeath bo ash", at_home=True)
def bequeath(
    play: Play,
    who: AnyWho,
    other: Teammate,
    *,
    only: Annotated[Item | str, one_of("THING", "thing that they left", _belongings)] | None = None,
) -> None:
    """Hand a fallen character's gear, supplies and credits to a teammate."""
    _need_fallen(who)
    if not (left := [pick for pick in belongings(who) if only in (None, pick.value)]):
        raise Refusal(f"{who.name} has left nothing to take.")
    for thing in (pick.value for pick in left):
        if isinstance(thing, Item):
            handed = creation.issue(other, who.gear.pop(thing.id))
            # Nobody puts on a dead friend's armour by accident.
            handed.source = thing.source
            handed.stowed |= bool(thing.armour) or thing.has("augmented")
        else:
            most = MOST_CREDITS if thing == "credits" else MOST
            setattr(other, thing, min(most, getattr(other, thing) + getattr(who, thing)))
            setattr(who, thing, 0)
    play.say(f"{other.name} takes what {who.name} left: {listed(pick.name for pick in left)}.")
    play.warn(*burdens(other))


@verb("mourn bo", at_home=True)
def mourn(play: Play, who: AnyWho) -> None:
    """Lay a fallen character to rest. They leave the party's list, and stay in the memorial."""
    _need_fallen(who)
    who.mourned = True
    play.say(f"{who.name} is laid to rest, and has a place in the memorial.")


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
    _need_fallen(who)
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

"""Setting what is written on a sheet."""

from collections.abc import Iterator
from typing import Annotated

from attrs import evolve

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    Kind,
    choose,
    number,
    one_of,
    suggesting,
    text,
)
from fallen_tui.engine.verb import Values, values_of, verb
from fallen_tui.model.character import COUNTERS, LOOKS, Character
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.move import CUSTOM, Move, Outcome
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id, sentence, slug
from fallen_tui.play.actions.bonds import learn_move, pay_for_advance, set_trait, warn_if_self_given
from fallen_tui.play.actions.edits import rewritten, warn_if_taken
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import (
    RANKS,
    TRAIT,
    AMove,
    ATrait,
    Delta,
    LongText,
    Name,
    Was,
    Who,
    moves,
    playbooks,
    tokens,
)
from fallen_tui.text.edits import from_to

_TEXTS = ("name", "nickname", *LOOKS)
_FIELDS = [*_TEXTS, "playbook", "rank", *map(str, Trait), *COUNTERS]


def _picks(keys: list[str]) -> list[Candidate]:
    return [Candidate(key.replace("_", "-"), key.replace("_", " "), key) for key in keys]


def _values(scene: Scene, given: Given) -> Iterator[Candidate]:
    field = given.get("field", "")
    if field in ("playbook", "rank"):
        yield from playbooks(scene, given) if field == "playbook" else RANKS.picks(scene, given)
    else:
        yield from suggesting("names" if field == "name" else field.replace("_", "-"))(scene, given)


def _own_moves(scene: Scene, given: Given) -> Iterator[Candidate]:
    for key in given["who"].moves if "who" in given else ():
        yield Candidate(key, scene.content.move_name(key), key)


def _written(who: Character, field: str) -> str:
    holder = who.looks if field in LOOKS else who.traits if field in list(Trait) else who
    return str(getattr(holder, field))


def _value_now(_: Scene, given: Given) -> Values:
    named = {"who", "field"} <= given.keys()
    return {"value": _written(given["who"], given["field"])} if named else {}


@verb("set ash eyes slate grey", sets=True, edits=_value_now)
def set_(
    play: Play,
    who: Who,
    field: Annotated[str, Kind("FIELD", "field", options=lambda *_: _picks(_FIELDS))],
    value: Annotated[str, text("its new value", _values, "VALUE")._replace(by_name=True)] = "",
) -> None:
    """Set a name, look, rank, playbook, trait or count."""
    label, before = field.replace("_", " "), _written(who, field)
    if field in list(Trait):
        set_trait(play, who, Trait(field), _whole(value, -9, 9, label))
    elif field in COUNTERS:
        _count(play, who, field, _whole(value, 0, 999_999_999, label) - getattr(who, field))
    elif field in _TEXTS:
        name = who.name
        if field in ("name", "nickname") and value != getattr(who, field):
            warn_if_taken(play, value, tokens(play.seen, {}), who.id)
        setattr(who.looks if field in LOOKS else who, field, value)
        play.say(f"{name}'s {label}: changed {from_to(before, value)}.")
    else:
        pick = choose(value, list(_values(play, {"field": field})), field)
        was = who.rank.label if field == "rank" else play.content.playbook_name(who.playbook)
        if field == "rank" and pick.value is not who.rank:
            warn_if_self_given(play, "Rank")
        setattr(who, field, pick.value if field == "rank" else pick.id)
        play.say(f"{who.name}'s {field} was {was}, and is now {pick.name}.")


def _whole(word: str, low: int, high: int, label: str) -> int:
    parse = number(low, high, label).parse
    assert parse
    return int(parse(word))


_COUNTER = Kind("WHAT", "XP, Ammo or the like", options=lambda *_: _picks([*COUNTERS]))


@verb("gain ash ammo -1")
def gain(play: Play, who: Who, what: Annotated[str, _COUNTER], change: Delta = 1) -> None:
    """Gain or lose Ammo, XP, credits or any other count on a sheet."""
    _count(play, who, what, change)


def _count(play: Play, who: Character, counter: str, change: int) -> None:
    if counter == "credits" and change > 0:
        warn_if_self_given(play, "Pay")
    adjust(play, who, counter, change)


@verb("learn ash demolitions")
def learn(play: Play, who: Who, move: AMove) -> None:
    """Add a Move to the sheet, from any playbook."""
    learn_move(play, who, move)


@verb("forget ash dig-in")
def forget(
    play: Play, who: Who, move: Annotated[str, one_of("MOVE", "Move on the sheet", _own_moves)]
) -> None:
    """Take a Move off the sheet."""
    who.moves.remove(move)
    play.say(sentence(f"{who.name} no longer has {play.content.move_name(move)}"))


@verb('invent ash Kick the Door trait=body success="It gives."')
def invent(
    play: Play,
    who: Who,
    name: Name,
    *,
    trait: ATrait | None = None,
    when: Annotated[str, text("what sets the Move off")] = "",
    success: Annotated[str, text("on a 10+")] = "",
    partial: Annotated[str, text("on a 7-9")] = "",
    miss: Annotated[str, text("on a 6 or less")] = "",
    xp: Annotated[int, number(0, MOST, "its price, if it is an advance")] | None = None,
) -> None:
    """Write a new Move into the table's homebrew, and learn it."""
    taken = {*play.content.moves, *Trait, *(slug(one.name) for one in play.content.moves.values())}
    move = Move(
        id=fresh_id(name, taken, "move"),
        name=name,
        playbook=CUSTOM,
        summary=when[:34],
        text=when,
        trait=trait,
        success=Outcome(text=success),
        partial=Outcome(text=partial),
        miss=Outcome(text=miss),
    )
    warn_if_taken(play, name, [*TRAIT.picks(play.seen, {}), *moves(play.seen, {})], move.id)
    play.homebrew().moves[move.id] = evolve(move)
    if xp is not None:
        pay_for_advance(play, who, name, xp)
    learn_move(play, who, move)


@verb("note ash Owes the quartermaster a favour")
def note(play: Play, who: Who, text: LongText) -> None:
    """Add a line to a character's notes."""
    who.notes = f"{who.notes}\n{text}".strip()
    play.say(f"{who.name} makes a note.")


@verb("notes ash A clean page", sets=True, edits=values_of("who", lambda who: {"text": who.notes}))
def notes(play: Play, who: Who, text: LongText = "", *, was: Was | None = None) -> None:
    """Replace a character's notes."""
    play.say(f"{who.name}'s notes are rewritten.")
    who.notes = rewritten(play, who.notes, text, was).strip()

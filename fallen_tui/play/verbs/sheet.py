"""Setting what is written on a sheet."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    Kind,
    assign,
    choose,
    number,
    one_of,
    suggesting,
    text,
)
from fallen_tui.engine.verb import Values, values_of, verb
from fallen_tui.model.character import COUNTERS, LOOKS, Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.move import CUSTOM, Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import same_name, sentence, slug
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
from fallen_tui.play.words.phrases import BANDS
from fallen_tui.text.edits import changed, from_to

_TEXTS = ("name", "nickname", *LOOKS)
_LONGEST_SUMMARY = 34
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
    who.borrowed = [key for key in who.borrowed if key != move]
    play.say(sentence(f"{who.name} no longer has {play.content.move_name(move)}"))


def _written_here(scene: Scene, name: str) -> Move | None:
    """Return the Move of that name, if it is one that was written at this table."""
    own = (
        move
        for key, move in scene.content.moves.items()
        if same_name(move.name, name)
        and (move.playbook == CUSTOM or (scene.seat == GM and key not in scene.built_in.moves))
    )
    return [None, *own][-1]


def _move_values(move: Move) -> Values:
    texts = {band: getattr(move, band).text for band in BANDS}
    values = {"trait": move.trait, "when": move.text, **texts}
    return {name: value for name, value in values.items() if value}


def _move_now(scene: Scene, given: Given) -> Values:
    move = _written_here(scene, given.get("name", ""))
    return _move_values(move) if move else {}


def _check_author(play: Play, who: Character, move: Move) -> None:
    """A player may rewrite only a Move that was written at the table, and is theirs alone."""
    team = play.seen.game.characters.values()
    knowers = [one.id for one in team if one.knows(move) and move.id not in one.borrowed]
    if play.seat != GM and (move.playbook != CUSTOM or knowers != [who.id]):
        raise Refusal(
            f"There is a Move called {move.name} already, which only the GM can change. "
            "Learn it, or give yours another name."
        )


@verb('invent ash Kick the Door trait=body success="It gives."', edits=_move_now)
def invent(
    play: Play,
    who: Who,
    name: Name,
    *,
    trait: ATrait | None = None,
    when: Annotated[str, text("what sets the Move off")] | None = None,
    success: Annotated[str, text("on a 10+")] | None = None,
    partial: Annotated[str, text("on a 7-9")] | None = None,
    miss: Annotated[str, text("on a 6 or less")] | None = None,
    xp: Annotated[int, number(0, MOST, "its price, if it is an advance")] | None = None,
) -> None:
    """Write a Move into the table's homebrew and learn it, or rewrite the one of that name."""
    if old := _written_here(play.seen, name):
        _check_author(play, who, old)
        move = deepcopy(play.content.moves[old.id])
    else:
        moves_here = play.content.moves
        taken = {*moves_here, *Trait, *(slug(one.name) for one in moves_here.values())}
        move = Move(id=play.entry_id(name, taken, "move"), name=name, playbook=CUSTOM)
        warn_if_taken(play, name, [*TRAIT.picks(play.seen, {}), *moves(play.seen, {})], move.id)
    if when is not None and move.summary == move.text[:_LONGEST_SUMMARY].strip():
        move.summary = when[:_LONGEST_SUMMARY].strip()
    assign(move, trait=trait, text=when)
    for band, words in zip(BANDS, (success, partial, miss), strict=True):
        assign(getattr(move, band), text=words)
    if move != old:
        play.keep_entry("moves", move)
    if old:
        play.say(f"The Move {move.name} {changed(_move_values(old), _move_values(move))}.")
    if old and move != old:
        play.warn(f"There was a Move called {move.name} already, so that one is rewritten.")
    if xp is not None:
        pay_for_advance(play, who, name, xp)
    if xp is not None or not who.knows(move):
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

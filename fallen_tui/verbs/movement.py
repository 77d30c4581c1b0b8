"""Tokens on the battlefield: moving, range, and the GM's Shift."""

import re
from collections.abc import Iterable
from typing import Annotated

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.text import listed, signed, slug
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import News, battlefield, other_field
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.shift import Budget
from fallen_tui.verbs.arrivals import unhide
from fallen_tui.verbs.expiry import gm_moved, someone_moved
from fallen_tui.verbs.kinds import Given, Pick, choose, flag, one_of, text
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import AFoe, Place, Token, Who, characters, markers, places, tokens
from fallen_tui.verbs.tags import gain_tag

TOPIC = "The grid"
RESIST = "resist-shifting"


def _shiftable(scene: Scene, given: Given) -> list[Pick]:
    return [*characters(scene, given), *markers(scene, given)]


def _pairs(scene: Scene, given: Given) -> list[Pick]:
    pairs = (f"{t.id}={p.id}" for t in _shiftable(scene, given) for p in places(scene, given))
    return [Pick(pair, pair, None) for pair in pairs]


Other = Annotated[
    Character | Foe | Marker, one_of("OTHER", "character, foe or marker", tokens, character=True)
]


def grid(play: Play) -> GridField:
    play.fight()
    board = battlefield(play)
    if not isinstance(board, GridField):
        raise Refusal("That needs one of the Fallen Cities grids, and this encounter has none.")
    return board


def announce(play: Play, news: Iterable[News]) -> None:
    foes = play.encounter.foes if play.encounter else {}
    for item in news:
        secret = any(foes[token].hidden for token in item.about if token in foes)
        play.say(item.text, public="" if secret else None)
        if item.prompt and (who := play.game.characters.get(item.about[0])):
            who.prompts.pop(item.prompt.id, None)
            play.ask(who, item.prompt)


@verb(TOPIC, "move ash close", ripples=True)
def move(play: Play, who: Token, place: Place) -> None:
    """Move a token."""
    if play.seat != GM and isinstance(who, Foe):
        raise Refusal("Only the GM moves a foe.")
    board = battlefield(play)
    play.warn(*board.objections(who.id, place))
    news = board.move(who.id, place)
    if isinstance(who, Marker) and who.kind == "captive":
        who.owner = ""
    play.say(f"{who.name} moves to {board.places()[place]}.", about=who)
    announce(play, news)


@verb(TOPIC, "remove brute", Access.GM)
def remove(play: Play, who: Token) -> None:
    """Take a foe or marker out of the encounter, or a character off the board."""
    fight = play.fight()
    battlefield(play).remove(who.id)
    if not isinstance(who, Character):
        play.game.encounters[fight.id] = fight.without({who.id})
    play.say(f"{who.name} is off the board.", about=who)


@verb(TOPIC, "arrive brute", Access.GM)
def arrive(
    play: Play, foe: AFoe, *, wait: Annotated[bool, flag("go off the board instead")] = False
) -> None:
    """Bring on a waiting foe. It may Shift once as it arrives."""
    board = battlefield(play)
    if wait:
        board.remove(foe.id)
        play.say(f"{foe.name} waits off the board.", about=foe)
        return
    unhide(play, foe)
    board.place(foe.id, board.position(foe.id))
    play.say(f"{foe.name} arrives.")


@verb(TOPIC, "range ash brute thrown", Access.ANYONE, asks=True)
def range_(
    play: Play,
    who: Token,
    other: Other,
    *,
    thrown: Annotated[bool, flag("a thrown weapon, which doubles the Stars")] = False,
) -> None:
    """Show the range between two tokens, and what it does to a shot."""
    play.fight()
    weapon = Item(name="That weapon", harm=1, tags=["thrown" if thrown else "range"])
    found = battlefield(play).range(who.id, other.id, weapon)
    bears_on_rolls = found.modifier or not other_field(play)
    roll = f"; {signed(found.modifier)} on a roll" if bears_on_rolls else ""
    play.say(f"{who.name} to {other.name}: {found.text}{roll}.")
    play.warn(*found.warnings)
    play.facts |= {"modifier": found.modifier, **found.facts}


def _read_moves(play: Play, written: str) -> dict[str, str]:
    found = {}
    for pair in re.split(r"[\s,]+", re.sub(r"\s*=\s*", "=", written)):
        who, equals, place = pair.partition("=")
        if not equals:
            raise Refusal(f'"{pair[:60]}" is not WHO=PLACE, as in ash=close.')
        token = choose(who, _shiftable(play, {}), "character or marker")
        if token.id in found:
            raise Refusal(f"{token.name} is named twice.")
        found[token.id] = choose(place, places(play, {}), "Block").id
    return found


def shift_lengths(board: GridField, moves: dict[str, str]) -> list[int]:
    """How many Blocks each token goes. A shaft is a single step."""
    lengths = (
        board.distance(board.position(token) or board.entry(token), place, shafts=True)
        for token, place in moves.items()
    )
    return [length for length in lengths if length]


def swallows(foe: Foe) -> bool:
    return "swallow" in slug(" ".join([*foe.tags, *foe.specials]))


@verb(TOPIC, "shift brute ash=close bo=detached", Access.GM, ripples=True)
def shift(
    play: Play,
    foe: AFoe,
    moves: Annotated[str, text("who goes where", _pairs, "WHO=PLACE...")],
    *,
    whole: Annotated[bool, flag("as the foe's whole Move: two budgets")] = False,
) -> None:
    """A foe moves, which on the grid means that it moves the characters."""
    board, plan, budget = grid(play), _read_moves(play, moves), Budget.of(foe.shift)
    lengths = shift_lengths(board, plan)
    if not budget.allows(lengths, whole=whole):
        play.warn(f"That is over {foe.name}'s Shift: {budget.spending(lengths, whole=whole)}.")
    steps = []
    for token, place in plan.items():
        start, who = board.position(token), play.game.characters.get(token)
        inside = board.grid.blocks[place].target
        board.place(token, place)
        steps.append(f"{play.name_of(token)} to {board.place_name(token)}")
        if who and inside and not swallows(foe):
            play.warn(f"{foe.name} needs Swallow to take a character into the Target.")
        if who and start and start != place:
            _offer_resistance(play, who, start, board)
        elif not who and (marker := play.fight().markers[token]).kind == "captive":
            marker.owner = foe.id if inside else ""
    play.say(f"{foe.name} shifts {listed(steps)}.")
    if whole:
        gm_moved(play)
    else:
        someone_moved(play, None)


def _offer_resistance(play: Play, who: Character, start: str, board: GridField) -> None:
    who.prompts.pop("shift", None)
    if track.state(who.track) != "up":
        return
    choices = [Choice(text="Resist Shifting", roll=RESIST), Choice(text="Go with it")]
    words = f"Shifted from {board.places()[start]} to {board.place_name(who.id)}."
    situation = Situation(shifted_from=start)
    play.ask(who, Prompt(id="shift", text=words, choices=choices, situation=situation))


def resist_shift(play: Play, who: Character, start: str, blocks: int) -> None:
    board = battlefield(play)
    here = board.position(who.id)
    if not isinstance(board, GridField) or here is None or start not in board.places():
        play.warn("There is no Shift on record to take back, so move the token by hand.")
        return
    way = [start, *(board.route(start, here, shafts=True) or [])]
    board.place(who.id, way[max(0, len(way) - 1 - blocks)])
    play.say(f"{who.name} ends up in {board.place_name(who.id)}.")


@verb(TOPIC, "swallow brute ash", Access.GM, ripples=True)
def swallow(play: Play, foe: AFoe, who: Who) -> None:
    """A foe takes a character into the Target."""
    board = grid(play)
    if not swallows(foe):
        play.warn(f"{foe.name} does not have Swallow.")
    start = board.position(who.id)
    board.place(who.id, board.position(foe.id) or board.targets[0])
    play.say(f"{foe.name} swallows {who.name}.")
    gain_tag(play, who, "ooc")
    if start:
        _offer_resistance(play, who, start, board)
    someone_moved(play, None)

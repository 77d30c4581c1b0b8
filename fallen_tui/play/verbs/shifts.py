"""The GM's Shift, and resisting it."""

import re
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, choose, flag, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.text import listed
from fallen_tui.play.actions.expiry import gm_moved, someone_moved
from fallen_tui.play.actions.strikes import grid_of
from fallen_tui.play.actions.tags import gain_tag
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Owed, Who, characters, markers, places
from fallen_tui.rules import track
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.shift import shift_cost, swallows

RESIST = "resist-shifting"
_MOST_CAUSES = 3


def _shiftable(scene: Scene, given: Given) -> list[Candidate]:
    return [*characters(scene, given), *markers(scene, given)]


def _pairs(scene: Scene, given: Given) -> list[Candidate]:
    pairs = (f"{t.id}={p.id}" for t in _shiftable(scene, given) for p in places(scene, given))
    return [Candidate(pair, pair, None) for pair in pairs]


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


@verb("shift brute ash=close bo=detached", Access.GM, stays=True, touches_others=True)
def shift(
    play: Play,
    foe: AFoe,
    moves: Annotated[str, text("who goes where", _pairs, "WHO=PLACE...")],
    *,
    whole: Annotated[bool, flag("as the foe's whole Move: two budgets")] = False,
    owed: Owed = "",
) -> None:
    """A foe moves, which on the grid means that it moves the characters."""
    board, plan = grid_of(play), _read_moves(play, moves)
    fits, spent = shift_cost(board, foe, plan, whole=whole)
    if not fits:
        play.warn(f"That is over {foe.name}'s Shift: {spent}.")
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
    was_owed = bool(play.game.campaign.owed)
    if whole:
        gm_moved(play, key=owed)
    else:
        someone_moved(play, None)
    if was_owed:
        play.say(_still_owed(play, whole=whole), public="")


def _still_owed(play: Play, *, whole: bool) -> str:
    causes = [cause.rstrip(".") for cause in play.game.campaign.owed.values()]
    if not causes:
        return "That settles the GM Move that was owed."
    lead = "That settles one GM Move" if whole else "That is only part of a GM Move"
    more = f", and {len(causes) - _MOST_CAUSES} more" if causes[_MOST_CAUSES:] else ""
    return f"{lead}. Still owed: {'; '.join(causes[:_MOST_CAUSES])}{more}."


def _offer_resistance(play: Play, who: Character, start: str, board: GridField) -> None:
    who.prompts.pop("shift", None)
    if track.state(who.track) != "up":
        return
    choices = [Choice(text="Resist Shifting", roll=RESIST), Choice(text="Go with it")]
    words = f"Shifted from {board.places()[start]} to {board.place_name(who.id)}."
    situation = Situation(shifted_from=start)
    play.ask(who, Prompt(id="shift", text=words, choices=choices, situation=situation))


@verb("swallow brute ash", Access.GM, stays=True, touches_others=True)
def swallow(play: Play, foe: AFoe, who: Who) -> None:
    """A foe takes a character into the Target."""
    board = grid_of(play)
    if not swallows(foe):
        play.warn(f"{foe.name} does not have Swallow.")
    start = board.position(who.id)
    board.place(who.id, board.position(foe.id) or board.targets[0])
    play.say(f"{foe.name} swallows {who.name}.")
    gain_tag(play, who, "ooc")
    if start:
        _offer_resistance(play, who, start, board)
    someone_moved(play, None)

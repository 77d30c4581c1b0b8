"""What can be done with a token or a place of the battlefield, in words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from fallen_tui.battlefields.controls import Controls, controls_for
from fallen_tui.battlefields.painters import legend, roster
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, Label, branch, keyed, read, search, send
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, View
from fallen_tui.model.terms import Damage
from fallen_tui.model.text import counted, listed
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.fight.attack import attack
from fallen_tui.play.flows.fight.blast import blast
from fallen_tui.play.flows.fight.foes import manage
from fallen_tui.play.flows.fight.grids import edit_grid, editable
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.play.flows.fight.shift import shift
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.rules.grid import GridField
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import MUTED, RichText, spaced

# Nothing starts until it is chosen, since a flow may refuse as it starts.
_Action = tuple[Label, Callable[[], Flow]]


def token_actions(
    view: View, token: str, first: Sequence[Branch] = (), last: Sequence[Branch] = ()
) -> Flow:
    """`first` and `last` are the front end's own, such as the way to its other panels."""
    if view.encounter is None and last:
        return (yield from branch("No encounter is running", [*first, *last]))
    if view.encounter is None:
        raise Refusal("No encounter is running.")
    known = (*view.game.characters, *view.encounter.foes, *view.encounter.markers)
    controls = controls_for(view, token if token in known else "")
    board, title, where = controls.board, view.encounter.name, ""
    actions: list[_Action] = []
    if controls.selected:
        title, where = view.name_of(token), _about(controls, board.position(token))
        actions += _moves(controls)
        actions += _for_the_gm(view, token) if view.seat == GM else []
    if controls.selected and controls.usable():
        actions.append((keyed("Use this battlefield's controls…", "Field"), controls.list_tools))
    if view.seat == GM and isinstance(board, GridField):
        actions.append((keyed("Lay a blast", "Blast"), partial(blast, view)))
    if board.places():
        actions.append(("Look at a place…", partial(_places, controls)))
    actions.append((keyed("See who is where", "Who is where"), partial(_roster, view)))
    own = [(label, _when_chosen(start)) for label, start in actions]
    return (yield from branch(title, [*first, *own, *last], (where, MUTED)))


def _when_chosen(start: Callable[[], Flow]) -> Flow:
    return (yield from start())


def _moves(controls: Controls) -> Iterator[_Action]:
    board, token = controls.board, controls.selected
    if board.places() or board.encounter.field == "theatre":
        yield keyed("Move anywhere", "Move" if controls.view.seat == GM else "Go to"), controls.go
    for closer, words in ((True, "Step in"), (False, "Step out")):
        if ways := board.steps(token, closer=closer):
            to = f", to {board.places()[ways[0]]}" if len(ways) == 1 else ""
            yield keyed(words + to, words), partial(controls.step, closer=closer)


def _for_the_gm(view: View, token: str) -> Iterator[_Action]:
    assert view.encounter
    who, foe = view.game.characters.get(token), view.encounter.foes.get(token)
    if foe:
        yield keyed("Attack a character", "Attack"), partial(attack, view, foe)
        if view.encounter.field in view.content.grids:
            yield keyed("Shift the characters", "Shift"), partial(shift, view, foe)
    if fighter := who or foe:
        for kind in (Damage("harm"), Damage("stress")):
            word = kind.capitalize()
            yield keyed(f"Take {word}", word), partial(hurting.damage, view, fighter, kind)
    more = f"More for {view.name_of(token)}…"
    if who:
        yield more, partial(character_menu, view, who)
    else:
        yield more, partial(manage, view, foe or view.encounter.markers[token])


def _roster(view: View) -> Flow:
    key: list[RichText] = [(line, MUTED) for line in legend(view)]
    parts = spaced(roster(view, Overlay()), "\n"), spaced(key, "\n")
    return read("Who is where", spaced(parts, "\n\n"))


def _about(controls: Controls, place: str | None) -> str:
    board = controls.board
    if place is None:
        return "Off the board." if board.places() else ""
    name = board.places()[place]
    if not isinstance(board, GridField):
        return f"{name}."
    block = board.grid.blocks[place]
    if block.target:
        return f"{name} is where the foes stand. {block.note}"
    gap = f"{name} is {counted(board.depth(place), 'Block')} from the foes"
    stars = board.stars_to_target(place)
    shot = f", across {counted(stars, 'Star')}: -{stars} on a shot" if stars else ""
    return f"{gap}{shot if block.sight else ', with no line of sight'}. {block.note}"


def _places(controls: Controls) -> Flow:
    view, board, token = controls.view, controls.board, controls.selected
    tokens = tokens_of(view, Overlay())
    picks = [
        Candidate(key, name, key, listed(one.name for one in tokens if one.place == key))
        for key, name in board.places().items()
    ]
    if not (pick := (yield from search("Which place?", picks))):
        return None
    options: list[Branch] = []
    if token and board.position(token) != pick.id:
        label = keyed(f"Move {view.name_of(token)} here", "Move" if view.seat == GM else "Go to")
        options.append((label, send("move", who=token, place=pick.id)))
    if view.seat == GM:
        for one in (one for one in tokens if one.place == pick.id):
            options.append((f"Act with {one.name}…", token_actions(view, one.id)))
        if board.encounter.field in editable(view):
            options.append(("Change this grid…", edit_grid(view, board.encounter.field)))
    options.append(("Look at another place…", _places(controls)))
    here = f"Here: {pick.hint}." if pick.hint else "Nobody is here."
    return (yield from branch(pick.name, options, f"{_about(controls, pick.id).strip()} {here}"))

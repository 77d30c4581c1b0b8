"""Rolling traits; making, reading, learning and forgetting Moves."""

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Branch, branch, ending, form, later, menu, search, send
from fallen_tui.engine.steps import Ask, AskKind, Flow, Option
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.play.flows.sheet.advancing import advance
from fallen_tui.play.flows.sheet.choices import after_roll, new_prompts, target_for
from fallen_tui.play.flows.sheet.roll_setup import set_up
from fallen_tui.play.words.sheet.forecast import shortfall
from fallen_tui.play.words.sheet.moves import move_rows, move_text, move_title
from fallen_tui.rules.advancing import open_moves
from fallen_tui.rules.hx import XP_PER_ADVANCE
from fallen_tui.rules.needs import follow_up
from fallen_tui.text.spans import RichText, plain, spaced


def roll(view: View, what: Trait | Move) -> Flow:
    return set_up(view, what, after_roll)


def pick_and_roll(view: View) -> Flow:
    rows = {row.key: row for row in move_rows(view, sitter(view)) if row.value}
    options = [
        Option(f"move:{key}", row.label, row.note, kind=plain(row.detail))
        for key, row in rows.items()
        if row.value.trait or row.value.use
    ]
    options += [Option(f"trait:{trait}", trait.label, "trait") for trait in Trait]
    if (answer := (yield Ask("Roll", options, AskKind.SEARCH))) not in (one.key for one in options):
        return None
    kind, _, key = answer.partition(":")
    return (yield from make(view, key) if kind == "move" else roll(view, Trait(key)))


def _move(view: View, key: str) -> Move:
    if key not in view.content.moves:
        raise Refusal("This table has no such Move. A homebrew file can supply it.")
    return view.content.moves[key]


def make(view: View, key: str) -> Flow:
    move = _move(view, key)
    if move.trait or move.use is None:
        return (yield from roll(view, move) if move.trait else read(view, key))
    if plain(lack := shortfall(view, sitter(view), move.use)):
        anyway = spaced(["Use it anyway", lack])
        ways: list[tuple[RichText, bool]] = [("Leave it", False), (anyway, True)]
        if not (yield from menu(move.name, ways, move.use.text)):
            return None
    at = yield from target_for(view, move.use, follow_up(view, sitter(view), move))
    return None if at is None else send("use", new_prompts(view), who=view.seat, move=key, at=at)


def read(view: View, key: str) -> Flow:
    move = _move(view, key)
    yield Ask(move_title(move), manner=AskKind.READ, sections=move_text(move))
    return None


def add(view: View) -> Flow:
    options: list[Branch] = [
        (f"Take one as an advance, for {XP_PER_ADVANCE} XP", later(advance)),
        ("Learn one for nothing, as the GM allows", _learn(view)),
        ("Write one of your own, for nothing", form("invent", who=view.seat)),
    ]
    return branch("Add a Move", options)


def _learn(view: View) -> Flow:
    picks = (Candidate(m.id, m.name, m, m.in_short) for m in open_moves(view, sitter(view)))
    pick = yield from search("Learn a Move", picks)
    return send("learn", who=view.seat, move=pick.id) if pick else None


def forget(view: View, key: str) -> Flow:
    if key not in sitter(view).moves:
        if _move(view, key).playbook:
            raise Refusal("That Move comes with a mutation. Strike the mutation out of the Story.")
        raise Refusal("Everyone has the Basic Moves.")
    return ending(send("forget", who=view.seat, move=key))


def change_trait(view: View, trait: Trait, by: int) -> Flow:
    return ending(send("set", who=view.seat, field=trait, value=sitter(view).traits[trait] + by))

"""The Downtime box and one-use Stress boxes: what each does, and the Moves that earn them."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.engine.asking import browse, later, send
from fallen_tui.engine.steps import Flow, Option, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import View, sitter
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Damage
from fallen_tui.model.text import counted
from fallen_tui.play.flows.sheet.moves import make
from fallen_tui.play.words.sheet import advancing as words
from fallen_tui.rules.review import downtime_moves, moves_left
from fallen_tui.text.spans import WARY, RichText, passage

_BY_HAND = "As the GM allows"
_DOWNTIME_BOX = (
    "The Downtime box is the last on the track, and takes only {kind}. It heals like any other, "
    "and a character has one at most."
)
_ONE_USE = (
    "A one-use Stress box takes 1 Stress in place of the track, and is then gone. It cannot be "
    "healed, but a Downtime Move brings it back."
)


def extra_boxes(view: View) -> Flow:
    who = sitter(view)
    kind, left = who.track.downtime_box, moves_left(view.game, who)
    box = f"a Downtime box for {kind.label}" if kind else "no Downtime box"
    spare = counted(who.track.one_use_stress, "one-use Stress box", "one-use Stress boxes")
    moves = f"{counted(left, 'Downtime Move')} left." if left else "no Downtime Move left."
    text = [f"{who.name} has {box}, {spare} and ", (moves, "" if left else WARY)]
    return browse(
        f"{who.name}'s extra boxes",
        lambda: [*_earned(view, who), *_granted(who)],
        text,
        named=True,
    )


def _gives_boxes(move: Move) -> bool:
    outcomes = move.success, move.partial, move.miss
    effects = [move.use, *outcomes, *(choice for one in outcomes for choice in one.choices)]
    return any(one and (one.box or one.one_use) for one in effects)


def _earned(view: View, who: Character) -> Iterator[tuple[Option, Send]]:
    price = "for 1 Downtime Move" if moves_left(view.game, who) else "if the GM agrees"
    for move in filter(_gives_boxes, downtime_moves(view, who)):
        option = Option(
            "", move.name, words.rolled_at(view, who, move), about=move.in_short, means=move.id,
            heading="Earn them in Downtime", sections=words.about_move(view, who, move),
            taking=f"make it, {price}",
        )  # fmt: skip
        yield option, later(make, move.id)


def _granted(who: Character) -> Iterator[tuple[Option, Send]]:
    had, spare = who.track.downtime_box, who.track.one_use_stress

    def row(label: str, about: RichText, kind: Damage | None, count: int) -> Option:
        after = evolve(who, track=evolve(who.track, downtime_box=kind, one_use_stress=count))
        sections = [*passage(about), *words.tracks_compared(who, after)]
        change = words.before_and_after(spare, count) if count != spare else ""
        return Option("", label, change, heading=_BY_HAND, sections=sections, taking="write it in")

    for kind in (one for one in Damage if one is not had):
        instead = f" This replaces the one for {had.label}." if had else "", WARY
        about = [_DOWNTIME_BOX.format(kind=kind.label), instead]
        setting = send("boxes", who=who.id, downtime=kind)
        yield row(f"Downtime box for {kind.label}", about, kind, spare), setting
    more = send("boxes", who=who.id, one_use=spare + 1)
    yield row("One-use Stress box", _ONE_USE, had, spare + 1), more
    if spare:
        fewer = send("boxes", who=who.id, one_use=spare - 1)
        yield row("One fewer of those", _ONE_USE, had, spare - 1), fewer
    if had:
        none = send("boxes", who=who.id, downtime="none")
        yield row("No Downtime box", _DOWNTIME_BOX.format(kind=had.label), None, spare), none

"""Setting a skirmish's objectives, and scoring them by hand."""

from typing import Annotated

from fallen_tui.commands.arguments import Given, Pick, number, one_of, terms, words
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Name, Token
from fallen_tui.commands.verb import Access, verb
from fallen_tui.fields.shared.acting import AZone, board_of
from fallen_tui.fields.zones.acting import SKIRMISH
from fallen_tui.fields.zones.rules import objectives
from fallen_tui.fields.zones.rules.skirmish import SkirmishField
from fallen_tui.fields.zones.state import Aim, Objective, Outcome, Skirmish
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import fresh_id
from fallen_tui.rules.battlefield import Event

_NEEDS = {
    Aim.HOLD: ("zone", "goal"),
    Aim.EXTRACT: ("zone", "who"),
    Aim.BREAK_THROUGH: ("zone",),
    Aim.SURVIVE: ("goal",),
    Aim.PROTECT: (),
}


def _objectives(scene: Scene, _: Given) -> list[Pick]:
    skirmish = scene.encounter and scene.encounter.section(Skirmish)
    known = skirmish.objectives.values() if skirmish else ()
    return [Pick(one.id, one.name, one, one.kind.label) for one in known]


AnObjective = Annotated[Objective, one_of("OBJECTIVE", "objective", _objectives)]
Goal = Annotated[int, number(0, MOST, "rounds to last, people to get through, or hits it can take")]


def _report(play: Play, board: SkirmishField, objective: Objective) -> None:
    objectives.settle(board, [objective])
    text = f"{objective.name} ({objective.kind}): {objectives.standing(board, objective)}."
    play.announce([Event(text, (objective.who,))])


@verb("objective Hold the ridge kind=hold zone=ridge goal=3", Access.GM, on=SKIRMISH)
def objective(
    play: Play,
    name: Name,
    *,
    kind: Annotated[Aim, terms("KIND", "kind of objective", Aim)],
    zone: AZone = "",
    who: Token | None = None,
    goal: Goal = 0,
) -> None:
    """Set an objective: hold, extract, break-through, survive or protect."""
    board = board_of(play, SkirmishField)
    given = {"zone": zone, "who": who, "goal": goal}
    if lacking := [f"{option}=" for option in _NEEDS[kind] if not given[option]]:
        raise Refusal(f"An objective to {kind.label.lower()} needs {' and '.join(lacking)}")
    known = board.skirmish.objectives
    same = (one.id for one in known.values() if one.name.casefold() == name.casefold())
    key = next(same, None) or fresh_id(name, known, "objective")
    known[key] = Objective(
        id=key, name=name, kind=kind, zone=zone, who=who.id if who else "", goal=goal
    )
    _report(play, board, known[key])


@verb("score ridge by=1", Access.GM, on=SKIRMISH)
def score(
    play: Play,
    objective: AnObjective,
    *,
    by: Annotated[int, number(-MOST, MOST, "rounds lasted, or hits taken")] = 0,
    outcome: Annotated[Outcome, words("outcome", "open", "won", "lost")] | None = None,
) -> None:
    """Move an objective's count, or call it won, lost or open."""
    if not by and outcome is None:
        raise Refusal("Say by=N, or outcome=won, lost or open.")
    if by and objective.kind in (Aim.EXTRACT, Aim.BREAK_THROUGH):
        raise Refusal(f"{objective.name} goes by who is where. Move them, or set outcome=won.")
    objective.progress = min(MOST, max(0, objective.progress + by))
    objective.outcome = outcome or "open"
    _report(play, board_of(play, SkirmishField), objective)


@verb("cancel ridge", Access.GM, on=SKIRMISH)
def cancel(play: Play, objective: AnObjective) -> None:
    """Strike an objective off."""
    del board_of(play, SkirmishField).skirmish.objectives[objective.id]
    play.announce([Event(f"{objective.name} is no longer an objective.", (objective.who,))])

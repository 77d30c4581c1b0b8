"""Setting a skirmish's objectives, and scoring them by hand."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import AZone, board_of
from fallen_tui.battlefields.zones.acting import SKIRMISH
from fallen_tui.battlefields.zones.rules import objectives
from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.battlefields.zones.state import ObjectiveKind, Outcome, Skirmish, SkirmishObjective
from fallen_tui.engine.arguments import Candidate, Given, assign, number, one_of, terms, words
from fallen_tui.engine.verb import Access, Values, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.text import fresh_id, listed, same_name
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Name, Token
from fallen_tui.rules.battlefield import Event
from fallen_tui.text.edits import changed

_OPTIONS = {"zone": "a zone", "goal": "a goal in rounds", "who": "someone to get out"}
_NEEDS = {
    ObjectiveKind.HOLD: ("zone", "goal"),
    ObjectiveKind.EXTRACT: ("zone", "who"),
    ObjectiveKind.BREAK_THROUGH: ("zone",),
    ObjectiveKind.SURVIVE: ("goal",),
    ObjectiveKind.PROTECT: (),
}


def _objectives(scene: Scene, _: Given) -> list[Candidate]:
    skirmish = scene.encounter and scene.encounter.section(Skirmish)
    known = skirmish.objectives.values() if skirmish else ()
    return [Candidate(one.id, one.name, one, one.kind.label) for one in known]


AnObjective = Annotated[SkirmishObjective, one_of("OBJECTIVE", "objective", _objectives)]
Goal = Annotated[int, number(0, MOST, "rounds to last, people to get through, or hits it can take")]


def _report(play: Play, board: SkirmishField, objective: SkirmishObjective) -> None:
    objectives.settle(board, [objective])
    kind = objective.kind.label.lower()
    text = f"{objective.name} ({kind}): {objectives.standing(board, objective)}."
    play.announce([Event(text, (objective.who,))])


def _called(scene: Scene, name: str) -> SkirmishObjective | None:
    return next((p.value for p in _objectives(scene, {}) if same_name(p.name, name)), None)


def _objective_now(scene: Scene, given: Given) -> Values:
    known = _called(scene, given.get("name", ""))
    return {name: getattr(known, name) for name in ("kind", "zone", "who", "goal")} if known else {}


@verb(
    "objective Hold the ridge kind=hold zone=ridge goal=3",
    Access.GM,
    on=SKIRMISH,
    edits=_objective_now,
)
def objective(
    play: Play,
    name: Name,
    *,
    kind: Annotated[ObjectiveKind, terms("KIND", "kind of objective", ObjectiveKind)],
    zone: AZone | None = None,
    who: Token | None = None,
    goal: Goal | None = None,
) -> None:
    """Set or change an objective: hold, extract, break-through, survive or protect."""
    board = board_of(play, SkirmishField)
    known, before = board.skirmish.objectives, _objective_now(play, {"name": name})
    one = _called(play, name) or SkirmishObjective(
        id=fresh_id(name, known, "objective"), name=name, kind=kind
    )
    assign(one, kind=kind, zone=zone, who=who and who.id, goal=goal)
    if lacking := [_OPTIONS[option] for option in _NEEDS[kind] if not getattr(one, option)]:
        raise Refusal(f"An objective to {kind.label.lower()} needs {listed(lacking)}.")
    known[one.id] = one
    _report(play, board, one)
    if before:
        play.say(f"It {changed(before, _objective_now(play, {'name': name}))}.", public="")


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
        raise Refusal("Say by how much the count moves, or that the outcome is won, lost or open.")
    if by and objective.kind in (ObjectiveKind.EXTRACT, ObjectiveKind.BREAK_THROUGH):
        raise Refusal(f"{objective.name} goes by who is where. Move them, or call it won.")
    objective.progress = min(MOST, max(0, objective.progress + by))
    objective.outcome = outcome or "open"
    _report(play, board_of(play, SkirmishField), objective)


@verb("cancel ridge", Access.GM, on=SKIRMISH)
def cancel(play: Play, objective: AnObjective) -> None:
    """Strike an objective off."""
    del board_of(play, SkirmishField).skirmish.objectives[objective.id]
    play.announce([Event(f"{objective.name} is no longer an objective.", (objective.who,))])

"""What a skirmish is for, and how each of the five kinds of objective stands."""

from collections.abc import Iterable

from fallen_tui.battlefields.shared.rules.open_field import OpenField
from fallen_tui.battlefields.zones.state import ObjectiveKind, Outcome, SkirmishObjective
from fallen_tui.model.text import counted
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import Event


def _team_in(board: OpenField, zone: str) -> list[str]:
    team = board.scene.game.characters
    return [who for who in team if board.position(who) == zone and board.standing(who)]


def _held(board: OpenField, zone: str) -> bool:
    team = _team_in(board, zone)
    return bool(team) and all(board.position(foe) != zone for foe in board.enemies(team[0]))


def _destroyed(board: OpenField, token: str) -> bool:
    if foe := board.encounter.foes.get(token):
        return foe.state == "out"
    who = board.scene.game.characters.get(token)
    return who is not None and track.state(who.track) == "dead"


def count(board: OpenField, objective: SkirmishObjective) -> tuple[int, int]:
    """Return how far the objective has come, and how far it has to."""
    if objective.kind is ObjectiveKind.BREAK_THROUGH:
        everyone = sum(map(board.standing, board.scene.game.characters))
        return len(_team_in(board, objective.zone)), objective.goal or max(1, everyone)
    if objective.kind is ObjectiveKind.EXTRACT:
        return (1 if board.position(objective.who) == objective.zone else 0), 1
    return objective.progress, objective.goal


def outcome(board: OpenField, objective: SkirmishObjective) -> Outcome:
    if objective.outcome != "open":
        return objective.outcome
    if _destroyed(board, objective.who):
        return "lost"
    done, goal = count(board, objective)
    if not goal or done < goal:
        return "open"
    return "lost" if objective.kind is ObjectiveKind.PROTECT else "won"


def standing(board: OpenField, objective: SkirmishObjective) -> str:
    if (result := outcome(board, objective)) != "open":
        return result
    done, goal = count(board, objective)
    zone = board.places().get(objective.zone, "a lost zone")
    lapse = "" if _held(board, objective.zone) else ", but not now"
    return {
        ObjectiveKind.HOLD: f"held for {done} of {counted(goal, 'round')}{lapse}",
        ObjectiveKind.EXTRACT: f"get to {zone}",
        ObjectiveKind.BREAK_THROUGH: f"{done} of {goal} in {zone}",
        ObjectiveKind.SURVIVE: f"{counted(goal - done, 'round')} to go",
        ObjectiveKind.PROTECT: f"{counted(goal - done, 'hit')} left" if goal else "intact",
    }[objective.kind]


def settle(board: OpenField, objectives: Iterable[SkirmishObjective]) -> list[Event]:
    """Record whatever has just been won or lost, so that it stays so."""
    news = []
    for objective in objectives:
        if objective.outcome != (result := outcome(board, objective)):
            objective.outcome = result
            news.append(Event(f"Objective {result}: {objective.name}.", (objective.who,)))
    return news


def count_round(board: OpenField, objectives: Iterable[SkirmishObjective]) -> None:
    for objective in objectives:
        holding = objective.kind is ObjectiveKind.HOLD and _held(board, objective.zone)
        if objective.outcome == "open" and (holding or objective.kind is ObjectiveKind.SURVIVE):
            objective.progress += 1

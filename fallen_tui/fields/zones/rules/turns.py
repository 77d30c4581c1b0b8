"""What a skirmish turn may hold: two quick actions or a full one, and a move."""

from fallen_tui.fields.zones.state import Turn
from fallen_tui.model.text import counted


def quick_left(turn: Turn) -> int:
    return (1 if turn.short else 2) - turn.quick


def moves_left(turn: Turn) -> int:
    return (not turn.short) + turn.boosts - turn.moves


def left(turn: Turn) -> str:
    quick = max(0, quick_left(turn))
    actions = "2 quick or 1 full" if quick == 2 else f"{quick} quick"
    return f"{actions}, {counted(max(0, moves_left(turn)), 'move')}"


def overspent(turn: Turn, *, quick: int = 0, moves: int = 0) -> list[str]:
    """Why the turn has no room for this much more."""
    braced = " After BRACED, a turn is one quick action." * turn.short
    if quick and quick > quick_left(turn):
        return [f"That is over the turn's actions ({left(turn)} left).{braced}"]
    if moves and moves > moves_left(turn):
        cost = counted(moves, "move")
        return [f"That takes {cost} ({left(turn)} left). BOOST buys another.{braced}"]
    return []

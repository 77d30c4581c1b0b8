"""Whom each of the five weapon patterns hits."""

from collections.abc import Sequence

from attrs import frozen

from fallen_tui.battlefields.zones.rules.skirmish import SkirmishField
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.model.terms import Term


class Pattern(Term):
    SINGLE = "single"
    PAIR = "pair"
    ZONE = "zone"
    ENGAGED_BURST = "engaged-burst"
    SELF_ZONE = "self-zone"

    @property
    def aimed(self) -> bool:
        return self not in (Pattern.ENGAGED_BURST, Pattern.SELF_ZONE)


@frozen
class Spread:
    targets: list[str]
    warnings: list[str]


def _occupants(board: SkirmishField, zone: str | None) -> list[str]:
    """Return everything that can be hurt there, of which the seat knows."""
    foes = board.encounter.foes.values()
    known = [
        f.id for f in foes if f.state == "up" and (board.scene.seat == GM or not board.hidden(f.id))
    ]
    everything = [*known, *board.scene.game.characters, *board.encounter.markers]
    return [token for token in everything if zone and board.position(token) == zone]


def spread(
    board: SkirmishField, who: str, pattern: Pattern, targets: Sequence[str], zone: str = ""
) -> Spread:
    """A `zone` pattern goes for the zone that is given, or else for the first target's."""
    if pattern is Pattern.ENGAGED_BURST:
        return Spread(board.engaged_with(who), [])
    if pattern is Pattern.SELF_ZONE:
        return Spread([t for t in _occupants(board, board.position(who)) if t != who], [])
    if pattern is Pattern.ZONE and (zone or targets):
        return Spread(_occupants(board, zone or board.position(targets[0])), [])
    if not targets:
        raise Refusal(f"Name what the {pattern.label} pattern is aimed at.")
    most, warnings = 2 if pattern is Pattern.PAIR else 1, []
    if len(targets) > most:
        warnings.append(f"The {pattern.label} pattern hits {most} at most.")
    if pattern is Pattern.PAIR and len(set(map(board.position, targets))) > 1:
        warnings.append("A pair has to be in one zone.")
    return Spread(list(targets), warnings)

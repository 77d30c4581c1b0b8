"""What the commands for skirmish zones and rated zones share."""

from fallen_tui.commands.play import Play
from fallen_tui.fields.shared.acting import Anyone, fields_of
from fallen_tui.fields.zones.rules.rated import RatedField
from fallen_tui.fields.zones.rules.skirmish import SkirmishField

SKIRMISH = fields_of(SkirmishField)


def spend(play: Play, board: SkirmishField, who: Anyone, *, quick: int = 0, moves: int = 0) -> None:
    play.warn(*board.overspent(who.id, quick=quick, moves=moves))
    board.spend(who.id, quick=quick, moves=moves)


RATED = fields_of(RatedField)

"""The drawing for each battlefield from another game. Imported only when one is in use."""

from fallen_tui.rules.battlefield import Battlefield
from fallen_tui.rules.t13.board import BoardField
from fallen_tui.rules.t13.drawn import DrawnField
from fallen_tui.rules.t13.rings import RingField
from fallen_tui.rules.t13.shots import ShotField
from fallen_tui.rules.t13.space import SpaceField
from fallen_tui.rules.zones.chart import ChartField
from fallen_tui.rules.zones.rated import RatedField
from fallen_tui.ui.field.captioned import Captioned, Figure
from fallen_tui.ui.field.t13 import readout as t13
from fallen_tui.ui.field.t13.around import RingFigure, ShotFigure, TheatreFigure
from fallen_tui.ui.field.t13.cells import BoardFigure, DrawnFigure
from fallen_tui.ui.field.zones import readout as zones
from fallen_tui.ui.field.zones.figure import ZoneFigure


def _figure(board: Battlefield) -> Figure:
    match board:
        case ChartField():
            return ZoneFigure(board)
        case RingField():
            return RingFigure(board)
        case ShotField():
            return ShotFigure(board)
        case BoardField():
            return BoardFigure(board)
        case DrawnField():
            return DrawnFigure(board)
    assert isinstance(board, SpaceField)
    return TheatreFigure(board)


def art_for(board: Battlefield) -> Captioned:
    if isinstance(board, RatedField):
        return Captioned(_figure(board), zones.notes(board), lambda who: zones.about(board, who))
    assert isinstance(board, SpaceField)
    engaged = bool(board.space.engagements)
    return Captioned(_figure(board), t13.notes(board), lambda who: t13.about(board, who), engaged)

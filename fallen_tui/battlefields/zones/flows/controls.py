"""Which tools a map of skirmish zones or rated zones has."""

from fallen_tui.battlefields.controls import Tool
from fallen_tui.battlefields.shared.flows.controls import ChartBuilder, OpenControls
from fallen_tui.battlefields.shared.state import ZoneLink
from fallen_tui.battlefields.zones.flows.skirmishing import SkirmishTools
from fallen_tui.battlefields.zones.flows.travelling import TravelTools
from fallen_tui.battlefields.zones.rules.rated import RatedField
from fallen_tui.battlefields.zones.rules.skirmish import ATTACKS, SkirmishField
from fallen_tui.battlefields.zones.verbs.hazards import scale
from fallen_tui.engine.asking import finish, pick_rest
from fallen_tui.engine.command import Argument

_RATINGS = ["terrain", "terrain_is", "resources", "resources_is", "threat", "threat_is"]


def _border_fields(link: ZoneLink | None, start: str, end: str) -> dict[str, Argument]:
    link = link or ZoneLink(start=start, end=end)
    return {"border": link.border or "", "border_is": link.border_is}


class ZoneControls(OpenControls):
    board: RatedField

    def tools(self) -> list[Tool]:
        found = []
        if isinstance(self.board, SkirmishField):
            found += SkirmishTools(self.view, self.selected).tools()
        if self.board.has_ratings():
            found += TravelTools(self.view, self.selected).tools()
        return found

    def map_tools(self) -> list[Tool]:
        fields = [
            *(["cover"] if isinstance(self.board, SkirmishField) else []),
            "aspects",
            *_RATINGS,
        ]
        return [
            *ChartBuilder(self.board, fields, _border_fields).tools(),
            Tool(
                "c",
                "Scale",
                "how large a zone is, and how fast time passes",
                lambda: finish(self.view, scale, pick_rest("scale")),
            ),
        ]

    def reading(self, other: str, mode: int) -> tuple[str, str]:
        board, attack = self.board, ATTACKS[mode % len(ATTACKS)]
        if not isinstance(board, SkirmishField):
            return super().reading(other, mode)
        found = board.difficulty(self.who, other, attack)
        return f"{board.distance(self.who, other).label}, {found}", f"attack: {attack}"

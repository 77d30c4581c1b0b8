"""The one place that names the modules of verbs, the flows and the battlefields."""

from functools import partial

from fallen_tui.commands import completion, parser
from fallen_tui.commands.vocabulary import Vocabulary
from fallen_tui.fields.registration import FIELD_TOPICS, Family, Member, register
from fallen_tui.rules.battlefield import ANY_GRID


def _in(package: str, modules: str) -> list[str]:
    return [f"{package}.{module}" for module in modules.split()]


# In the order that help lists them. Every verb in these modules is found by itself.
_TOPICS = {
    "Wounds": _in("fallen_tui.verbs", "wounds healing"),
    "Rolls": _in("fallen_tui.verbs", "rolls plain_dice answers stack"),
    "Tags and modifiers": _in("fallen_tui.verbs", "modifiers tags"),
    "The sheet": _in("fallen_tui.verbs", "recruits imports sheet notes"),
    "Gear": _in("fallen_tui.verbs", "gear"),
    "The team": _in("fallen_tui.verbs", "team"),
    "Loyalty and secrets": _in("fallen_tui.verbs", "private"),
    "Downtime": _in("fallen_tui.verbs", "downtime"),
    "Encounters": _in("fallen_tui.verbs", "encounters grids"),
    "Foes": _in("fallen_tui.verbs", "foes bestiary attacks"),
    "The grid": _in("fallen_tui.verbs", "movement shifts blasts devices"),
    "Running the table": _in("fallen_tui.verbs", "running gm_moves clocks deeds"),
    "Missions": _in(
        "fallen_tui.verbs", "missions mission_files review commander quartermaster miasma"
    ),
    "Fronts and people": _in("fallen_tui.verbs", "fronts npcs random_tables"),
    "Sessions and the Endgame": _in("fallen_tui.verbs", "sessions journal endgame"),
    "Undo": _in("fallen_tui.verbs", "history"),
}

_GRID = Family(
    "fallen_tui",
    {ANY_GRID: Member("Grid", "rules.grid:GridField", "fields.grid.painter:GridPainter")},
)
_ZONE_MAPS = Family(
    "fallen_tui.fields.shared", sections={"map": "state:ZoneMap"}, verbs={"Zone maps": "verbs.maps"}
)
_ZONES = Family(
    "fallen_tui.fields.zones",
    {
        "zones": Member(
            "Skirmish zones", "rules.skirmish:SkirmishField", "picture:SkirmishPainter"
        ),
        "rated": Member("Rated zones", "rules.rated:RatedField", "picture:RatedPainter"),
    },
    sections={"skirmish": "state:Skirmish", "journey": "state:Journey"},
    verbs={
        "Zone maps": "verbs.scale",
        "Skirmish zones": "verbs.turns verbs.weapons verbs.objectives",
        "Rated zones": "verbs.travel verbs.hazards",
    },
    controls="flows.controls:ZoneControls",
)
_CONTACT = Family("fallen_tui.fields", verbs={"Engagement": "contact"})
_T13 = Family(
    "fallen_tui.fields.t13",
    {
        "theatre": Member(
            "T13 theatre of the mind", "rules.space:SpaceField", "picture.around:TheatrePainter"
        ),
        "rings": Member("T13 range rings", "rules.rings:RingField", "picture.around:RingPainter"),
        "shots": Member("T13 shot zones", "rules.shots:ShotField", "picture.around:ShotPainter"),
        "nodes": Member("T13 node map", "rules.nodes:NodeField", "picture.nodes:NodePainter"),
        "sketch": Member(
            "T13 sketched arena", "rules.drawn:SketchField", "picture.cells:SketchPainter"
        ),
        "board": Member("T13 battle board", "rules.board:BoardField", "picture.cells:BoardPainter"),
        "scaled": Member(
            "T13 scaled map", "rules.drawn:ScaledField", "picture.cells:ScaledPainter"
        ),
        "psychosocial": Member(
            "T13 psychosocial space",
            "rules.nodes:PsychosocialField",
            "picture.nodes:PsychosocialPainter",
        ),
    },
    sections={"space": "state:Space"},
    verbs={"T13 action spaces": "verbs.sums verbs.spaces verbs.drawing"},
    controls="flows.controls:SpaceControls",
)
_KEPT_MAPS = Family("fallen_tui.fields.shared", verbs={"Kept maps": "verbs.layouts"})
register(_GRID, _ZONE_MAPS, _ZONES, _CONTACT, _T13, _KEPT_MAPS)

VERBS = Vocabulary(_TOPICS, FIELD_TOPICS)
parse = partial(parser.parse, VERBS)
complete = partial(completion.complete, VERBS)

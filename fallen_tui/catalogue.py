"""The one place that names the modules of verbs, the flows and the battlefields."""

from functools import partial

from fallen_tui.battlefields.registration import FIELD_TOPICS, Family, Member, register
from fallen_tui.engine import completion, parser
from fallen_tui.engine.verb import Vocabulary
from fallen_tui.rules.battlefield import ANY_GRID, other_field


def _in(package: str, modules: str) -> list[str]:
    return [f"fallen_tui.{package}.{module}" for module in modules.split()]


# In the order that help lists them. Every verb in these modules is found by itself.
_TOPICS = {
    "Wounds": _in("play.verbs", "wounds healing miasma"),
    "Rolls": _in("play.verbs", "rolls plain_dice answers stack"),
    "Tags and modifiers": _in("play.verbs", "modifiers tags"),
    "The sheet": _in("play.verbs", "sheet"),
    "Gear": _in("play.verbs", "gear"),
    "The team": _in("play.verbs", "team"),
    "Loyalty and secrets": _in("play.verbs", "private"),
    "Encounters": _in("play.verbs", "encounters difficulty grids"),
    "Foes": _in("play.verbs", "foes attacks"),
    "The grid": _in("play.verbs", "movement shifts blasts devices"),
    "Running the table": _in("play.verbs", "running") + _in("campaign", "clocks"),
    "Undo": _in("play.verbs", "history"),
    "The roster": _in("campaign.roster", "verbs death imports"),
    "Missions": _in(
        "campaign", "missions.verbs missions.contents missions.files review.verbs review.commander"
    ),
    "Downtime": _in("campaign", "downtime.verbs"),
    "Fronts and people": _in("campaign", "fronts.verbs people.verbs"),
    "Your own material": _in("campaign", "library.verbs library.tables library.bestiary"),
    "Sessions and the Endgame": _in("campaign", "sessions.verbs journal.verbs endgame.verbs"),
}

_GRID = Family(
    "fallen_tui",
    {ANY_GRID: Member("Grid", "rules.grid:GridField", "battlefields.grid:GridPainter")},
)
_ZONE_MAPS = Family(
    "fallen_tui.battlefields.shared",
    sections={"map": "state:ZoneMap"},
    verbs={"Zone maps": "verbs.maps"},
)
_ZONES = Family(
    "fallen_tui.battlefields.zones",
    {
        "zones": Member(
            "Skirmish zones", "rules.skirmish:SkirmishField", "picture:SkirmishPainter"
        ),
        "rated": Member("Rated zones", "rules.rated:RatedField", "picture:RatedPainter"),
    },
    sections={"skirmish": "state:Skirmish", "journey": "state:Journey"},
    verbs={
        "Skirmish zones": "verbs.turns verbs.weapons verbs.objectives",
        "Rated zones": "verbs.travel verbs.hazards",
    },
    controls="flows.travelling:ZoneControls",
)
_CONTACT = Family("fallen_tui.battlefields", verbs={"Engagement": "contact"})
_T13 = Family(
    "fallen_tui.battlefields.t13",
    {
        "theatre": Member(
            "T13 theatre of the mind", "rules.space:SpaceField", "picture.around:TheatrePainter"
        ),
        "rings": Member("T13 range rings", "rules.rings:RingField", "picture.around:RingPainter"),
        "shots": Member("T13 shot zones", "rules.shots:ShotField", "picture.around:ShotPainter"),
        "nodes": Member("T13 node map", "rules.nodes:NodeField", "picture.space:NodePainter"),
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
            "picture.space:PsychosocialPainter",
        ),
    },
    sections={"space": "state:Space"},
    verbs={"T13 action spaces": "verbs.sums verbs.spaces"},
    controls="flows.controls:SpaceControls",
)
_KEPT_MAPS = Family("fallen_tui.battlefields.shared", verbs={"Kept maps": "verbs.layouts"})
register(_GRID, _ZONE_MAPS, _ZONES, _CONTACT, _T13, _KEPT_MAPS)

VERBS = Vocabulary(_TOPICS, FIELD_TOPICS, other_field)
parse = partial(parser.parse, VERBS)
complete = partial(completion.complete, VERBS)

"""What `--json` prints and the Python API returns."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import cast

from attrs import asdict

from fallen_tui.export import shapes
from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Game, LogLine, Scene
from fallen_tui.model.terms import Option
from fallen_tui.model.track import Row
from fallen_tui.rules import track
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.roster import in_play, status

# Verbs state other facts too, for the screens. A script that saw those would come to rely on them.
PROMISED_FACTS = {
    "new": ("id",),
    "roll": ("dice", "modifier", "total", "band", "narrate"),
    "throw": ("dice", "total"),
    "gauge": ("verdict",),
    "tune": ("verdict",),
    "range": ("modifier", "band", "difficulty", "metres"),
    "area": ("options",),
    "route": ("places", "time"),
    "difficulty": ("difficulty",),
    "stride": ("metres",),
    "draw": ("result",),
}


def result(
    verb: str, message: str, warnings: Iterable[str], facts: Mapping[str, object]
) -> shapes.Result:
    # An area's options belong to its grid, which every table in the process shares.
    promised = {key: deepcopy(facts[key]) for key in PROMISED_FACTS.get(verb, ()) if key in facts}
    return cast(shapes.Result, {"message": message, "warnings": list(warnings), **promised})


def character(who: Character) -> shapes.Sheet:
    shown: dict[str, object] = {
        "id": who.id,
        "name": who.name,
        "playbook": who.playbook,
        "status": status(who),
        "rank": who.rank.value,
        "traits": asdict(who.traits),
        **{key: getattr(who, key) for key in COUNTERS},
        "hx": dict(who.hx),
        "trust": who.trust,
        "tags": [tag.name.lower() for tag in who.tags],
        "moves": list(who.moves),
        "notes": who.notes,
        "track": {
            "top": track.row_text(who, Row.TOP),
            "bottom": track.row_text(who, Row.BOTTOM),
            "penalty": track.penalty(who.track),
            "state": track.state(who.track),
            "wounds": [{"size": w.size, "complex": w.complex} for w in track.wounds(who.track)],
        },
    }
    if who.private:
        shown["private"] = {"loyalty": who.private.loyalty, "secrets": list(who.private.secrets)}
    return cast(shapes.Sheet, shown)


def _foe(foe: Foe) -> shapes.Foe:
    return {
        "id": foe.id,
        "name": foe.name,
        "boxes": None if foe.masked_as else foe.boxes,
        "damage": None if foe.masked_as else foe.damage,
        "escape": min(2, foe.escape),
        "state": foe.state,
        "hidden": foe.hidden,
    }


def _encounter(encounter: Encounter) -> shapes.Encounter:
    foes = [_foe(foe) for foe in encounter.foes.values()]
    return {"name": encounter.name, "positions": dict(encounter.positions), "foes": foes}


def _campaign(game: Game) -> shapes.Campaign:
    mission = current_mission(game)
    declared = {key: who.declared.score for key, who in game.characters.items() if who.declared}
    return {
        "session": game.campaign.session,
        "mission": {
            "number": game.campaign.mission,
            "name": mission.name if mission else None,
            "result": mission.review.result if mission and mission.review else None,
        },
        "fronts": [{"id": key, "name": front.name} for key, front in game.fronts.items()],
        "npcs": [{"id": key, "name": npc.name} for key, npc in game.npcs.items()],
        "endgame": {"loyalties": declared} if game.campaign.endgame else None,
    }


def table(scene: Scene) -> shapes.Overview:
    return {
        "characters": [character(who) for who in in_play(scene.game)],
        "former": [
            {"id": k, "name": x.name} for k, x in scene.game.characters.items() if x.retired
        ],
        "gm_clock": scene.game.campaign.gm_clock if scene.uses(Option.GM_CLOCK) else None,
        "encounter": _encounter(scene.encounter) if scene.encounter else None,
        "campaign": _campaign(scene.game),
    }


def log(lines: Iterable[LogLine]) -> list[shapes.LogEntry]:
    return [
        {"id": line.id, "at": line.at, "who": line.who, "text": line.text, "undone": line.undone}
        for line in lines
    ]

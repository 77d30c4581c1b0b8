"""What `--json` prints. Scripts rely on these keys, so add to them and never change one."""

from typing import Any

from attrs import asdict

from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import LogLine, Scene
from fallen_tui.model.terms import Option
from fallen_tui.model.track import Row
from fallen_tui.rules import track

Json = dict[str, Any]


def character(who: Character) -> Json:
    shown: Json = {
        "id": who.id,
        "name": who.name,
        "playbook": who.playbook,
        "rank": who.rank.value,
        "traits": asdict(who.traits),
        **{key: getattr(who, key) for key in ("xp", "rift", "ammo", "resources", "salvage")},
        "hx": dict(who.hx),
        "trust": who.trust,
        "tags": [tag.name.lower() for tag in who.tags],
        "moves": list(who.moves),
        "gear": [item.name for item in who.gear.values()],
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
    return shown


def _encounter(encounter: Encounter) -> Json:
    keys = ("id", "name", "boxes", "armour", "damage", "state", "hidden")
    foes = sorted(encounter.foes.values(), key=lambda foe: foe.number)
    return {
        "id": encounter.id,
        "name": encounter.name,
        "field": encounter.field,
        "positions": dict(encounter.positions),
        "foes": [
            {k: getattr(foe, k) for k in keys} | {"escape": min(2, foe.escape)} for foe in foes
        ],
    }


def table(scene: Scene) -> Json:
    campaign = scene.game.campaign
    return {
        "characters": [character(who) for who in scene.game.characters.values()],
        "gm_clock": campaign.gm_clock if scene.uses(Option.GM_CLOCK) else None,
        "rules": [option.value for option in campaign.rules],
        **{tally.value: campaign.total(tally) for tally in Tally},
        "encounter": scene.encounter and _encounter(scene.encounter),
    }


def log(lines: tuple[LogLine, ...]) -> list[Json]:
    keys = ("at", "who", "verb", "text", "undone")
    return [{key: getattr(line, key) for key in keys} for line in lines]

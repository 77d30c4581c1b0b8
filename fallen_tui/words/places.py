"""A grid's Blocks, and those who stand on a battlefield, in words."""

from fallen_tui.model.game import Scene
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.text import counted
from fallen_tui.rules.grid import GridField
from fallen_tui.words.tokens import Token


def block_facts(board: GridField, block: Block) -> list[str]:
    """How far off the Target is, and what that does to a shot."""
    stars = board.stars_to_target(block.id)
    shot = "no sight" if not block.sight else f"shots -{stars}" if stars else ""
    return list(filter(None, [block.distance, shot]))


def way_text(grid: Grid, link: Link, place: str) -> str:
    """Where the link leads from this place. Empty if it cannot be taken from there."""
    if place != link.start and (link.shaft or place != link.end):
        return ""
    name = grid.blocks[link.end if place == link.start else link.start].name
    stars = f", past {counted(link.stars, 'Star')}" if link.stars else ""
    return f"{'Shaft to' if link.shaft else 'To'} {name}{stars}"


def token_kind(scene: Scene, token: Token) -> str:
    """One of you, character, foe, ally, bystander, captive and device."""
    encounter = scene.encounter
    if encounter and token.id in encounter.foes:
        return "foe"
    if encounter and (marker := encounter.markers.get(token.id)):
        return marker.role
    return "you" if token.id == scene.seat else "character"


def token_notes(scene: Scene, token: Token) -> list[str]:
    """What is said after a token's name."""
    encounter, kind = scene.encounter, token_kind(scene, token)
    assert encounter
    foe, marker = encounter.foes.get(token.id), encounter.markers.get(token.id)
    held = marker and marker.kind == "captive" and marker.owner in encounter.foes
    notes = [
        "" if kind in ("foe", "character") or kind == token.name.lower() else kind,
        f"held by {scene.name_of(marker.owner)}" if marker and held else "",
        "hidden" if foe and foe.hidden else "",
        token.flag,
    ]
    return list(filter(None, notes))

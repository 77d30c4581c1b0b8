"""Everyone on the battlefield, each with a badge, and a grid's Blocks in words."""

from fallen_tui.model.game import Scene
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.text import counted, slug
from fallen_tui.play.words.phrases import FLIGHT
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.roster import taking_part
from fallen_tui.text.drawing.tokens import Overlay, Token
from fallen_tui.text.spans import BAD, GOOD, MUTED, STRONG, WARY

LEGEND = (
    "(A) is a character, [1] a foe, {a} someone else and <a> a device. "
    "In a crowd, x marks out or down, > fleeing, >> nearly away, and ! whoever draws fire "
    "(Attract Attention)."
)
GM_LEGEND = "[1?] is hidden from the players."


def letters(scene: Scene) -> dict[str, str]:
    """Return a letter for each character: their initial, unless someone has it already."""
    found: dict[str, str] = {}
    team = taking_part(scene.game, scene.encounter)
    for initials_only in (True, False):
        for who in team:
            own = [c for c in slug(who.name).upper() if "A" <= c <= "Z"]
            wanted = own[:1] if initials_only else [*own, *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
            if who.id not in found and (free := [c for c in wanted if c not in found.values()]):
                found[who.id] = free[0]
    return {who.id: found.get(who.id, "?") for who in team}


def token_keys(scene: Scene) -> dict[str, str]:
    """Return the key that picks each token, which is the letter or number on its badge."""
    return {token.id: token.sign.lower() for token in tokens_of(scene, Overlay())}


def tokens_of(scene: Scene, overlay: Overlay) -> list[Token]:
    encounter, board = scene.encounter, battlefield(scene)
    assert encounter

    def at(key: str) -> str | None:
        return overlay.planned.get(key) or board.position(key)

    found = []
    for foe in sorted(encounter.foes.values(), key=lambda foe: (foe.side, foe.number)):
        flag = "out" if foe.state == "out" else (*FLIGHT[:-1], "gone")[foe.escape]
        sign = str(foe.number)
        badge = f"[{sign}?]" if foe.hidden else f"[{sign}]"
        style = MUTED if foe.hidden or foe.state != "up" else BAD
        note = "hidden" if foe.hidden else ""
        found.append(Token(foe.id, badge, foe.name, style, at(foe.id), foe.side, flag, note, sign))
    for key, letter in letters(scene).items():
        who = scene.game.characters[key]
        down = track.state(who.track) != "up"
        flag = "down" if down else "draws fire" if who.tag("aa") else ""
        style = STRONG if key == scene.seat else GOOD
        found.append(Token(key, f"({letter})", who.name, style, at(key), 0, flag, sign=letter))
    for marker in encounter.markers.values():
        letter = next((c for c in slug(marker.name) if c.isascii()), marker.kind[0])
        badge = f"{{{letter}}}" if marker.kind == "captive" else f"<{letter}>"
        flag = "rigged" if marker.linked else ""
        style = GOOD if marker.npc == "ally" else WARY
        note = marker.role if marker.role != marker.name.lower() else ""
        place = at(marker.id)
        found.append(Token(marker.id, badge, marker.name, style, place, 0, flag, note, letter))
    return found


def badges(scene: Scene) -> dict[str, str]:
    return {token.id: token.badge for token in tokens_of(scene, Overlay())}


def sides(scene: Scene, overlay: Overlay) -> tuple[list[Token], list[Token]]:
    tokens = [token for token in tokens_of(scene, overlay) if token.flag != "gone"]
    team = [token for token in tokens if token.id in scene.game.characters]
    return team, [token for token in tokens if token not in team]


def block_facts(board: GridField, block: Block) -> list[str]:
    stars = board.stars_to_target(block.id)
    shot = "no sight" if not block.sight else f"shots -{stars}" if stars else ""
    return list(filter(None, [block.distance, shot]))


def way_text(grid: Grid, link: Link, place: str) -> str:
    if place != link.start and (link.shaft or place != link.end):
        return ""
    name = grid.blocks[link.end if place == link.start else link.start].name
    stars = f", past {counted(link.stars, 'Star')}" if link.stars else ""
    return f"{'Shaft to' if link.shaft else 'To'} {name}{stars}"


def token_kind(scene: Scene, token: Token) -> str:
    """Return one of you, character, foe, ally, bystander, captive and device."""
    encounter = scene.encounter
    if encounter and token.id in encounter.foes:
        return "foe"
    if encounter and (marker := encounter.markers.get(token.id)):
        return marker.role
    return "you" if token.id == scene.seat else "character"


def token_notes(scene: Scene, token: Token) -> list[str]:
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

"""Everyone on the battlefield, each with a badge."""

from collections.abc import Sequence

from attrs import Factory, define, frozen

from fallen_tui.model.game import Scene
from fallen_tui.model.text import slug
from fallen_tui.rules import track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.words.phrases import FLIGHT
from fallen_tui.words.roles import BAD, GOOD, MUTED, STRONG, WARY

FLAG_MARKS = {"out": "x", "down": "x", "fleeing": ">", "nearly away": ">>", "draws fire": "!"}
LEGEND = (
    "(A) is a character, [1] a foe, {a} someone else and <a> a device. "
    "In a crowd, x marks out or down, > fleeing, >> nearly away, and ! whoever draws fire "
    "(Attract Attention)."
)
GM_LEGEND = "[1?] is hidden from the players."


@frozen
class Token:
    id: str
    badge: str  # ASCII, since terminals disagree on the width of anything else
    name: str
    style: str
    place: str | None
    side: int = 0
    flag: str = ""  # a state that is marked even where there is no room for words
    note: str = ""  # what the shape of its badge stands for


@define
class Overlay:
    """What the user is doing with the battlefield."""

    selected: str = ""
    lit: Sequence[str] = ()  # places
    planned: dict[str, str] = Factory(dict)  # tokens drawn where they are about to go
    caption: str = ""


def letters(scene: Scene) -> dict[str, str]:
    """A letter for each character: their initial, unless someone has it already."""
    found: dict[str, str] = {}
    for initials_only in (True, False):
        for who in scene.game.characters.values():
            own = [c for c in slug(who.name).upper() if "A" <= c <= "Z"]
            wanted = own[:1] if initials_only else [*own, *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
            if who.id not in found and (free := [c for c in wanted if c not in found.values()]):
                found[who.id] = free[0]
    return {key: found.get(key, "?") for key in scene.game.characters}


def tokens_of(scene: Scene, overlay: Overlay) -> list[Token]:
    encounter, board = scene.encounter, battlefield(scene)
    assert encounter

    def at(key: str) -> str | None:
        return overlay.planned.get(key) or board.position(key)

    found = []
    for foe in sorted(encounter.foes.values(), key=lambda foe: (foe.side, foe.number)):
        flag = "out" if foe.state == "out" else (*FLIGHT[:-1], "gone")[foe.escape]
        badge = f"[{foe.number}{'?' * foe.hidden}]"
        style = MUTED if foe.hidden or foe.state != "up" else BAD
        note = "hidden" * foe.hidden
        found.append(Token(foe.id, badge, foe.name, style, at(foe.id), foe.side, flag, note))
    for key, letter in letters(scene).items():
        who = scene.game.characters[key]
        down = track.state(who.track) != "up"
        flag = "down" if down else "draws fire" if who.tag("aa") else ""
        style = STRONG if key == scene.seat else GOOD
        found.append(Token(key, f"({letter})", who.name, style, at(key), 0, flag))
    for marker in encounter.markers.values():
        letter = next((c for c in slug(marker.name) if c.isascii()), marker.kind[0])
        badge = f"{{{letter}}}" if marker.kind == "captive" else f"<{letter}>"
        flag = "rigged" if marker.linked else ""
        style = GOOD if marker.npc == "ally" else WARY
        note = marker.role * (marker.role != marker.name.lower())
        found.append(Token(marker.id, badge, marker.name, style, at(marker.id), 0, flag, note))
    return found


def badges(scene: Scene) -> dict[str, str]:
    return {token.id: token.badge for token in tokens_of(scene, Overlay())}


def sides(scene: Scene, overlay: Overlay) -> tuple[list[Token], list[Token]]:
    """The team, and the rest who are still there."""
    tokens = [token for token in tokens_of(scene, overlay) if token.flag != "gone"]
    team = [token for token in tokens if token.id in scene.game.characters]
    return team, [token for token in tokens if token not in team]

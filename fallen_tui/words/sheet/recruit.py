"""A Cleaner in the making, summed up."""

from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.game import View
from fallen_tui.rules import creation
from fallen_tui.rules.creation import Recruit
from fallen_tui.words.roles import BAD, GOOD, MUTED, WARY
from fallen_tui.words.spans import Entry, Piece, figure


def still_to_place(recruit: Recruit) -> list[Piece]:
    left = {
        "Trait points left": creation.points_left(recruit.traits),
        "Moves left": creation.PICKS - len(recruit.moves),
    }
    return [figure(label, n, BAD if n < 0 else WARY if n else GOOD) for label, n in left.items()]


def looks_text(who: Character) -> str:
    return ", ".join(filter(None, (getattr(who.looks, look) for look in LOOKS)))


def outfit_rows(view: View, who: Character) -> list[Entry]:
    moves = ", ".join(map(view.content.move_name, who.moves)) or "none yet"
    return [
        Entry("", ("Moves", MUTED), moves),
        Entry("", ("Kit", MUTED), ", ".join(item.name for item in who.gear.values())),
        Entry("", "", f"{who.ammo} Ammo, {who.resources} Resources"),
    ]

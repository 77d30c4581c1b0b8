"""What a sheet remembers for the sake of a Move's conditions."""

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.conditions import Hit
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.rules import needs
from fallen_tui.rules.attempt import known_moves


def note_hit(play: Play, who: Character, foe: Foe | None, weapon: Item | None) -> None:
    """Kept only for a character who could follow it up."""
    if any(move.needs and move.needs.after == "hit" for move in known_moves(play, who)):
        # Players read the sheet, so it names no foe that is out of their sight.
        seen = foe and not play.is_unseen(foe)
        who.last_hit = Hit(
            encounter=play.game.campaign.encounter,
            foe=foe.id if foe and seen else "",
            weapon=weapon.id if weapon else "",
            moves=needs.moves_made(play),
        )


def note_use(play: Play, who: Character, move: Move, ally: Character) -> None:
    if move.needs and move.needs.after == "hit":
        who.last_hit = None
    if move.needs and move.needs.once:
        who.used_in[needs.once_key(move.name, ally)] = play.game.campaign.mission

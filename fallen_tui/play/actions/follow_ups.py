"""What a sheet remembers for the sake of a Move's conditions."""

from fallen_tui.model.character import Character, DowntimeMade
from fallen_tui.model.conditions import Hit
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.text import counted
from fallen_tui.play.context import Play
from fallen_tui.rules import needs
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.downtime import moves_left, moves_made, on_a_mission


def note_hit(play: Play, who: Character, foe: Foe | None, weapon: Item | None) -> None:
    """A hit is kept only for a character who could follow it up."""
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
    if move.downtime:
        _count_downtime_move(play, who, move)


def _count_downtime_move(play: Play, who: Character, move: Move) -> None:
    campaign = play.game.campaign
    if on_a_mission(play.game):
        play.warn(f"{move.name} is for Downtime, which begins with the Review.")
    elif not moves_left(play.game, who):
        allowed = counted(campaign.downtime_limit, "Downtime Move")
        play.warn(f"Each character has {allowed} between missions, and {who.name} had none left.")
    made = [*moves_made(play.game, who), move.id]
    who.downtime = DowntimeMade(mission=campaign.mission, moves=made)

"""Downtime Moves, and how many each character has left. The limit is a house rule."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.move import Move
from fallen_tui.rules import track
from fallen_tui.rules.campaign import current_mission, in_downtime


def downtime_moves(scene: Scene, who: Character) -> list[Move]:
    return [move for move in scene.content.moves.values() if move.downtime and who.knows(move)]


def moves_made(game: Game, who: Character) -> list[str]:
    made = who.downtime
    return made.moves if made and made.mission == game.campaign.mission else []


def moves_left(game: Game, who: Character) -> int:
    return max(0, game.campaign.downtime_limit - len(moves_made(game, who)))


def on_a_mission(game: Game) -> bool:
    """A table that keeps no record of its missions may take Downtime whenever it likes."""
    return current_mission(game) is not None and not in_downtime(game)


def has_downtime_to_use(scene: Scene, who: Character) -> bool:
    """Whether to remind the player. A fight is no time for it, and nor is the Endgame."""
    game = scene.game
    if scene.encounter or game.campaign.endgame or not in_downtime(game):
        return False
    alive = track.state(who.track) != "dead"
    return alive and bool(moves_left(game, who)) and bool(downtime_moves(scene, who))

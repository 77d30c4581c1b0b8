"""Taking ready-made Fronts and people into the table's own files, out of the players' sight."""

import copy

from fallen_tui.commands.play import Play
from fallen_tui.model.front import Front
from fallen_tui.model.npc import Npc


def own_npc(play: Play, key: str) -> Npc | None:
    """The table's own person of that id, who is copied from the ready-made one if need be."""
    if key not in play.game.npcs and (ready := play.content.npcs.get(key)):
        play.game.npcs[key] = copy.deepcopy(ready)
    return play.game.npcs.get(key)


def own_front(play: Play, key: str) -> Front | None:
    """A ready-made Front brings its cast."""
    if key not in play.game.fronts and (ready := play.content.fronts.get(key)):
        play.game.fronts[key] = copy.deepcopy(ready)
        for person in ready.cast:
            own_npc(play, person)
    return play.game.fronts.get(key)

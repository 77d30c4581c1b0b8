"""Who can be beaten by putting out their Eyes."""

from fallen_tui.model.foe import Foe, Nature


def has_eyes(foe: Foe) -> bool:
    return foe.nature is Nature.ALIEN

"""Keeping creatures in the table's bestiary, from a fight or from pasted text."""

import copy
from typing import Annotated

from fallen_tui.engine.arguments import flag, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.foe import Creature
from fallen_tui.model.text import id_for
from fallen_tui.play.actions.arrivals import bring_on
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Hidden
from fallen_tui.rules.stat_block import read_stat_blocks


def _keep(play: Play, creature: Creature) -> None:
    creature.id = id_for(creature.name, play.content.creatures, "creature")
    if creature.id in play.content.creatures:
        play.warn(f"That replaces the bestiary's {creature.name} at this table.")
    play.homebrew().creatures[creature.id] = copy.deepcopy(creature)
    play.say(f"{creature.name} is in the table's bestiary.", public="")


@verb("bestiary brute", Access.GM)
def keep_in_bestiary(play: Play, foe: AFoe) -> None:
    """Keep a foe in the table's bestiary."""
    _keep(play, foe.creature())


@verb('paste "Name: Hound [Mutant] W: 3 A: 0 Sz: 1 D: 2H Sh: 4"', Access.GM)
def paste(
    play: Play,
    text: Annotated[str, text("one or more stat blocks", long=True)._replace(tabs=True)],
    *,
    keep: Annotated[bool, flag("keep them in the table's bestiary")] = False,
    hidden: Hidden = False,
) -> None:
    """Add foes from stat blocks. With no encounter, they go to the bestiary."""
    for creature, doubts in read_stat_blocks(text, play.content):
        play.warn(*doubts)
        if keep or play.encounter is None:
            _keep(play, creature)
        if play.encounter:
            bring_on(play, creature, hidden=hidden)

"""Keeping creatures in the table's bestiary, from a fight or from pasted text."""

import copy
from typing import Annotated

from fallen_tui.campaign.library.material import namesakes
from fallen_tui.engine.arguments import flag, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Creature
from fallen_tui.model.text import id_for, listed
from fallen_tui.play.actions.arrivals import bring_on
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, Hidden
from fallen_tui.rules.stat_block import read_roster, read_stat_blocks


def _keep(play: Play, creature: Creature) -> None:
    """It takes the place of any namesake, in the homebrew file that has that one."""
    files = play.game.homebrew
    known = play.content.creatures | {
        k: v for one in files.values() for k, v in one.creatures.items()
    }
    key = creature.id = id_for(creature.name, known, "creature")
    if play.content.creatures.get(key, creature) != creature:
        play.warn(f"That replaces the bestiary's {creature.name} at this table.")
    play.keep_entry("creatures", copy.deepcopy(creature))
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
    readings = read_stat_blocks(text, play.content)
    if keep or play.encounter is None:
        read_roster(text, play.content)  # It refuses two that differ under one name.
    for creature, doubts in readings:
        play.warn(*doubts)
        if keep or play.encounter is None:
            _keep(play, creature)
        if play.encounter:
            bring_on(play, creature, hidden=hidden)


@verb('import-creatures "Weir Dog W3 D2H"', Access.GM)
def import_creatures(
    play: Play,
    text: Annotated[
        str, text("stat blocks, a Markdown table or CSV", long=True)._replace(tabs=True)
    ],
    *,
    update: Annotated[bool, flag("replace any creature of the same name")] = False,
) -> None:
    """Keep creatures in the table's bestiary, and add none of them to a fight."""
    readings = read_roster(text, play.content)
    if not update and (names := namesakes(readings, play.content)):
        raise Refusal(f"The bestiary has another {listed(names)}. Say `update` to replace that.")
    for creature, doubts in readings:
        play.warn(*doubts)
        _keep(play, creature)
        play.facts["id"] = creature.id

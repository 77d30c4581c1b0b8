import copy

import pytest
from attrs import evolve

from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.encounters import choose_encounter
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid_edits import add_block, reachable, remove_block
from fallen_tui.storage.builtin import builtin_content
from fallen_tui.text.spans import plain


def test_a_grid_is_made_on_the_way_to_a_new_encounter(fight, gm):
    gm.start(choose_encounter).answer("=Lock", "A grid of your own", "Copy Standard", "=Fort")
    assert "already" in plain(gm.now.text)
    gm.answer("=Canal", "Add a Block", "Close", "To the right", "=Bridge")
    assert "BRIDGE" in plain(gm.now.text)
    gm.answer("Join or part", "Close", "Bridge", "Joined, with 2")
    gm.answer("Change a Block", "Bridge", "Have the team start", "Remove a Block", "Far")
    gm.answer("Done", "Start it now")
    board = battlefield(fight.view("ash"))
    assert (board.name, board.position("ash")) == ("Canal", "bridge")
    assert (board.stars_to_target("bridge"), board.depth("removed")) == (2, 5)
    assert "far" in fight.view().content.grids["standard"].blocks
    labels = gm.start(choose_encounter).answer("=Next").labels
    assert any(label.startswith("Canal") for label in labels)


def test_nobody_is_lost_with_a_block_and_undo_brings_it_back(fight):
    fight.do("grid standard copy=Canal", "edit-encounter ambush field=canal")
    before = fight.view().content.grids["canal"]
    fight.do("grid-block canal hand delete")
    assert fight.view().encounter.positions["bo"] == "close"
    fight.do("undo")
    assert fight.view().content.grids["canal"] == before
    assert fight.view().encounter.positions["bo"] == "hand"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("grid-block standard far delete", "Only a copy"),
        ("grid-block canal target delete", "has to stay"),
        ("grid canal delete", "battlefield of Ambush"),
        ("grid-way canal far far", "two different"),
    ],
)
def test_nonsense_is_refused(fight, line, why):
    fight.do("grid standard copy=Canal", "edit-encounter ambush field=canal")
    with pytest.raises(Refusal, match=why):
        fight.do(line)


@pytest.mark.parametrize("key", builtin_content().grids)
def test_any_block_can_be_added_or_removed_and_the_grid_stays_whole(key):
    original = builtin_content().grids[key]
    for block in original.blocks.values():
        for below in (True, False, None):
            grid = copy.deepcopy(original)
            if below is not None:
                add_block(grid, grid.blocks[block.id], "New", below=below)
            elif not block.target:
                remove_block(grid, grid.blocks[block.id])
            assert reachable(evolve(grid), grid.start) == grid.blocks.keys()

"""The examples in docs/homebrew.md load and play, and the page leaves no key out."""

import re
from pathlib import Path

import pytest
from attrs import fields

from fallen_tui.model.content import Content, Playbook, TagRule
from fallen_tui.model.foe import Creature
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.mission import CommanderMove, ReviewResult
from fallen_tui.model.move import Move, Needs, Outcome
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.session import Question
from tests.readings import modifier, place, prompts, tags

PAGE = (Path(__file__).parents[2] / "docs" / "homebrew.md").read_text("utf-8")


@pytest.fixture
def canal(box):
    box.write("homebrew/canal.toml", "\n".join(re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)))
    return box


def test_the_examples_pass_the_check_and_cover_every_section(canal):
    checked = canal.fallen("check")
    assert (checked.returncode, checked.stderr, canal.view().problems) == (0, "", ())
    homebrew = canal.view().game.homebrew["canal"]
    assert all(getattr(homebrew, section.name) for section in fields(Content))


def test_the_examples_play(canal):
    assert not canal.do("new Ash playbook=ferryman").warnings
    canal.do("encounter the-lock", "roll ash reel-in dice=6,6", "choose ash 1 prompt=barbed")
    assert (canal.foe("eel").damage, canal.who("ash").hold) == (4, {"reel-in": 2})
    canal.do("untag ash reload", "tag ash drenched", "tag ash soaked")
    assert (modifier(canal), prompts(canal)[-1]) == (-1, "make-an-effort")
    canal.do("foe lock eel", "attack lock-eel ash", "move ash gate")
    assert tags(canal) == ["soaked", "shocked"]
    assert not canal.do("shift eel ash=culvert").warnings
    assert (place(canal, "ash"), list(canal.view("ash").encounter.foes)) == (
        "culvert",
        ["eel", "lock-eel"],
    )


def test_the_campaigns_examples_play(canal):
    canal.do("new Ash playbook=ferryman", "mission playbook=low-water")
    game = canal.view().game
    assert (list(game.fronts), list(game.npcs)) == (["the-flood"], ["keeper-odile"])
    canal.do("review spectacle", "commander-move canal-duty ash", "roll ash dredge dice=6,6")
    canal.do("close-session", "debrief ash wet")
    assert (canal.who("ash").credits, canal.who("ash").xp) == (40 + 10 + 30, 2)
    canal.do("mutate ash Slits open behind your ears", "roll ash hardway dice=4,4")
    assert modifier(canal, "hardway") == canal.who("ash").traits.body + 1


def test_an_entry_replaces_the_built_in_one_whole(box):
    box.sheet("Ash")
    box.write("homebrew/real.toml", '[moves.hardway]\nname = "Hardway"\ntrait = "calm"\n')
    box.do("set ash calm 2", "roll ash hardway dice=4,4")
    assert (modifier(box, "hardway"), box.who("ash").modifiers) == (2, {})


@pytest.mark.parametrize(
    "model",
    [
        *(Item, Move, Outcome, Needs, Playbook, TagRule, Creature, Grid, Block, Link),
        *(RandomTable, TableResult, ReviewResult, CommanderMove, Question),
    ],
)
def test_the_page_names_every_key(model):
    kept_by_the_program = {"id", "source", "stowed"}
    keys = {field.name for field in fields(model)} - kept_by_the_program
    assert [key for key in keys if not re.search(rf"`{key}`|\b{key} = ", PAGE)] == []

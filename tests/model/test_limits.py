import pytest

from fallen_tui.model.errors import Invalid
from fallen_tui.model.foe import Creature
from fallen_tui.model.grid import Block, Grid, Link
from fallen_tui.model.move import Choice


def test_a_creatures_damage_and_shift_are_tidied_or_refused():
    creature = Creature(name="Rat", boxes=1, attack="2", shift="2 x 3")
    assert (creature.attack, creature.shift) == ("2H", "2*3")
    with pytest.raises(Invalid, match="2H, 1S"):
        creature.attack = "lots"
    with pytest.raises(Invalid, match="Shift is written"):
        creature.shift = "-1"


@pytest.mark.parametrize("effect", [{"harm": 10**9}, {"heal": -1}, {"forward": 10}])
def test_an_effect_has_bounds(effect):
    with pytest.raises(Invalid, match=next(iter(effect))):
        Choice(**effect)


@pytest.mark.parametrize(
    ("second", "link", "cause"),
    [
        ({"column": 1, "target": True}, "nowhere", "no Block with the id 'nowhere'"),
        ({"column": 1}, "b", "target = true"),
        ({"column": 0, "target": True}, "b", "overlap"),
    ],
)
def test_a_grid_must_hold_together(second, link, cause):
    blocks = {"a": Block(id="a", name="A", column=0), "b": Block(id="b", name="B", **second)}
    with pytest.raises(Invalid, match=cause):
        Grid(name="Yard", start="a", blocks=blocks, links=[Link(start="a", end=link)])

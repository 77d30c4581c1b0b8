import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.model.errors import Refusal
from fallen_tui.rules.damage import foe_blow
from fallen_tui.rules.shift import Budget
from fallen_tui.rules.stat_block import read_stat_blocks, stat_line

PASTED = """
From the “Sewers” page

Name: Brute [Mutant]

W: 6 A: 1 Sz: 2
D: 2H Sh: 4
X: Forceful, Vulnerable to fire
Notes: Plan A: smash. It doesn’t
have another.
Specials:
- Hurl someone
  a Block away
- Roar

name: Rat Tide [Big Group] w:12 d: 1H + 1S sh: 2x2 A: thick fur
"""


def test_blocks_are_read_through_wrapping_blank_lines_and_curly_quotes():
    brute, rats = read_stat_blocks(PASTED)
    assert (brute.name, stat_line(brute)) == ("Brute", "Monster W6 A1 Sz2 D2H Sh4")
    assert (brute.tags, brute.vulnerable) == (["Forceful", "Mutant"], ["fire"])
    assert brute.notes == 'From the "Sewers" page\nPlan A: smash. It doesn\'t have another.'
    assert brute.specials == ["Hurl someone a Block away", "Roar"]
    assert (stat_line(rats), rats.notes) == ("Big group W12 A0 Sz1 D1H+1S Sh2*2", "A: thick fur")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("W: 6", 'starts with "Name:"'),
        ("Name: Ghost A: 1", "needs its boxes"),
        ("Name: Ghost W: 0", "boxes must be from 1"),
        ("Name: W: 3", "name must be"),
    ],
)
def test_a_block_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_stat_blocks(text)


LABELS = ["Name:", "W:", "A:", "Sz:", "D:", "Sh:", "X:", "Notes:", "Specials:", "ſh:", "\n"]
VALUES = ["3", "0", "123456", "٣", "2H", "2ſ", "2*", "2×2", "[Alien]", "[", "vulnerable to", ";"]
pieces = st.lists(st.sampled_from(LABELS + VALUES) | st.text(max_size=4), max_size=14)


@settings(max_examples=300)
@given(st.sampled_from(["", "Name: Thing W: 3 "]), pieces)
def test_any_text_gives_playable_creatures_or_a_refusal(start, words):
    try:
        creatures = read_stat_blocks(start + " ".join(words))
    except Refusal:
        return
    for creature in creatures:
        assert creature.boxes > 0
        assert foe_blow(creature).harm >= 0
        assert Budget.of(creature.shift).covers([])


def test_brackets_that_begin_a_name_are_not_a_tag():
    (rat,) = read_stat_blocks("Name: [/] Rat [Mutant] W: 2")
    assert (rat.name, rat.tags) == ("[/] Rat", ["Mutant"])

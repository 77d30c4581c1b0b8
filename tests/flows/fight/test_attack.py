import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.attack import attack


@pytest.mark.parametrize("target", ["b", "B", "token:bo"])
def test_the_preview_is_what_lands(fight, gm, target):
    fight.do("tag bo cover")
    gm.start(attack, fight.foe("thing-1")).answer("+", "+", "-")
    assert gm.options["b"] == "Bo (in Cover) 2 Harm (1 +1 GM's call)"
    gm.answer(target)
    assert fight.track("bo")["top"] == "XX|..|.."


@pytest.mark.parametrize("answer", ["escape", "z", "token:thing-2"])
def test_any_other_answer_attacks_nobody(fight, gm, answer):
    before = fight.files()
    assert gm.start(attack, fight.foe("thing-1")).answer(answer).now is None
    assert fight.files() == before


def test_an_empty_table_is_refused(box):
    box.do("encounter Ambush", "foe Thing w=9")
    with pytest.raises(Refusal, match="nobody to attack"):
        next(attack(box.view(), box.foe("thing")))


def test_whoever_is_out_of_reach_is_marked_before_the_blow(fight, gm):
    fight.do("move ash far", "move bo hand")
    ash, bo = gm.start(attack, fight.foe("thing-1")).labels[:2]
    assert ("out of its reach" in ash, "out of its reach" in bo) == (True, False)

"""With `mask-foes`, players learn how a foe looks, and none of its numbers."""

import re

import pytest

from fallen_tui.export import as_json
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.play.words import outline


def told(box, seat="ash"):
    view = box.view(seat)
    log = [line.text for line in box.table.whole_log(seat)]
    return f"{view.encounter} {as_json.table(view)} {outline.table(view)} {log}"


@pytest.fixture
def ogre(pair):
    pair.do("encounter Yard", "foe Ogre w=173 a=13 d=47H", "harm ogre 32", "rule mask-foes on")
    return pair


@pytest.mark.parametrize("seat", ["ash", WATCHER])
def test_no_number_reaches_a_player_even_from_before_the_rule(ogre, seat):
    ogre.do("heal ogre 2", "harm ogre 20", "undo", "redo")
    assert not re.search(r"173|47|13|\d armour", told(ogre, seat))
    (foe,) = as_json.table(ogre.view(seat))["encounter"]["foes"]
    assert (foe["boxes"], foe["damage"], foe["state"]) == (None, None, "up")
    assert "bloodied" in str(outline.table(ogre.view(seat)))


def test_a_players_own_answers_hold_none_either(ogre):
    assert ogre.do("harm ogre 120", seat="ash").message == "Ogre is hit, and looks nearly done."
    assert "of 173" in ogre.do("harm ogre 14").message
    with pytest.raises(Refusal) as refusal:
        ogre.do("undo", seat="ash")
    assert "173" not in str(refusal.value)
    assert ogre.do("harm ogre 99", seat="ash").message == "Ogre is hit, and is out of action."
    assert ogre.view("ash").encounter.foes["ogre"].state == "out"


def test_the_numbers_come_back_when_the_rule_is_switched_off(ogre):
    ogre.view("ash")
    ogre.do("rule mask-foes off")
    assert ogre.view("ash").encounter.foes["ogre"].boxes == 173
    assert "19 of 173" in told(ogre)

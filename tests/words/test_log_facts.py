"""What is learnt from the log comes from its facts, whatever the names in its sentences."""

from fallen_tui.campaign.downtime.flows import downtime
from fallen_tui.model.game import WATCHER
from fallen_tui.play.flows.sheet import choices
from fallen_tui.play.words.log import last_roll
from fallen_tui.text.spans import plain
from tests.flows.player import Player


def test_a_prompt_shows_its_own_characters_roll(box):
    box.do(
        "new Dan playbook=fusilier", "new Dana playbook=fusilier", "encounter Yard", "foe Rat w=9"
    )
    own = box.do("roll @dan exchange-violence dice=4,4").message
    box.do("roll @dana exchange-violence dice=3,4")
    assert plain(Player(box, "dan", choices.answer).ask.text).startswith(own)


def test_downtime_ticks_only_its_own_characters_steps(box):
    def ticks(seat):
        return [plain(option.label) for option in Player(box, seat, downtime).ask.options]

    box.do("new Ash playbook=scout", 'new "Ash Grey" playbook=scout')
    before = ticks("ash")
    box.do("restock @ash-grey")
    assert ticks("ash") == before != ticks("ash-grey")
    box.do("encounter Yard", "end")
    assert ticks("ash-grey") == before


def test_the_last_roll_is_any_that_threw_dice(pair):
    pair.do("profile ash", "testify ash 9 dice=3,4", "say 12, a success")
    roll = last_roll(pair.view(WATCHER)).roll
    assert (roll.who, roll.dice, roll.total, roll.band) == ("ash", (3, 4), 7, "partial")

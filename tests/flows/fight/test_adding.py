import pytest

from fallen_tui.catalogue import parse
from fallen_tui.model.errors import Refusal
from fallen_tui.play.flows.fight.adding import add_foe


def test_several_come_from_the_bestiary_hidden(fight, gm):
    gm.start(add_foe, parse).answer("Raider", "h", "w", "w", "2")
    added = list(fight.view().encounter.foes.values())[2:]
    assert [(foe.source, foe.hidden, foe.waiting) for foe in added] == [("raider", True, False)] * 2


def test_a_line_with_numbers_is_sent_and_a_bare_name_starts_the_form(fight, gm):
    gm.start(add_foe, parse).answer("=Goat w=2")
    assert fight.foe("goat").boxes == 2
    assert gm.start(add_foe, parse).answer("=Ram").now.form.start.arguments == {"name": "Ram"}


def test_stat_blocks_go_on_a_page_with_a_preview(gm):
    page = gm.start(add_foe, parse).answer("Paste").now.page
    assert (page.command("Rat W1").verb, "1 wound box" in str(page.preview("Rat W1"))) == (
        "paste",
        True,
    )


def test_it_needs_an_encounter(fight, gm):
    fight.do("pause")
    with pytest.raises(Refusal, match="No encounter"):
        gm.start(add_foe, parse)


def test_this_encounters_foes_come_first_and_then_recent_ones(fight, gm):
    fight.do("encounter Second", "foe gulper", "encounter Third", "foe raider")
    labels = gm.start(add_foe, parse).labels
    assert [label[:5] for label in labels[:4]] == ["Raide", "Gulpe", "Thing", "Paste"]
    assert sum(label.startswith("Gulper") for label in labels) == 1


def test_more_of_an_improvised_foe_come_unhurt(fight, gm):
    fight.do("harm thing-2 3")
    gm.start(add_foe, parse).answer("Thing", "3")
    last = fight.foe("thing-5")
    assert (last.boxes, last.damage, last.tags) == (9, 0, fight.foe("thing-1").tags)


def test_each_count_shows_how_hard_the_fight_would_be(fight, gm):
    fight.do("encounter Yard", "new Eve playbook=grenadier", "new Fay playbook=sapper")
    assert gm.start(add_foe, parse).title == "Add a foe"
    offered = gm.answer("Cultist").options
    assert " ".join(offered) == "enter 2 3 4 5 6 7 8 9"
    assert (offered["enter"], gm.labels[-1]) == ("one (Easy fight)", "(Hard)")
    gm.answer("9")
    assert gm.start(add_foe, parse).title == "Add a foe (so far the fight looks hard)"


def test_a_person_from_the_campaign_comes_on_with_their_stat_block(fight, gm):
    fight.do("npc Casimir", "edit-npc casimir stats=W7 A1 D2H")
    gm.start(add_foe, parse).answer("Casimir")
    assert (fight.foe("casimir").boxes, fight.foe("casimir").armour) == (7, 1)

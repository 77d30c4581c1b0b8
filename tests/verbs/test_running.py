"""Foes, encounters, clocks and the team's record."""

import pytest

from fallen_tui.model.campaign import Tally
from fallen_tui.play.words.fight.party import longest_waiting, moves_made
from tests.readings import place, refused, rows, tags, warns


def names(box):
    return [foe.name for foe in box.view().encounter.foes.values()]


@pytest.mark.parametrize(
    ("stats", "blow", "taken"),
    [
        ("a=2", "harm thing 1", 0),
        ("a=2", "harm thing 3", 1),
        ("a=2", "harm thing 3 ap", 2),
        ("a=2", "harm thing 3 raw", 3),
        ("a=2", "stress thing 3", 1),
        ("a=2", "stress thing 3 tags=electric", 3),
        ("a=1", "harm thing 3 tags=carbon", 1),
        ("vulnerable=fire", "harm thing 2 tags=incendiary", 3),
        ("vulnerable=stress", "stress thing 2", 3),
        ("group=medium", "harm thing 3", 1),
        ("group=medium", "blast saoe target harm=3", 3),
    ],
)
def test_damage_to_a_foe(fight, stats, blow, taken):
    fight.do(f"amend thing {stats}", blow)
    assert fight.foe("thing").damage == taken


def test_a_foe_with_full_boxes_is_out_until_healed(fight):
    assert "out of action" in fight.do("harm thing 25").message
    fight.do("heal thing 1")
    assert (fight.foe("thing").state, fight.foe("thing").damage) == ("up", 19)


def test_a_group_hits_harder_for_each_step_of_size(fight):
    fight.do("amend thing group=medium", "gear ash Light Armour")
    assert "3 Harm (2 +2 group -1 armour)" in fight.do("attack thing ash").message


def test_breaking_a_group_makes_and_loses_no_boxes(fight):
    fight.do("amend thing group=medium w=9 taken=4", "escape thing", "break thing")
    halves = [fight.foe("thing"), fight.foe("thing-2")]
    assert [(f.group, f.boxes, f.damage, f.escape) for f in halves] == [
        ("small", 5, 2, 1),
        ("small", 4, 2, 1),
    ]
    refused(fight, "break thing", "Medium size or more")


def test_an_alien_is_forced_out_with_its_ninth_eye(fight):
    refused(fight, "eyes thing", "no Alien")
    fight.do("amend thing nature=alien", "eyes thing 7", "roll ash go for the eyes dice=5,5")
    assert "forced out" in fight.do("choose ash 1").message
    assert (fight.foe("thing").state, fight.foe("thing").damage) == ("out", 0)


def test_copies_never_reuse_a_number(fight):
    fight.do("foe Sailor w=2 count=3", "remove sailor-3", "foe Sailor w=2", "foe cultist")
    assert names(fight) == ["Thing", "Sailor 1", "Sailor 2", "Sailor 4", "Cultist"]
    refused(fight, "foe Jabberwock", "give its wound boxes")


def test_an_improvised_foe_can_be_kept_in_the_bestiary(fight):
    fight.do("harm thing 5", "bestiary thing", "encounter Bridge", "foe thing")
    assert (fight.foe("thing").boxes, fight.foe("thing").damage) == (20, 0)


def test_pasted_stat_blocks_join_the_fight_or_else_the_bestiary(pair):
    pair.do('paste "Name: Eel W: 2"', "encounter Canal", 'paste "Name: Crab W: 3 Name: Gull W: 1"')
    pair.do("foe eel")
    assert names(pair) == ["Crab", "Gull", "Eel"]


def test_a_paused_fight_keeps_its_damage_and_wounds_follow_the_party(fight):
    fight.do("harm thing 2", "harm ash 2", "pause")
    assert fight.view().encounter is None
    assert fight.do("encounter Bridge", "encounter Ambush").message.endswith("Ambush resumes.")
    assert (fight.foe("thing").damage, rows(fight)[0]) == (2, "XX|..|..")


def test_encounters_are_prepared_duplicated_and_scrapped(fight):
    fight.do("harm thing 2", "duplicate ambush name=Again", "prepare Again")
    assert (fight.foe("thing").damage, fight.view("ash").encounter.name) == (0, "Ambush")
    fight.do("prepare", "scrap again")
    assert list(fight.view().game.encounters) == ["ambush"]


def test_the_end_sums_up_and_clears_what_lasts_for_an_encounter(fight):
    fight.do("roll ash take-cover dice=5,5", "ongoing ash 1", "forward ash 1", "harm thing 20")
    fight.do("forward ash 1 on=mind", "harm ash 1")
    message = fight.do("end").message
    assert "Out of action: Thing." in message
    assert "Moves made: Ash 1. Ash has 1 wound." in message
    ash = fight.who("ash")
    assert (ash.hold, tags(fight), list(ash.modifiers)) == ({}, [], ["forward"])


def test_the_spotlight_knows_who_has_waited_longest(fight):
    fight.do("roll bo calm", "roll ash calm", "roll ash calm")
    view = fight.view()
    assert (moves_made(view, view.game.characters["ash"]), longest_waiting(view).id) == (2, "bo")


def test_a_late_arrival_is_placed_and_a_deleted_character_taken_off(fight):
    fight.do("new Cy playbook=scout", "delete-character bo")
    assert (place(fight, "cy"), place(fight, "bo")) == ("removed", None)
    assert list(fight.view().game.characters) == ["ash", "cy"]


def test_clocks_and_objectives(pair):
    pair.do("clock The roof falls segments=4", "clock Find the baker objective")
    assert pair.do("tick roof 9").message == '"The roof falls" stands at 4 of 4, and time is up.'
    assert "achieved" in pair.do("tick baker").message
    pair.do("unclock roof")
    assert list(pair.view().game.campaign.clocks) == ["find-the-baker"]


def test_hope_despair_and_miasma_keep_their_reasons(pair):
    pair.do("hope 2 why=The baker lived", "despair who=ash", "miasma 3", "miasma -1")
    campaign = pair.view().game.campaign
    assert [campaign.total(tally) for tally in Tally] == [2, 1, 2]
    assert campaign.deeds["hope"].why == "The baker lived"


def test_anyone_can_write_in_the_log(pair):
    pair.do("say Is x=3? Run!", seat="ash")
    assert pair.view().log[-1].text == 'Ash: "Is x=3? Run!"'


def test_a_player_commands_only_their_own_character(fight):
    refused(fight, "harm bo 1", "Only Bo's player or the GM", seat="ash")
    refused(fight, "escape thing", "only for the GM", seat="ash")
    refused(fight, "undo bo", "Only the GM", seat="ash")
    assert warns(fight.do("tag ooc", "forward bo 1", seat="ash"), "Out of Comms")


def test_starting_an_encounter_says_that_the_last_is_paused(pair):
    pair.do("encounter Yard")
    assert pair.do("encounter Night").message.startswith("Yard is paused")

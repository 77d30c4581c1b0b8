"""Absence, death and retirement."""

from random import Random

import pytest

from fallen_tui.campaign.recap.chronicle import whole_campaign
from fallen_tui.campaign.recap.files import as_markdown
from fallen_tui.campaign.recap.words import session_recap
from fallen_tui.campaign.roster.flows import catch_up, delete, own_place
from fallen_tui.campaign.roster.memorial import memorial_article
from fallen_tui.engine.asking import ending, pick_rest
from fallen_tui.export import as_json
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, HOME, WATCHER
from fallen_tui.play.flows.fight.attack import attack
from fallen_tui.play.words.fight.party import awaited, left_out
from fallen_tui.play.words.sheet.status import waiting
from fallen_tui.rules.review import is_lent
from fallen_tui.rules.roster import party, present, status
from fallen_tui.text.spans import plain
from tests.engine.lines import random_line
from tests.flows.player import Player
from tests.readings import refused, warns

DEATH = "harm bo 30 raw"


def told(box):
    return as_markdown(whole_campaign(box.view(WATCHER), box.table.whole_log(WATCHER)))


def line_of(box, verb):
    return next(one.id for one in reversed(box.view().log) if one.verb == verb)


def loans(box, key):
    return [item.name for item in box.who(key).gear.values() if is_lent(item)]


def waits(box, key):
    return [kind for kind, _ in waiting(box.view(key), box.who(key))]


@pytest.mark.parametrize("leaving", [DEATH, "absent bo", "retire bo"])
def test_only_those_present_are_placed_issued_paid_and_asked(pair, leaving):
    pair.do("prepare Yard", "prepare", leaving, "mission playbook=night-tram", "encounter Yard")
    pair.do("foe Rat w=3 d=1H")
    assert pair.view().encounter.positions.keys() == {"ash", "rat"}
    assert (bool(loans(pair, "ash")), loans(pair, "bo")) == (True, [])
    targets = Player(pair, GM, attack, pair.foe("rat")).labels
    asked = Player(pair, GM, lambda _: ending(pick_rest("ask"))).labels
    assert ([one for one in targets if "Bo" in one], asked) == ([], ["Ash"])
    pair.do("end", "review success", "close-session")
    assert (pair.who("ash").credits, pair.who("ash").questions_due) == (100, 1)
    assert (pair.who("bo").credits, pair.who("bo").xp, pair.who("bo").questions_due) == (0, 0, 0)


@pytest.mark.parametrize(("leaving", "taken"), [(DEATH, 0), ("retire bo", 0), ("absent bo", 1)])
def test_leaving_the_team_frees_the_playbook(pair, leaving, taken):
    assert len(pair.do(leaving, "new Cy playbook=hospitalier").warnings) == taken


@pytest.mark.parametrize("way_back", ["undo", "heal bo 30", "take-back"])
def test_a_death_that_is_taken_back_leaves_no_trace(fight, way_back):
    fight.do(DEATH)
    line = line_of(fight, "harm")
    fight.do("last-words bo Goodbye", seat="bo")
    assert "Goodbye" in told(fight)
    fight.do(f"take-back {line}" if way_back == "take-back" else way_back)
    assert status(fight.who("bo")) == "active"
    assert not any(words in told(fight) for words in ("Goodbye", "died"))
    assert not memorial_article(fight.view()).lines
    fight.do(DEATH)
    assert "Goodbye" not in told(fight)


def test_a_death_taken_back_late_names_what_leaned_on_it_and_brings_them_in(pair):
    pair.do("gear bo Locket", DEATH)
    line = line_of(pair, "harm")
    pair.do("bequeath bo ash", "new Cy playbook=scout replaces=bo")
    pair.do("mission playbook=night-tram", "encounter Yard")
    assert "Cy the Scout joined the team, in Bo's place." in told(pair)
    leaning = " ".join(pair.do(f"what-if {line}").facts["leaning"])
    assert all(words in leaning for words in ("Ash takes what Bo left", "Cy the Scout"))
    assert warns(pair.do(f"take-back {line}"), "Cy took Bo's place")
    assert [who.id for who in present(pair.view().game)] == ["ash", "bo", "cy"]
    assert loans(pair, "bo") == loans(pair, "ash") != []
    assert "bo" in pair.view().encounter.positions
    assert "Cy the Scout joined the team." in told(pair)


def test_a_players_undo_of_their_death_brings_them_into_a_later_fight(pair):
    pair.do(DEATH, seat="bo")
    pair.do("mission playbook=night-tram", "encounter Yard")
    pair.do("undo", seat="bo")
    assert ("bo" in pair.view().encounter.positions, loans(pair, "bo")) == (
        True,
        loans(pair, "ash"),
    )
    pair.do("redo", seat="bo")
    assert ("bo" in pair.view().encounter.positions, loans(pair, "bo")) == (False, [])


def test_the_scene_can_be_left_taken_up_and_undone(fight):
    fight.do("gear bo Locket", "gear bo Vest armour=1", "gain bo credits 40", DEATH)
    assert waits(fight, "bo") == ["place"]
    bo = Player(fight, "bo", own_place).pick("Last words").answer("=Hold the door", "escape")
    assert bo.ask is None
    bo = Player(fight, "bo", own_place).pick("gear", "piece by piece", "Locket", "Ash")
    bo.answer("escape").pick("gear", "Ash takes it all")
    assert [label.startswith("✓") for label in bo.labels] == [True, True, False, False]
    ash = fight.who("ash")
    assert [(one.name, one.stowed) for one in ash.gear.values()] == [("Locket", 0), ("Vest", 1)]
    assert (ash.credits, fight.who("bo").credits, fight.who("bo").gear) == (40, 0, {})
    fight.do("end")
    assert [who.id for who in party(fight.view())] == ["ash", "bo"]
    bo.pick("Lay them to rest")
    assert [who.id for who in party(fight.view())] == ["ash"]
    stone = " ".join(plain(line.text) for line in memorial_article(fight.view("ash")).lines)
    assert all(words in stone for words in ("Bo died at Ambush", "Session 1", "Hold the door"))
    fight.do(*["undo"] * 4, seat="bo")
    assert (fight.who("ash").gear, fight.who("bo").credits) == ({}, 40)


def test_a_seat_is_filled_once_by_its_player_or_the_gm(fight):
    making = "new Cy playbook=scout replaces=bo"
    refused(fight, making, "still on the team")
    fight.do(*["roll ash calm dice=6,6"] * 5, DEATH)
    refused(fight, making, "Only Bo's player", seat="ash")
    fight.do(making, seat="bo")
    refused(fight, "new Di playbook=sapper replaces=bo", "Cy has taken")
    assert left_out(fight.view()) == ""
    fight.do("end")
    assert "meet" in waits(fight, "cy")


def test_a_sheet_from_another_table_takes_nobodys_seat(pair):
    pair.do(DEATH, "import \"name = 'Cy'\nplaybook = 'scout'\nreplaces = 'bo'\"")
    assert pair.who("cy").replaces == ""


def test_a_returning_player_is_told_what_they_missed_and_is_brought_in(pair):
    pair.do("session away=bo", "mission playbook=night-tram", "hope 1 why=The baker lived")
    pair.do("encounter Yard", *["roll ash calm dice=6,6"] * 4, "session")
    assert pair.who("bo").missed == [2, 3]
    pair.do("present", seat="bo")
    assert (loans(pair, "bo"), left_out(pair.view())) == (loans(pair, "ash"), "")
    assert "bo" in pair.view().encounter.positions
    assert (told(pair).count("Bo was away"), waits(pair, "bo")) == (1, ["missed"])
    bo = Player(pair, "bo", catch_up)
    assert "The baker lived" in plain(bo.ask.text)
    bo.pick("caught up")
    assert waits(pair, "bo") == []


def test_a_returning_player_is_told_of_pay_that_they_did_not_get(pair):
    pair.do("session away=bo", "mission Dredging", "review success", "present bo")
    unpaid = plain(Player(pair, "bo", catch_up).ask.text)
    pair.do("pay bo")
    assert "not paid for Dredging" in unpaid
    assert "not paid" not in plain(Player(pair, "bo", catch_up).ask.text)


def test_the_table_does_not_wait_for_the_fallen(pair):
    pair.do("ask bo calm")
    assert awaited(pair.view(), pair.who("bo"))
    pair.do(DEATH)
    assert not awaited(pair.view(), pair.who("bo"))


def test_an_absence_marked_by_mistake_is_not_remembered(pair):
    pair.do("absent bo", "present bo")
    assert ("Bo was" not in told(pair), pair.who("bo").missed) == (True, [])


def test_an_absentee_can_be_paid_on_purpose_even_a_mission_later(pair):
    pair.do("absent bo", "mission Harbour", "review success", "mission Bridge", "pay bo")
    bo, ash = pair.who("bo"), pair.who("ash")
    assert (bo.credits, bo.xp) == (ash.credits, ash.xp) != (0, 0)
    refused(pair, "pay bo", "owed no pay")


def test_no_command_changes_a_retired_sheet_until_they_are_brought_back(fight):
    fight.do("gear bo Locket", "tag bo busy", "retire bo")
    kept, chance = fight.who("bo"), Random(3)
    for line in ("harm bo 1", "note bo Hello", "gain bo xp"):
        refused(fight, line, "has retired")
    allowed = ["unretire", "delete-character", "undo", "take-back", "epilogue", "declare"]
    for _ in range(60):
        seat = chance.choice([GM, GM, "ash", "bo"])
        try:
            fight.do(random_line(chance, fight.view(seat), without=allowed), seat=seat)
        except Refusal:
            continue
        assert fight.who("bo") == kept
    overview = as_json.table(fight.view())
    assert {"id": "bo", "name": "Bo"} in overview["former"]
    fight.do("unretire @bo", "gain @bo xp")
    assert fight.who("bo").xp == 1


def test_deleting_says_what_would_go_and_takes_the_arrival_out_of_the_recap(pair):
    pair.do("session", "new Cy playbook=scout", "journal cy Hello", "hx ash cy 1")
    gm = Player(pair, GM, delete, pair.who("cy"))
    assert all(words in plain(gm.ask.text) for words in ("1 journal entry", "Ash"))
    gm.pick("Delete")
    assert "Cy" not in told(pair)


def test_pay_after_all_is_in_the_recap(pair):
    pair.do("mission Cold", "edit-mission cold pay=70", "absent bo", "review success", "pay bo")
    told = [x.text for one in session_recap(pair.view("ash").game, 1).passages for x in one.points]
    assert any("Bo was paid" in line and str(pair.who("bo").credits) in line for line in told)


@pytest.mark.parametrize("seat", [GM, HOME])
def test_deleting_says_all_that_is_of_value_and_nothing_private(pair, seat):
    pair.do("gain bo xp 7", "advance bo trait=calm", "gear bo Club", "absent bo", "session away=")
    pair.do("encounter Yard")
    pair.do("secret bo A spy", "diary bo I ran", seat="bo")
    text = plain(Player(pair, seat, delete, pair.view(seat).game.characters["bo"]).ask.text)
    told = pair.do("delete-character bo").message
    for part in ("1 advance", "2 XP", "1 piece of gear", "1 line", "Yard"):
        assert part in text
        assert part in told
    assert not any(word in text + told for word in ("spy", "journal", "secret"))

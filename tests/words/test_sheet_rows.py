import pytest

from fallen_tui.play.words.sheet import conditions, gear, moves, party, status, story
from fallen_tui.text.spans import BAD, MUTED, plain, spans
from tests.ui import sample


@pytest.fixture
def fight(tmp_path):
    return sample.fight(tmp_path / "table")


def rows(box, who, source, **options):
    return {row.key: row for row in source(box.view(who), box.who(who), **options)}


def test_a_trait_shows_its_score_its_modifier_now_and_its_odds(fight):
    body = rows(fight, "dov", moves.trait_rows)["body"]
    assert list(spans(body.detail))[1:] == [("-1", BAD), ("42%", MUTED)]


def test_a_move_that_the_table_lacks_is_listed_last(box):
    box.sheet("Ash", extra='moves = ["lost-art"]')
    *_, last = rows(box, "ash", moves.move_rows).values()
    assert (last.key, plain(last.detail)) == ("lost-art", "missing from this table")


def test_a_moves_text_has_each_result_and_what_its_hold_buys(box):
    sections = moves.move_text(box.view().content.moves["suppression"])
    assert [plain(section.label) for section in sections] == ["", "10+", "7-9", "6-", "Hold", ""]
    assert sections[-2].value


def test_a_jammed_item_stands_out(fight):
    fight.do("gear cleo Crowbar tags=jammed")
    assert rows(fight, "cleo", gear.item_rows)["item:crowbar"].label == ("Crowbar", BAD)


def test_a_teammate_shows_hx_both_ways_with_trust_and_the_reason(fight):
    cleo = rows(fight, "ash", party.teammate_rows)["cleo"]
    assert plain(cleo.detail) == " Hx +2 theirs 0"
    assert plain(cleo.note) == "has your Trust  She never reported the shakes"


@pytest.mark.parametrize("unmasked", [True, False])
def test_loyalty_and_secrets_are_in_the_words_only_when_unmasked(fight, unmasked):
    fight.do("loyalty ash 2 why=Informed", "secret ash Reports daily", seat="ash")
    told = [row.detail for row in rows(fight, "ash", story.story_rows, unmasked=unmasked).values()]
    text = plain([*told, *status.title_figures(fight.who("ash"), unmasked=unmasked)])
    assert {word in text for word in ("11", "Informed", "Reports daily")} == {unmasked}


def test_the_status_names_penalties_that_no_tag_announces(fight):
    fight.do("gain dov salvage 9")
    penalties = status.silent_penalties(fight.view("dov"), fight.who("dov"))
    assert list(map(plain, penalties)) == ["-1 wounds", "-1 overloaded"]


def test_gear_leads_with_weapons_and_the_damage_that_they_would_do(fight):
    *weapons, armour = rows(fight, "ash", gear.item_rows).values()
    assert all(row.value.is_weapon for row in weapons)
    assert plain(armour.detail).startswith("armour 2")
    maul = next(row for row in weapons if row.key == "item:breaching-maul")
    assert plain(maul.detail).startswith("deals 4 Harm with Iron Fist")


def test_a_masked_foes_armour_stays_out_of_a_weapons_damage(fight):
    def told():
        view, who = fight.view("ash"), fight.who("ash")
        return gear.damage_text(view, who, who.gear["pistol"], view.encounter.foes["lamplighter"])

    assert told() == "1 Harm (2 -1 armour)"
    fight.do("rule mask-foes on")
    assert told() == "2 Harm, before any armour"


def test_a_condition_says_what_it_does_and_how_it_ends(fight):
    text = conditions.explanation(fight.view("dov"), fight.who("dov"), "tag:Winded")
    assert "roll at -1" in text
    assert text.endswith("Ends when you roll 7 or more.")


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["ask cleo body"], "The GM asks for"),
        (["tag cleo reload"], "reload, for 1 Ammo"),
        (["tag cleo winded", "tag cleo winded"], "Complications"),
        (["roll cleo inflict-violence at=brute dice=6,5"], "choose"),
        (["end"], "meet the team"),
    ],
)
def test_what_waits_is_said_in_words(fight, lines, said):
    assert status.waiting(fight.view("cleo"), fight.who("cleo")) == []
    fight.do(*lines)
    assert said in status.waiting(fight.view("cleo"), fight.who("cleo"))[0][1]

"""Bringing in tables, creatures and notes from the screens, and drawing with a real die."""

from fallen_tui.campaign.library.bringing import bring_in
from fallen_tui.campaign.library.table_flows import new_table, quick_draw
from fallen_tui.model.game import GM
from fallen_tui.text.spans import plain
from tests.flows.player import Player

SKY = "| d66 | Sky |\n|---|---|\n| 11–65 | Fog |\n| 66 | Sun |"


def test_a_pasted_table_shows_its_odds_before_it_is_kept(pair):
    gm = Player(pair, GM, bring_in, SKY)
    gm.answer(gm.ask.suggested, "=Sky")
    assert "66  2.8%  Sun" in plain(gm.page.preview(gm.page.text))
    assert "sky" not in pair.view().content.tables
    gm.write(gm.page.text)
    assert pair.view().content.tables["sky"].dice == "d66"


def test_a_real_die_is_asked_for_again_until_it_fits(pair):
    Player(pair, GM, new_table).answer("=Sky").write(SKY)
    gm = Player(pair, GM, quick_draw).pick("real die", "Sky").answer("=17")
    assert "cannot show 17" in plain(gm.ask.text)
    assert gm.answer("=66").result.facts["result"] == "Sun"
    assert gm.pick("Roll again").answer("=11").result.facts["result"] == "Fog"


def test_a_new_table_with_a_name_in_use_opens_the_one_that_it_would_replace(pair):
    pair.do('random-table Sky "1-5 Fog; 6 Sun"')
    assert Player(pair, GM, new_table).answer("=sky").page.text == "d6\n1-5: Fog\n6: Sun"


def test_a_roster_is_previewed_with_what_it_replaces(fight):
    gm = Player(fight, GM, bring_in, "Name,W\nBrute,9\nEel,2", "foes.csv")
    gm.answer(gm.ask.suggested)
    assert "replaces the bestiary's Brute" in plain(gm.page.preview(gm.page.text))
    gm.write(gm.page.text)
    assert (fight.view().content.creatures["eel"].boxes, len(fight.view().encounter.foes)) == (2, 1)


def test_notes_go_where_the_gm_says_and_the_first_choice_is_secret(pair):
    pair.do("mission Nave")
    gm = Player(pair, GM, bring_in, "# Doors\nThey are barred.", "nave.md")
    gm.answer(gm.ask.suggested, "1").write(gm.page.text)
    assert ("barred" in repr(pair.view().game), "barred" in repr(pair.view("ash"))) == (True, False)
    gm = Player(pair, GM, bring_in, "- Go down").pick("Notes", "briefing", "Nave")
    gm.write(gm.page.text)
    assert pair.view("ash").game.missions["nave"].briefing == "- Go down"

import pytest

from fallen_tui.model.errors import Refusal


def test_someone_is_made_up_on_the_spot(pair):
    pair.do("npc", "npc")
    one, other = pair.view("ash").game.npcs.values()
    assert one.name != other.name
    assert " " in one.name
    assert one.about in [result.text for result in pair.view().content.tables["details"].results]


@pytest.mark.parametrize("stats", ["W4 A1 D2H", "Name: Thug W: 4 A: 1 D: 2H"])
def test_one_step_puts_someone_into_the_fight_and_the_team_meets_them(fight, stats):
    fight.do("npc Odile secret=turncoat hidden", f'edit-npc odile stats="{stats}"', "bring odile")
    foe = fight.foe("odile")
    assert (foe.boxes, foe.armour, foe.attack) == (4, 1, "2H")
    seen = fight.view("ash").game.npcs["odile"]
    assert (seen.met, seen.secret, seen.stats) == ("Ambush", "", None)


def test_someone_brought_on_hidden_stays_unknown(fight):
    fight.do("npc Odile hidden", "edit-npc odile stats=brute", "bring odile hidden")
    view = fight.view("ash")
    assert "Odile" not in repr((view.game, view.log))


def test_someone_with_no_stat_block_is_a_bystander_unless_told(fight):
    fight.do("npc Baker", "bring baker")
    assert fight.view().encounter.markers["baker"].npc == "bystander"
    assert "no stat block" in fight.do("bring baker as=foe").warnings[0]


def test_a_bad_stat_block_is_refused(pair):
    pair.do("npc Baker")
    with pytest.raises(Refusal):
        pair.do("edit-npc baker stats=rather tall")


def test_a_random_table_is_written_drawn_from_unheard_and_deleted(pair):
    pair.do('random-table Cellar "1. Brute\n2. Nothing; only dust"')
    first, second = pair.view().content.tables["cellar"].results
    assert (first.creature, second.text) == ("brute", "Nothing; only dust")
    assert pair.do("draw cellar").message.startswith("Cellar: ")
    assert "Cellar" not in repr(pair.view("ash").log)
    pair.do("draw cellar aloud")
    assert "Cellar" in repr(pair.view("ash").log)
    pair.do("random-table Cellar")
    assert "cellar" not in pair.view().content.tables

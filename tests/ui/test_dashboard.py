import pytest

from tests.ui.driver import LARGE, terminal
from tests.ui.sample import CROWD

BLOCKS = """Name: Tallow Man [Mutant]\r
W: 6 A: 1 Sz: 2\r
D: 2H Sh: 4\r
\r
Notes: Smells of “church”\r
Name: Wick W: 2 A: 0 Sz: 1 D: 1S Sh: 2"""


def places(box):
    return box.view().encounter.positions


async def test_three_of_a_creature_take_at_most_eight_keys(fight):
    keys = "f r a i enter 3"
    async with terminal(fight.table, "gm") as user:
        await user.press(keys)
    assert len(keys.split()) <= 8
    assert list(fight.view().encounter.foes)[-3:] == ["raider-1", "raider-2", "raider-3"]


async def test_the_bestiary_is_searched_by_nature(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("f 'alien' enter enter")
    assert list(fight.view().encounter.foes.values())[-1].nature == "alien"


async def test_damage_to_the_selected_foe_takes_two_keys(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("1")
        await user.press("h 3")
    assert fight.foe("lamplighter").damage == 5


async def test_two_digits_in_a_row_select_a_foe_past_nine(fight):
    fight.do(*CROWD)
    async with terminal(fight.table, "gm") as user:
        await user.press("1 2 h 1 1 z 2 z")
    foes = fight.view().encounter.foes.values()
    assert [foe.damage for foe in foes if foe.number == 12] == [1]
    assert fight.foe("lamplighter").hidden
    assert fight.foe("brute").hidden


async def test_an_attack_shows_its_sum_before_it_lands(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 a")
        assert "c Cleo 1 Harm (2 -1 armour)" in await user.text()
        await user.press("+ c")
    assert fight.track("cleo")["top"] == "XX|..|.."


async def test_an_improvised_foe_takes_one_line_and_can_be_kept(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("f 'Goat_w=2_d=1H' enter enter")
        await user.click("Keep it in the table's bestiary")
    assert fight.view().content.creatures["goat"].boxes == 2


async def test_pasted_stat_blocks_are_previewed_first(fight):
    async with terminal(fight.table, "gm") as user:
        await user.paste(BLOCKS)
        assert "W6 A1 Sz2 D2H Sh4" in await user.text()
        assert "wick" not in fight.view().encounter.foes
        await user.press("ctrl+s")
    assert list(fight.view().encounter.foes)[-2:] == ["tallow-man", "wick"]


async def test_a_shift_keeps_its_budget_in_view(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 S right right")
        assert "3 of 4 spent" in await user.text()
        await user.press("b left")
        assert "over budget" in await user.text()
        await user.press("w")
        assert "over budget" not in await user.text()
        await user.press("enter")
    assert (places(fight)["ash"], places(fight)["bo"]) == ("detached", "detached")


async def test_a_blast_is_cycled_unticked_applied_once_and_undone_once(fight):
    before = fight.files()
    async with terminal(fight.table, "gm") as user:
        await user.press("b 2 right")
        assert "[x] Cleo→2  [x] Dov→3  [x] Signalman" in await user.text()
        await user.press("down space enter")
        assert fight.track("cleo")["top"] == "XX|..|.."
        assert fight.files()[fight.root / "dov.toml"] == before[fight.root / "dov.toml"]
        await user.press("u")
    assert fight.files() == before


async def test_a_reinforcement_arrives_with_its_shift(fight):
    fight.do("foe gulper waiting")
    async with terminal(fight.table, "gm") as user:
        await user.press(f"{fight.foe('gulper').number} enter 2 right enter")
    assert (places(fight)["gulper"], places(fight)["ash"]) == ("target", "close")


async def test_a_device_is_lured_linked_and_triggered(fight):
    fight.do("gear ash mine", "device ash mine")
    async with terminal(fight.table, "gm") as user:
        await user.press("o end enter 1 enter 2 'lamp' enter enter 3 enter")
    assert fight.foe("lamplighter").damage > 3


async def test_moves_owed_clocks_tallies_notes_and_options(fight):
    fight.do("roll cleo mind dice=1,1", seat="cleo")
    async with terminal(fight.table, "gm") as user:
        assert "g: 1 Move owed" in await user.text()
        await user.press("g down enter C 'Roof' enter home + end up up + 'Left_him' enter")
        await user.press("N 2 'The_Commander_lies' escape O 3 escape R")
        assert "Round 2" in (await user.lines())[0]
    campaign = fight.view().game.campaign
    assert not campaign.owed
    assert [clock.filled for clock in campaign.clocks.values()] == [3, 0, 0]
    assert [deed.tally for deed in campaign.deeds.values()] == ["hope", "despair"]
    assert campaign.notes == "The Commander lies"


async def test_encounters_are_prepared_paused_and_resumed(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("n 'Sewer' enter 2 2 f 'gulp' enter enter")
        assert "PREPARING" in await user.text()
        assert fight.view("ash").encounter.name == "Tram Depot"
        await user.press("n 'sew' enter 1")
        assert list(fight.view("ash").encounter.foes) == ["gulper"]
        await user.press("n 'sew' enter 2")
        assert "n Encounter" in (await user.lines())[-1]
        await user.press("n 'tram' enter 1")
    assert fight.foe("lamplighter").eyes_lost == 2


async def test_the_log_is_searched_and_filtered(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("l tab 'cover'")
        text = await user.text()
        assert "rolls · 1 of 4" in text
        assert "Exchange Violence" not in text


@pytest.mark.parametrize("start", ["watch", "sheet ash", "home"])
async def test_a_hidden_foe_is_on_no_other_screen(fight, start):
    fight.do("harm fog-hound 1")
    async with terminal(fight.table, start, LARGE) as user:
        text = await user.text()
        assert "Brute" in text
        assert "Hound" not in text
        assert "[4" not in text


async def test_watching_changes_nothing(fight):
    before = fight.files()
    async with terminal(fight.table, "watch", LARGE) as user:
        await user.press("u h 3 : , left enter")
        await user.click("(A) Ash", "FAR")
    assert fight.files() == before


async def test_eight_characters_and_twenty_foes_all_show_at_120x40(fight):
    fight.do(*CROWD)
    async with terminal(fight.table, "gm", LARGE) as user:
        text = await user.text()
    foes = fight.view().encounter.foes.values()
    assert len(foes) == 20
    assert all(f"{foe.number} {foe.name}" in text and f"[{foe.number}" in text for foe in foes)
    assert all(f"{key[0].upper()} {key.title()}" in text for key in fight.view().game.characters)

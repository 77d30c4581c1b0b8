from tests.ambush import ambush
from tests.ui.driver import LARGE, terminal
from tests.ui.sample import CROWD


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
        assert "c Cleo (out of its reach) 1 Harm (2 -1 armour)" in await user.text()
        await user.press("+ c")
    assert fight.track("cleo")["top"] == "XX|..|.."


async def test_swallow(box):
    fight = ambush(box)
    async with terminal(fight.table, "gm") as gm:
        await gm.press("1 enter")
        await gm.click("Swallow a character")
        await gm.press("'bo' enter")
    assert fight.view().encounter.positions["bo"] == "target"


async def test_eight_characters_and_twenty_foes_all_show_at_120x40(fight):
    fight.do(*CROWD)
    async with terminal(fight.table, "gm", LARGE) as user:
        text = await user.text()
    foes = fight.view().encounter.foes.values()
    assert len(foes) == 20
    assert all(f"{foe.number} {foe.name}" in text and f"[{foe.number}" in text for foe in foes)
    assert all(f"{key[0].upper()} {key.title()}" in text for key in fight.view().game.characters)

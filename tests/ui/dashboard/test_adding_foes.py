from tests.ui.driver import terminal

BLOCKS = """Name: Tallow Man [Mutant]\r
W: 6 A: 1 Sz: 2\r
D: 2H Sh: 4\r
\r
Notes: Smells of “church”\r
Name: Wick W: 2 A: 0 Sz: 1 D: 1S Sh: 2"""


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


async def test_an_improvised_foe_takes_one_line_and_can_be_kept(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("f 'Goat_w=2_d=1H' enter enter")
        await user.click("Keep it in the table's bestiary")
    assert fight.view().content.creatures["goat"].boxes == 2


async def test_pasted_stat_blocks_are_previewed_first(fight):
    async with terminal(fight.table, "gm") as user:
        await user.paste(BLOCKS)
        assert "6 wound boxes · armour 1 · deals 2 Harm" in await user.text()
        assert "wick" not in fight.view().encounter.foes
        await user.press("ctrl+s")
    assert list(fight.view().encounter.foes)[-2:] == ["tallow-man", "wick"]


async def test_three_more_of_the_newest_foe_take_three_keys(fight):
    fight.do("foe raider")
    async with terminal(fight.table, "gm") as user:
        await user.press("f enter 3")
    assert list(fight.view().encounter.foes)[-3:] == ["raider-2", "raider-3", "raider-4"]

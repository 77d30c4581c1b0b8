from fallen_tui.ui.text import told_apart
from tests.ui.driver import LARGE, terminal
from tests.ui.sample import CROWD


def test_what_tells_two_names_apart_is_not_what_is_cut():
    names = ["Drowned Conductor 1", "Drowned Conductor 12", "Drowned Conductress", "Brute"]
    for width in range(10, 21):
        shown = told_apart(names, width)
        assert len(set(shown)) == len(names)
        assert max(map(len, shown)) <= width
    assert told_apart(names, 20) == names


async def test_the_selected_foe_is_spelt_out(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("right")
        text = await user.text()
    assert "Lamplighter  Alien · armour 1 · deals 1 Harm and 2 Stress" in text
    assert "Shifts 2 characters by 3 Blocks between them" in text
    assert "0 Moves" not in text


async def test_a_fallen_foe_folds_away_but_can_still_be_reached(fight):
    fight.do("harm brute 20")
    async with terminal(fight.table, "gm") as user:
        assert "1 more is out" in await user.text()
        assert " 2 Brute" not in await user.text()
        await user.press("right end enter")
        text = await user.text()
        assert text.index(" 4 Fog Hound") < text.index(" 2 Brute")
        await user.press("enter 2 e 1")
    assert fight.foe("brute").state == "up"


async def test_the_selection_stays_on_a_foe_that_falls(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 h 9 h 1")
    assert (fight.foe("brute").state, fight.foe("cultists").damage) == ("out", 0)


async def test_six_wounded_characters_all_show_at_80x24(fight):
    fight.do(*CROWD[:2], *CROWD[4:], "ask esme mind")
    fight.do(*(f"harm {key} 1 raw" for key in ("cleo", "esme", "farid")))
    async with terminal(fight.table, "gm") as user:
        text = await user.text()
    assert all(f"{key[0].upper()} {key.title()}" in text for key in fight.view().game.characters)
    assert "1 wound  asked to roll" in text


async def test_masked_foes_are_listed_in_words(fight):
    fight.do("rule mask-foes on")
    async with terminal(fight.table, "watch", LARGE) as user:
        row = next(line for line in await user.lines() if " 1 Lamplighter" in line)
    assert "Lamplighter bloodied 7 Eyes" in row
    assert "armour" not in row


async def test_arrows_and_enter_alone_reach_the_tables_menu(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("right enter")
        assert await user.sees("Deal Harm to it")
        await user.press("down " * 25 + "enter")
        assert await user.sees("Make a GM Move")
        await user.press("down down enter enter")
    assert fight.view().log[-1].text == "The GM moves."


async def test_a_character_is_hurt_and_rolled_for_from_the_dashboard(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("down down enter")
        await user.click("Deal Stress to them")
        await user.press("1 A 'mind' enter enter")
    assert fight.track("cleo")["wounds"]
    assert any(line.text.startswith("Cleo rolls Mind") for line in fight.view().log)


async def test_allies_and_separated_groups_are_named(fight):
    fight.do("ally Porter", "amend brute side=2")
    async with terminal(fight.table, "gm") as user:
        await user.press("2")
        text = await user.text()
    assert "Porter  ally" in text
    assert "Target group 2" in text

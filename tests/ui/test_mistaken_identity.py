"""The screens act on the thing that is selected, whatever has been renamed, revealed or copied."""

from tests.ui.driver import terminal


async def test_a_sheet_hurts_its_own_character_after_the_name_has_passed_to_another(box):
    box.sheet("Bo")
    box.do("set bo name Rex", "new Bo playbook=sapper")
    async with terminal(box.table, "sheet bo") as user:
        await user.finish("h 2 4 enter")
    assert [bool(box.track(key)["wounds"]) for key in ("bo", "bo-2")] == [True, False]
    assert box.view().log[-1].text.startswith("Rex rolls")


async def test_the_selection_stays_on_a_foe_that_is_revealed(box):
    box.do("encounter Yard", "foe Hound w=5 count=2 hidden")
    async with terminal(box.table, "gm") as user:
        await user.press("2 z h 3")
        assert await user.sees("players see 1 Hound 1")
    assert (box.foe("hound-2").hidden, box.foe("hound-2").damage) == (False, 3)


async def test_a_spreadsheet_is_pasted_on_the_dashboard(box):
    box.do("encounter Yard")
    async with terminal(box.table, "gm") as user:
        await user.paste("Name\tWounds\tDamage\tLoot\r\nOld Leech\t3\t2H (AP)\tTeeth")
        assert await user.sees("was not understood")
        await user.press("ctrl+s")
    assert (box.foe("old-leech").boxes, box.foe("old-leech").tags) == (3, ["AP"])


async def test_a_conflict_copy_is_shown_compared_and_settled(box):
    box.sheet("Ash")
    copy = box.write("ash (conflicted copy).toml", 'name = "Ash"\nplaybook = "fusilier"\nxp = 3')
    async with terminal(box.table, "sheet ash") as user:
        assert await user.sees("ash.toml has a conflict copy")
        await user.press("! 1")
        assert await user.sees("XP: 0 -> 3")
        await user.press("2")
    assert (box.who("ash").xp, copy.exists(), box.view().problems) == (3, False, ())

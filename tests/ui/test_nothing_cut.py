"""Forms and panels say all that they have room for."""

import pytest

from tests.ui.driver import terminal


@pytest.mark.parametrize(
    ("keys", "armour"), [("+", 2), ("+ + -", 2), ("-", 0), ("+ 4", 4), ("5 +", 6)]
)
async def test_plus_and_minus_count_in_a_number_field(fight, keys, armour):
    async with terminal(fight.table, "gm") as user:
        await user.press("2 enter")
        await user.click("Change its numbers")
        await user.press("tab tab tab")
        await user.press(keys)
        await user.press("enter")
    assert fight.foe("brute").armour == armour


async def test_a_long_field_is_shown_in_full_under_the_form(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("1 enter")
        await user.click("Change its numbers")
        await user.press("shift+tab shift+tab")
        text = " ".join((await user.text()).replace("│", "").split())
        assert "; ".join(fight.foe("lamplighter").specials) in text
        await user.press("enter")
    assert fight.view().log[-1].text == "Lamplighter stays as it was."


@pytest.mark.parametrize(("start", "keys"), [("gm", "1"), ("sheet ash", "b")])
async def test_the_grid_names_everyone_in_a_window_that_has_lost_two_lines(fight, start, keys):
    async with terminal(fight.table, start, (80, 22)) as user:
        await user.press(keys)
        lines = await user.lines()
    grid = "\n".join(line for line in lines if line.startswith("│ |"))
    assert all(name in grid for name in ("Lamplighter", "Brute", "Cultists", "Signalman"))


async def test_a_copy_of_an_improvised_foe_has_its_notes_and_specials(fight):
    fight.do('foe Dog w=2 notes="Mangy." specials="Bite; Howl"')
    async with terminal(fight.table, "gm") as user:
        await user.press("f enter enter")
    copy = fight.foe("dog-2")
    assert (copy.notes, copy.specials) == ("Mangy.", ["Bite", "Howl"])


async def test_meeting_the_team_waits_until_the_fight_is_over(fight):
    fight.do("new Esme playbook=scout")
    async with terminal(fight.table, "sheet esme") as user:
        assert "meet the team" not in await user.text()
    fight.do("end")
    async with terminal(fight.table, "sheet esme") as user:
        assert "Next: meet the team" in await user.text()

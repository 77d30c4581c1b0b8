from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_enter_counts_even_when_typed_before_the_screen_was_up(box):
    fight = ambush(box)
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press(": 'say_Ready' ctrl+j")
        assert 'Ash: "Ready"' in await ash.text()


async def test_enter_does_not_cancel_a_choice_by_number(box):
    fight = ambush(box)
    fight.do("harm ash 1", "stress ash 2")
    async with terminal(fight.table, "sheet ash") as ash:
        await ash.press("e enter 1 1")
    assert [wound["size"] for wound in fight.track("ash")["wounds"]] == [2]


async def test_a_key_that_a_menu_teaches_works_in_that_menu(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("o enter")
        assert "(key h)" in await user.text()
        await user.press("h 3")
    assert fight.foe("lamplighter").damage == 5

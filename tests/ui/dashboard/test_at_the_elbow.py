"""What the GM needs in a fight is at hand, and nothing shifts under their fingers."""

import pytest

from tests.ambush import ambush
from tests.ui.driver import LARGE, SMALL, terminal


async def test_the_mission_is_read_and_ticked_from_the_fight(fight):
    fight.do("mission playbook=night-tram number=1", "miasma 2", "despair 3")
    async with terminal(fight.table, "gm") as gm:
        assert "Despair 3 · MIASMA 2 of 5" in await gm.text()
        await gm.press("N")
        assert "Open at Widow Marsh's shop" in await gm.text()
        await gm.click("Precentor Vane")
        assert fight.view().game.npcs["precentor-vane"].secret[:20] in await gm.text()
        await gm.press("enter enter enter")
        assert "precentor-vane" in fight.view().encounter.foes
        await gm.press("N")
        await gm.click("Stop the Night Tram")
        await gm.press("enter enter")
        assert not gm.in_dialog
    objectives = fight.view().game.missions["night-tram"].objectives.values()
    assert [one.name for one in objectives if one.filled] == ["Stop the Night Tram"]


async def test_an_owed_move_shows_in_the_books_and_is_made_from_there(fight):
    fight.do("roll cleo mind dice=1,1", "roll bo mind dice=1,1")
    async with terminal(fight.table, "gm") as gm:
        for keys in ("J g enter J", "right"):
            await gm.press(keys)
            assert "1 Move owed" in (await gm.lines())[0]
        await gm.click("1 Move owed")
        await gm.press("enter")
        assert "Battlefield" in await gm.text()
        assert "owed" not in (await gm.lines())[0]


async def test_running_a_prepared_encounter_goes_to_its_foes(box):
    ambush(box).do("end", "prepare Cellar", "foe Mole w=2")
    async with terminal(box.table, "gm") as gm:
        await gm.press("c J")
        gm.app.select_token("encounters:cellar")
        await gm.press("enter")
        await gm.click("Run it now")
        assert "1 Mole" in await gm.text()


async def test_the_gm_rolls_in_the_players_own_dialog(box):
    ambush(box)
    async with terminal(box.table, "gm") as gm:
        await gm.press("p down A 'exch' enter right 6 5")
        assert "Your dice: 6 5" in await gm.text()
        await gm.press("enter 1")
    assert box.foe("thing-2").damage > 0 == box.foe("thing-1").damage
    assert box.view().log[-1].about[0] == "bo"


async def test_a_menu_of_foes_keeps_their_numbers(box):
    ambush(box).do("foe Dog w=2", "harm thing-1 9")
    async with terminal(box.table, "gm") as gm:
        await gm.press("g 'escaping' enter 2")
    assert [box.foe(key).escape for key in ("thing-2", "dog")] == [1, 0]


async def test_a_digit_after_a_pause_is_a_number_of_its_own(box, monkeypatch):
    ambush(box).do("foe Rat w=1 count=10")
    monkeypatch.setattr("fallen_tui.ui.dashboard.selection._PAUSE", 0)
    async with terminal(box.table, "gm") as gm:
        await gm.press("1 2 h 1")
    assert box.foe("thing-2").damage == 1


@pytest.mark.parametrize(("size", "in_a_dialog"), [(SMALL, True), (LARGE, False)])
async def test_a_blast_is_listed_in_the_log_or_else_in_a_dialog(box, size, in_a_dialog):
    ambush(box).do("foe Rat w=9 count=3")
    async with terminal(box.table, "gm", size) as gm:
        await gm.press("b 2 enter enter")
        victims = [line for line in await gm.lines() if " takes 3 Harm" in line]
        assert (len(victims), gm.in_dialog, gm.toasts) == (6, in_a_dialog, [])


async def test_the_key_to_another_battlefields_controls_is_on_the_bar(box):
    ambush(box).do("encounter Yard field=zones")
    async with terminal(box.table, "gm") as gm:
        assert "k Field" in (await gm.lines())[-1]

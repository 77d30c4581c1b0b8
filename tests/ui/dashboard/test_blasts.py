from tests.ambush import ambush
from tests.ui.driver import terminal


async def test_a_blast_is_cycled_unticked_applied_once_and_undone_once(fight):
    before = fight.files()
    async with terminal(fight.table, "gm") as user:
        await user.press("b 2 right")
        preview = await user.text()
        assert "[x] Cleo (team): 2 Harm  [x] Dov (team): 3 Harm" in preview
        assert "[x] Signalman (captive): 3 Harm" in preview
        await user.press("down space enter enter")
        assert fight.track("cleo")["top"] == "XX|..|.."
        assert fight.files()[fight.root / "dov.toml"] == before[fight.root / "dov.toml"]
        await user.press("escape u")
    assert fight.files() == before


async def test_the_gm_lays_a_players_grenade(box):
    fight = ambush(box)
    fight.do(
        "gear ash Bomb harm=3 tags=thrown,aoe", "roll ash inflict-violence at=thing-1 dice=6,6"
    )
    fight.do("choose ash 1")
    async with terminal(fight.table, "gm") as gm:
        assert "b: Ash's blast" in await gm.text()
        await gm.press("b enter")
        assert "[ ] Thing 1" in await gm.text()
        await gm.finish("enter enter")
        assert "b: Ash's blast" not in await gm.text()
    assert [fight.foe(key).damage for key in ("thing-1", "thing-2")] == [3, 3]
    assert fight.track("bo")["top"] == "XX|X.|.."


async def test_a_device_is_lured_linked_and_triggered(fight):
    fight.do("gear ash mine", "device ash mine")
    async with terminal(fight.table, "gm") as user:
        await user.press("o end enter 1 enter 2 'lamp' enter enter 3 enter")
    assert fight.foe("lamplighter").damage > 3


async def test_a_device_shows_whom_it_catches_before_it_goes_off(box):
    fight = ambush(box)
    fight.do("gear ash mine", "device ash mine place=target")
    async with terminal(fight.table, "gm") as gm:
        await gm.press("o end enter 3")
        assert "[x] Bo (team): 4 Harm" in await gm.text()
        await gm.press("5 1")
    assert (fight.foe("thing-1").damage, fight.track("bo")["wounds"]) == (4, [])

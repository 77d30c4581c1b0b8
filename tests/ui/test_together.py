"""Several terminals, and an editor, on one folder."""

import asyncio

from tests.harness import Sandbox
from tests.ui.driver import LARGE, terminal


class Seat:
    """A terminal with a table of its own, in a task of its own, as each app needs."""

    def __init__(self, box, start):
        self._table, self._start = Sandbox(box.root).table, start
        self._wanted, self._done = asyncio.Queue(), asyncio.Queue()

    async def _serve(self):
        async with terminal(self._table, self._start) as user:
            while wanted := await self._wanted.get():
                self._done.put_nowait(await getattr(user, wanted[0])(wanted[1]))

    async def __aenter__(self):
        self._task = asyncio.create_task(self._serve())
        return self

    async def __aexit__(self, *_):
        self._wanted.put_nowait(None)
        await self._task

    async def _do(self, *wanted):
        self._wanted.put_nowait(wanted)
        done = asyncio.create_task(self._done.get())
        await asyncio.wait([done, self._task], return_when=asyncio.FIRST_COMPLETED)
        assert done.done(), self._task.exception()
        return done.result()

    async def press(self, keys):
        await self._do("press", keys)

    async def finish(self, keys):
        await self._do("finish", keys)

    async def sees(self, text):
        return await self._do("sees", text)


async def test_a_sheet_and_a_dashboard_keep_in_step(fight):
    async with Seat(fight, "sheet cleo") as cleo, Seat(fight, "gm") as gm:
        await cleo.press("h 3")
        assert await gm.sees("Cleo XX|..|..")
        await gm.press("2 S c right enter enter")
        assert await cleo.sees("Removed")
        assert await cleo.sees("Next: ")
        await cleo.press("a 1 6 6 enter")
        assert await gm.sees("Resist Shifting")
    assert fight.view().encounter.positions["cleo"] == "detached"


async def test_a_whole_fight_by_keys_alone(fight):
    fight.do("end", "scrap tram-depot")
    async with Seat(fight, "gm") as gm, Seat(fight, "sheet ash bo cleo dov") as team:
        await gm.press("n 'Ambush' enter 1 2 f 'lodger' enter enter f 'cult' enter 2")
        for name in ("Nurse", "Boy"):
            await gm.press(f"f 'capt' enter '{name}' tab 'hand' enter")
        assert await team.sees("Removed")

        # Ash closes in, and the Alien strikes back.
        await team.finish(", , , r 'eyes' enter 6 5 enter 2")
        assert await gm.sees("6 Eyes")
        await gm.press("1 a a")

        # Each cultist seizes a captive and runs.
        await gm.press("2 S up up left enter enter x 3 S up left enter enter x x")
        assert await gm.sees("held by Cultist")
        assert [fight.foe(f"cultist-{n}").escape for n in (1, 2)] == [1, 2]

        # Bo runs one down and Cleo shoots him. The other gets away.
        await team.press("X o")
        assert await team.sees("nearly away")
        await team.finish("r 'purs' enter right 6 5 enter 1")
        await team.finish("X r 'infl' enter 6 6 enter 1")
        assert await gm.sees("1 more is out")
        await gm.press("x")

        # Dov and Ash put out the last Eyes.
        await team.press("X")
        assert await team.sees("gone")
        await team.finish("r 'eyes' enter left 6 6 enter 2")
        await team.finish("X r 'eyes' enter + + 6 5 enter 2")
        assert await gm.sees("2 more are out")
        foes = fight.view().encounter.foes
        assert [foe.state for foe in foes.values()] == ["out", "out", "gone"]

        await gm.press("E")
        assert await gm.sees("Boy")
        assert await gm.sees("unharvested")
        await gm.press("2")
        assert await gm.sees("no encounter")
    assert fight.view().encounter is None


async def test_a_hand_edit_appears(fight):
    path = fight.root / "cleo.toml"
    async with terminal(fight.table, "sheet cleo") as user:
        path.write_text(path.read_text().replace("ammo = 4", "ammo = 17"))
        assert await user.sees("Ammo 17")


async def test_a_broken_file_is_announced_and_the_table_plays_on(fight):
    path = fight.root / "bo.toml"
    good = path.read_text()
    async with terminal(fight.table, "gm", LARGE) as user:
        path.write_text(good + "\nthis is not TOML")
        assert await user.sees("! bo.toml cannot be read")
        await user.press("1 h 3 !")
        assert "line" in await user.text()
        assert fight.foe("lamplighter").damage == 5
        assert path.read_text().endswith("not TOML")
        await user.press("escape")
        path.write_text(good.replace('"Bo"', '"Bodil"'))
        assert await user.sees("Bodil")
        assert "cannot be read" not in (await user.lines())[0]


async def test_a_sheet_that_is_taken_away_says_so_and_comes_back(fight):
    other = Sandbox(fight.root)
    async with terminal(fight.table, "sheet cleo", LARGE) as user:
        await user.press("4")
        other.do("delete-character cleo")
        assert await user.sees("SHEET REMOVED")
        await user.press("h 1 4 r enter e , d 1")
        other.do("undo")
        assert await user.sees("CLEO")


async def test_a_change_from_elsewhere_leaves_the_cursor_on_its_foe(fight):
    async with terminal(fight.table, "gm") as user:
        await user.press("3 h")
        Sandbox(fight.root).do("remove lamplighter", "say The lamps go out")
        assert await user.sees("The lamps go out")
        await user.press("2 h 3")
    # A group is one size up on its attacker, and so takes 1 less.
    assert fight.foe("cultists").damage == 3


async def test_a_change_from_elsewhere_leaves_half_typed_text(fight):
    other = Sandbox(fight.root)
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press(": 'note_cleo_Half_a'")
        other.do("gain cleo ammo 5")
        assert await user.sees("Ammo 9")
        await user.press("'_thought' enter 3 4")
        other.do("stress cleo 3")
        assert await user.sees("-1 wounds")
        await user.press("5 enter")
    assert fight.who("cleo").notes == "Half a thought"
    assert "4 + 5, +1 Mind, -1 wounds" in fight.view().log[-1].text

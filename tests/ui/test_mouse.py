"""Everything but typing a name can be done by clicking."""

from tests.ui.driver import LARGE, terminal


def places(box):
    return box.view().encounter.positions


async def test_an_evening(box):
    box.sheet("Bo")
    async with terminal(box.table, "home", LARGE) as user:
        await user.click("Create a Cleaner", "Scout", "Next", "Face", "freckled", "Next", "Arlo")
        await user.click("4 Traits", "Alert     ‹", "Calm      ‹", "Mind      ‹", "‹  0")
        await user.click("6 Moves", "[ ]", "[ ]", "Create Arlo")
        await user.click("meet the team", "Hx, your", "1  Bo", "+ 1", "Enter do it", "Esc close")

        await user.click("‹ ARLO", "Open the GM's", "Yes, open")
        await user.click("n Encounter", "Toll Gate", "Work on it")
        await user.click("f Foe", "Brute", "2 3 4", "PREPARING", "Run it now")
        await user.click("a Attack", "a Arlo", "E End fight", "End it", "Esc Menu", "Q Home")

        await user.click("Scout ·", times=2)
        await user.click("4 Body", "Enter Actions", "Roll Body", "6 what", "4 5 6", "Enter roll")
        assert "success. 10 =" in box.view().log[-1].text
        assert box.track("arlo")["wounds"]
        await user.click(
            "d Downtime", "Hospital:", "Rest:", "Esc close", "Esc Menu", "Q Home", "Write a recap"
        )
    arlo = box.who("arlo")
    assert (arlo.playbook, arlo.looks.face, arlo.hx) == ("scout", "freckled", {"bo": 2})
    assert (arlo.traits.mind, arlo.traits.presence) == (1, -1)
    assert not box.track("arlo")["wounds"]
    assert "Toll Gate" in (box.root / "exports" / "recap.md").read_text("utf-8")


async def test_the_sheet(fight):
    async with terminal(fight.table, "sheet cleo", LARGE) as user:
        await user.click("h Harm", "3 becomes 2")
        assert fight.track("cleo")["top"] == "XX|..|.."
        await user.click(" X ", "Space One box")
        assert fight.track("cleo")["top"] == "OX|..|.."
        await user.click("(C) Cleo", "FAR")
        assert places(fight)["cleo"] == "far"
        await user.click("u Undo", "? Help", "U Redo", "Loyalty hidden")
        assert places(fight)["cleo"] == "far"
        assert "Loyalty 9" in await user.text()
        await user.click("5 Resolve", times=2)
        await user.click("Roll Resolve", "One-off", "Enter roll")
        assert "+1 one-off" in fight.view().log[-1].text
        await user.click("t Tag")
        await user.hover("Stunned")
        assert (await user.text()).count("Stunned  ") == 2
        await user.click_at(1, 1)
        assert not user.in_dialog


async def test_the_dashboard(fight):
    async with terminal(fight.table, "gm", LARGE) as user:
        await user.click("(B) Bo")
        assert "Click where Bo goes." in await user.text()
        await user.click("HAND", " 1 Lamplighter", "h Harm", "3 becomes 2")
        assert (places(fight)["bo"], fight.foe("lamplighter").damage) == ("hand", 5)
        await user.click("[2] Brute", "a Attack", "C Cleo")
        assert fight.track("cleo")["top"] == "X.|..|.."
        await user.click("b Blast", "1 small (SAOE)", "FAR", "Enter set it off", "Set it off")
        assert "hits Far" in fight.view().log[-1].text
        await user.click(" 3 Cultists", "x It flees")
        assert fight.foe("cultists").escape == 1


async def test_a_click_that_selects_or_answers_moves_nobody(fight):
    before = dict(places(fight))
    async with terminal(fight.table, "gm", LARGE) as user:
        await user.click("(A) Ash", "(B) Bo", "[2] Brute", "FAR", "(D) Dov")
        await user.click("S Shift", "(C) Cleo", "REMOVED", "Enter do it", "Do it")
    assert places(fight) == before | {"cleo": "removed"}


async def test_a_token_can_be_dragged_even_a_foes(fight):
    async with terminal(fight.table, "gm", LARGE) as user:
        await user.drag("[2] Brute", "(B) Bo")
    assert places(fight)["brute"] == "removed"

import pytest

from fallen_tui.rules import creation
from fallen_tui.ui.base_app import Preferences
from tests.harness import Sandbox
from tests.ui.driver import LARGE, SMALL, terminal


def only_character(box):
    (key,) = box.view().game.characters
    return box.who(key)


async def test_an_empty_table_leads_through_the_six_steps_to_a_sheet(box):
    async with terminal(box.table, "home") as user:
        assert "Press n to create a Cleaner" in await user.text()
        await user.press("n down enter 'red_scarf' enter down pagedown 'Ka'el' enter")
        assert "Trait points left 2" in await user.text()
        await user.press("right down right")
        assert "Trait points left 0" in await user.text()
        await user.press("end enter down enter enter enter down enter enter")
        assert "KA'EL  Fusilier" in await user.text()
    who = only_character(box)
    assert (who.traits.alert, who.traits.calm, who.looks.dress) == (1, 1, "red scarf")
    assert who.looks.face
    assert "marksmans-rifle" in who.gear


async def test_enter_picks_the_highlighted_kit_and_goes_to_the_next_group(box):
    async with terminal(box.table, "new") as user:
        await user.press("down enter pagedown pagedown pagedown down enter")
        assert "(•) Marksman's Rifle" in await user.text()
        await user.press("down enter escape")
        assert "(•) Carbon Grenades" in await user.text()


async def test_a_step_is_ticked_only_when_it_is_complete(box):
    async with terminal(box.table, "new") as user:
        assert "✓" not in await user.text()
        await user.press("down enter pagedown 'Ida' enter enter pagedown")
        assert "✓ Playbook   2 Looks   ✓ Name   4 Traits   5 Kit" in await user.text()
        await user.press("escape enter enter enter down enter")
        assert "✓ Traits" in await user.text()


async def test_the_last_enter_is_said_to_create(box):
    async with terminal(box.table, "new") as user:
        await user.press("enter pagedown 'Ida' enter pagedown pagedown enter")
        assert "Enter Pick" in await user.text()
        await user.press("down enter")
        text = await user.text()
        assert "Create Ida" in text
        assert "Enter Create the character" in text
    assert not box.view().game.characters


@pytest.mark.parametrize(("size", "side"), [(SMALL, slice(39, -1)), (LARGE, slice(1, 59))])
async def test_a_moves_outcomes_can_be_read_whole_before_it_is_picked(box, size, side):
    content = box.view().content
    async with terminal(box.table, "new", size) as user:
        await user.press("pagedown " * 5)
        for move in creation.picks_of(content.playbooks["grenadier"], content):
            shown = " ".join(" ".join(line[side] for line in await user.lines()).split())
            results = [move.success, move.partial, move.miss] if move.trait else []
            parts = [*results, *(c for result in results for c in result.choices), *move.spend]
            assert all(part.text in shown for part in parts)
            await user.press("down")


async def test_going_back_and_trying_another_playbook_loses_nothing(box):
    async with terminal(box.table, "new") as user:
        await user.press("enter pagedown 'Ida' enter right")
        before = await user.text()
        await user.press("escape escape escape down up enter pagedown enter")
        assert await user.text() == before


async def test_a_taken_playbook_is_marked_and_warned_of(fight):
    async with terminal(fight.table, "new") as user:
        assert "Grenadier   taken by Ash" in await user.text()
        await user.press("home enter ctrl+r enter")
        assert "Against the rules" in await user.text()
        await user.press("1")
        assert "taken by Ash" in await user.text()
    assert len(fight.view().game.characters) == 4


async def test_surprise_me_makes_a_legal_character_in_one_key(box):
    async with terminal(box.table, "new") as user:
        await user.press("ctrl+r")
        assert "Trait points left 0  Moves left 0" in await user.text()
        await user.press("enter")
        assert not user.in_dialog
    who = only_character(box)
    book = box.view().content.playbooks[who.playbook]
    assert creation.trait_breaches(who.traits, book) == []


@pytest.mark.parametrize("leaving", ["q", "escape"])
async def test_leaving_with_answers_asks_first(box, leaving):
    async with terminal(box.table, "new") as user:
        await user.press(f"enter 'boots' escape {leaving}")
        assert "Leave creation?" in await user.text()


async def test_every_playbook_can_be_read_whole_at_80x24(box):
    async with terminal(box.table, "new") as user:
        for book in box.view().content.playbooks.values():
            page = "\n".join(line[:48] for line in await user.lines())
            assert f"({book.origin})" in page
            await user.press("down")


async def test_the_home_screen_names_keys_as_they_are_bound(box):
    moved = Preferences(keys={"new": "v", "undo": "z"})
    async with terminal(box.table, "home", preferences=moved) as user:
        assert "Press v to create a Cleaner" in await user.text()
    box.do("new Ash playbook=scout")
    async with terminal(box.table, "home", preferences=moved) as user:
        await user.press("delete")
        assert "Delete; z brings them back" in await user.text()


async def test_a_name_that_is_taken_is_caught_at_its_step(pair):
    async with terminal(pair.table, "new") as user:
        await user.press("enter pagedown 'Ash' enter")
        assert "Ash is at this table already" in await user.text()
        await user.press("'a' enter")
        assert "Raise traits" in await user.text()


async def test_a_playbook_that_is_taken_meanwhile_is_marked(box):
    async with terminal(box.table, "new") as user:
        await user.press("down")
        Sandbox(box.root).do("new Bo playbook=scout")
        assert await user.sees("taken by Bo")
        assert await user.sees("NAMELESS  Fusilier")

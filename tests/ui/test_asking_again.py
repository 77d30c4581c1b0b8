"""Another seat acts while a question is open in the terminal."""

from tests.harness import Sandbox
from tests.ui.driver import terminal


async def test_a_roll_is_not_turned_on_another_foe_and_keeps_its_dice(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("r 'inflict' enter 5")
        assert "Lamplighter" in await user.text()
        Sandbox(fight.root).do("harm lamplighter 99 raw")
        assert await user.sees("Brute")
        await user.press("4 enter")
        assert fight.view().log[-1].verb == "harm"
        await user.press("enter")
    assert all(word in fight.view().log[-1].text for word in ("Brute", "5 + 4"))


async def test_an_answer_means_the_option_that_was_seen(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("p n")
        await user.click("Trust someone")
        Sandbox(fight.root).do("delete-character ash")
        await user.click("Bo")
    assert fight.who("dov").trust == "bo"


async def test_a_lapsed_answer_is_asked_again_and_typed_text_is_kept(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("p n")
        await user.click("First question", "Bo")
        await user.press("'Never_sleeps' enter")
        Sandbox(fight.root).do("delete-character bo")
        await user.press("1")
        assert not fight.who("dov").cards
        await user.click("Cleo")
        await user.press("enter 1")
    (card,) = fight.who("dov").cards.values()
    assert (card.text, card.author) == ("Never sleeps", "cleo")


async def test_a_form_shows_the_text_of_the_subject_picked_in_it_and_a_rival_edit(fight):
    fight.do("notes bo Owes Ash a drink")
    async with terminal(fight.table, "gm") as user:
        await user.press("ctrl+p 'notes' enter")
        await user.press("ctrl+u 'bo' tab")
        assert "Owes Ash a drink" in await user.text()
        await user.press("end '_twice'")
        Sandbox(fight.root).do("notes bo Paid up")
        await user.press("enter")
        assert "Paid up" in await user.text()
        assert fight.who("bo").notes == "Paid up"
        await user.press("enter")
    assert fight.who("bo").notes == "Owes Ash a drink twice"


async def test_a_page_shows_a_rival_edit_before_replacing_it(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("y space 'Mine'")
        Sandbox(fight.root).do("notes dov Theirs")
        await user.press("escape")
        assert "Theirs" in await user.text()
        await user.press("escape")
        assert fight.who("dov").notes == "Theirs"
        await user.press("escape")
    assert fight.who("dov").notes == "Mine"

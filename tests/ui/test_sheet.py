import pytest

from tests.ui.driver import LARGE, terminal


def last(box):
    return box.view().log[-1].text


async def test_damage_takes_two_keys_and_shows_the_armour_on_one_line(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("h")
        assert (await user.lines())[-1].startswith(" Harm (-1 armour):  1  2  3  4  5")
        await user.press("3")
        assert fight.track("cleo")["top"] == "XX|..|.."
        await user.press("s 1")
        assert fight.track("cleo")["bottom"] == "..|/.|.."
        await user.press("u u")
        assert fight.track("cleo")["wounds"] == []
        await user.press("U")
        assert fight.track("cleo")["top"] == "XX|..|.."


async def test_a_plain_roll_takes_two_keys(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("3 enter")
        assert not user.in_dialog
    assert last(fight).startswith("Cleo rolls Mind")


@pytest.mark.parametrize(
    ("keys", "result"),
    [("3 4", "partial success. 8 ="), ("= 1 0", "success. 11 ="), ("+ + - 1 2", "miss. 5 =")],
)
async def test_real_dice_totals_and_one_off_modifiers(fight, keys, result):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press(f"3 {keys} enter")
    assert result in last(fight)


async def test_too_few_real_dice_are_kept_and_never_replaced_by_virtual_ones(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("3 4 enter enter 5 enter")
    assert "= 4 + 5," in last(fight)


async def test_a_part_can_be_unticked_and_the_odds_follow(fight):
    async with terminal(fight.table, "sheet dov", LARGE) as user:
        await user.press("4")
        assert "-1 on 2d6    miss 58%" in await user.text()
        await user.click("-1 wounds")
        assert "0 on 2d6    miss 42%" in await user.text()


async def test_at_plus_four_the_player_may_narrate(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("3 + + +")
        assert "n narrate it" in await user.text()
        await user.press("n")
    assert "narrat" in last(fight)


async def test_a_moves_choice_is_applied_and_one_undo_takes_it_all_back(fight):
    before = fight.files()
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("r 'infl' enter right 6 5 enter")
        assert "Deal your damage" in await user.text()
        await user.press("1")
        assert fight.foe("brute").damage > 3
        await user.press("u")
    assert fight.files() == before


async def test_a_lone_foe_is_no_group_to_break_and_a_loud_weapon_costs_no_key(fight):
    async with terminal(fight.table, "sheet ash") as user:
        await user.press("enter enter right 6 5 enter")
        text = await user.text()
        assert "Break a group" not in text
        await user.press("1 s 1")
        assert not user.in_dialog
    assert "takes 1 Stress" in last(fight)


async def test_first_aid_asks_which_of_a_teammates_wounds(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("r 'first_aid' enter 5 5 enter 1")
        assert "Which wound of Ash's?" in await user.text()
        await user.press("3")
    assert fight.track("ash")["top"] == "/X|.O|O.|..|.."


async def test_the_track_takes_a_cursor_to_heal_and_correct(fight):
    async with terminal(fight.table, "sheet bo") as user:
        await user.press("w space")
        assert fight.track("bo")["top"] == ".|O.|..|.."
        await user.press("delete right right x")
        assert fight.track("bo")["top"] == ".|..|X.|.."
        await user.press("v 1 'calm' enter")
        assert "-1 Calm Disability" in await user.text()


async def test_dying_and_death_are_plain_to_see(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("s 7")
        assert "DYING · 5 more is death" in await user.text()
        await user.press("e enter")
        assert fight.track("cleo")["state"] == "dying"
        await user.press("s 5")
        assert "Wounds  DEAD" in await user.text()


async def test_the_status_line_names_whatever_limits_a_roll(fight):
    fight.do("gain dov salvage 9")
    for size in ((80, 24), LARGE):
        async with terminal(fight.table, "sheet dov", size) as user:
            line = (await user.lines())[10]
            assert all(limit in line for limit in ("-1 wounds", "-1 overloaded", "Winded"))


async def test_a_tag_gained_twice_prompts_its_move(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("t 'winded' enter")
        assert "Complications" in await user.text()


async def test_tags_come_and_go_and_are_one_key_from_the_glossary(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("t 'soaked_to_the_skin' enter t 'stun' enter c down i")
        assert "Stunned  " in (await user.text()).split("Type to search")[1].splitlines()[2]
        await user.press("escape delete")
    assert [tag.name for tag in fight.who("cleo").tags] == ["soaked to the skin"]


async def test_a_token_moves_with_one_key_that_the_bar_shows(fight):
    async with terminal(fight.table, "sheet bo") as user:
        assert ", . Move" in (await user.lines())[-1]
        await user.press(",")
    assert fight.view().encounter.positions["bo"] == "detached"


async def test_gear_supplies_and_notes_are_editable(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("g end up up - up + n 'shotgun' enter home down v 2")
        await user.press("y enter enter 'Owes_Dov_a_drink' escape")
    who = fight.who("cleo")
    assert (who.ammo, who.resources, who.notes) == (5, 1, "Owes Dov a drink")
    assert who.gear["shotgun"].has("jammed")


async def test_a_refused_form_stays_open_with_its_text(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("g end up up up space 'lots' enter")
        assert user.in_dialog
        assert "lots" in await user.text()
    assert fight.who("cleo").ammo == 4


async def test_a_move_of_ones_own_can_be_added_and_rolled(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("n 3 'Bedside_Manner' tab 'calm' enter r 'beds' enter 4 4 enter")
    assert "Bedside Manner" in last(fight)


async def test_the_team_steps(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("p n 1 3 tab 'Sewed_my_ear_on' enter 2 3")
        await user.press("3 1 'You_never_duck' enter 1 4 2 'Lied_for_me' enter 1")
        await user.press("5 1 'You_go_home' enter")
        assert (await user.text()).count("✓") == 5
    who = fight.who("dov")
    assert (who.hx, who.trust) == ({"cleo": 1, "bo": 1}, "cleo")
    assert [card.kind for card in who.cards.values()] == ["comment", "friend", "hope"]
    assert fight.who("ash").hx["dov"] == 1


async def test_players_see_the_public_clocks_only(fight):
    fight.do("clock The ambush is sprung hidden")
    async with terminal(fight.table, "sheet dov", LARGE) as user:
        await user.press("p")
        text = await user.text()
    assert "[##....] The last tram leaves" in text
    assert "ambush" not in text


async def test_downtime(fight):
    async with terminal(fight.table, "sheet dov") as user:
        await user.press("d 2 1 7 1 'A_good_day' enter")
        assert (await user.text()).count("✓") == 3
    assert fight.track("dov")["wounds"] == []
    assert fight.who("dov").private.loyalty == 8


async def test_the_stack_offers_a_reroll(fight):
    fight.do("rule stack on")
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("3 1 5 enter 2 6 1")
        assert not user.in_dialog
    assert "12, a success" in last(fight)
    assert fight.view().game.campaign.stack == 2


async def test_hold_is_spent_from_the_conditions(fight):
    fight.do("roll cleo suppression dice=6,5", seat="cleo")
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("c end enter enter 2 2")
    assert fight.foe("brute").advantage == 1
    assert fight.who("cleo").hold == {"suppression": 2}


async def test_loyalty_is_masked_until_asked_for_and_again_on_switching(fight):
    fight.do("loyalty ash 2 why=Informed", "secret ash Reports to the Commander", seat="ash")
    async with terminal(fight.table, "sheet ash bo", LARGE) as user:
        await user.press("y")
        masked = await user.text()
        assert "Loyalty hidden" in masked
        assert not any(word in masked for word in ("11", "Informed", "Commander"))
        await user.press("l")
        assert "Informed" not in await user.text()
        await user.press("escape L")
        shown = await user.text()
        assert all(word in shown for word in ("Loyalty 11", "Informed", "Commander"))
        await user.press("X")
        assert (await user.lines())[0].startswith(" ‹ BO ")
        assert "Loyalty hidden" in await user.text()


async def test_the_typed_line_completes_recalls_and_explains_refusals(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press(": 'stre' tab 'cl' tab '1' enter : up enter")
        assert len(fight.track("cleo")["wounds"]) == 2
        await user.press(": 'stress_nobody_1' enter")
        assert "nobody" in "".join((await user.lines())[-3:-1])


async def test_the_palette_reaches_keys_and_commands(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press("ctrl+p 'ongoing' enter '1' enter ctrl+p 'closer' enter")
    assert [one.kind for one in fight.who("cleo").modifiers.values()] == ["ongoing"]
    assert fight.view().encounter.positions["cleo"] == "close"


async def test_a_warning_outlasts_the_next_toast(fight):
    async with terminal(fight.table, "sheet cleo") as user:
        await user.press(": 'set_cleo_body_3' enter")
        (warning,) = user.toasts
        await user.press("a")
        assert user.toasts == [warning, "Nothing is waiting for an answer.\nNothing changed."]

"""Playing each battlefield by key and mouse."""

import pytest

from tests.battlefields.tables import at, board, fight, sample
from tests.ui.driver import LARGE, terminal


async def test_the_gm_builds_a_zone_map_and_keeps_it(box):
    fight(box, "zones")
    async with terminal(box.table, "gm") as user:
        await user.press("k z z 'Floor' enter z 'Gantry' tab 'hard' enter l 1 1 '3' enter")
        await user.finish("e 1 tab 'Oily' enter s 'Depot' enter")
        assert "-B3-" in await user.text()
    kept = box.view().content.encounters["depot"].sections["map"]
    assert (kept.zones["gantry"].cover, kept.zones["floor"].aspects) == ("hard", ["Oily"])


async def test_a_skirmish_turn_from_a_sheet(box):
    sample(box, "zones", "move raider yard")
    async with terminal(box.table, "sheet ash") as user:
        await user.press("k t k e 2 k a q k s o")
        assert "Ash has 1 quick action and 0 moves" in await user.text()
        await user.press("k m down")
        assert "Ash to Raider: Engaged, Difficulty 1" in await user.text()
        await user.press("escape k")
        assert "Edit the map" not in await user.text()
    assert board(box).posture("ash").stance == "overwatch"


async def test_the_gm_calls_an_overwatch_shot_and_lands_a_pattern(box):
    sample(box, "zones", "stance chief overwatch", "move ash pump-hall")
    async with terminal(box.table, "gm") as user:
        assert "Overwatch: Raider Chief shoots Ash" in await user.text()
        await user.press("k r h k p p down")
        assert "Raider Chief (Difficulty 0) and Raider (Difficulty 0). A pair" in await user.text()
        await user.press("enter '3' enter k o 2 + k o 3 'Dawn' tab 'survive' tab tab tab '2' enter")
        assert "3 hits left" in await user.text()
    assert (box.track("ash")["wounds"][0]["size"], box.foe("raider").damage) == (3, 2)
    assert "dawn" in board(box).skirmish.objectives


async def test_the_route_planner_and_a_threat(box):
    sample(box, "rated")
    async with terminal(box.table, "gm") as user:
        await user.press("k g 4")
        assert any("5 hours" in line and "8 hours" in line for line in await user.lines())
        await user.press("3")
        assert "3 rolls for Ash and Bo" in await user.text()
        await user.press("k d enter k w k f enter")
        assert "2 rolls for Ash, 3 rolls for Bo" in await user.text()
        await user.press("k h 2 enter")
    assert (at(box, "ash"), at(box, "bo")) == ("allotments", "city-gate")


async def test_a_player_takes_the_dash(box):
    sample(box, "rated")
    async with terminal(box.table, "sheet ash") as user:
        await user.press("k g 4")
        assert "Dash: Camp to Checkpoint to City Gate" in await user.text()
        await user.press("3 '9' enter")
    assert (at(box, "ash"), board(box).journey.time) == ("checkpoint", 1)


async def test_a_player_gives_their_height_and_weighs_a_shot(box):
    fight(box, "rings", "move ash centre", "move thing close")
    async with terminal(box.table, "sheet ash") as user:
        await user.press("k h '4' enter")
        assert "20m" in await user.text()
        await user.press("k f 1 'prone' tab '2' enter")
        assert "needs 3 Proficiencies" in await user.text()


async def test_pips_light_up_the_board(box):
    fight(box, "board", "move ash a1")
    async with terminal(box.table, "sheet ash") as user:
        await user.press("k p 3")
        assert (await user.text()).count(" * ") == 5
        await user.press("backspace 2")
        assert (await user.text()).count(" * ") == 3
        await user.press("- + right down enter enter")
    assert at(box, "ash") == "b2"


async def test_two_tokens_show_the_working(box):
    fight(box, "board", "move ash a1", "move thing e1")
    async with terminal(box.table, "gm", LARGE) as user:
        lines = await user.lines()
        y = next(y for y, line in enumerate(lines) if line.startswith("│  1 (A)"))
        await user.click_at(lines[y].index("(A)"), y)
        await user.click_at(lines[y].index("[1]"), y)
        assert (
            "Ash to Thing: 6 m, Difficulty 2 (6 m in closed terrain, Reduced to 2)"
            in await user.text()
        )
        await user.press("f f")
        assert "hip-fire" in await user.text()


async def test_the_gm_paints_a_board_and_draws_a_sketch(box):
    fight(box, "board", "squares 3 3", "space entrance=a1")
    async with terminal(box.table, "gm") as user:
        await user.finish("k z p 2 right enter right down enter t tab tab tab tab 'A_yard' enter")
        assert (board(box).squares, board(box).space.description) == (
            [".##", ".##", "..."],
            "A yard",
        )
        await user.press(": 'encounter_Other_field=sketch' enter")
        await user.finish("k z d '__/hut' enter '|_x' escape e right enter")
    assert (board(box).drawing, board(box).space.entrance) == (["  /hut", "| x"], "c4")


async def test_the_theatre_is_played_in_words(box):
    fight(box, "theatre")
    async with terminal(box.table, "gm") as user:
        await user.press("m 'on_a_hill' enter k a 1 '50' enter k e 1 2")
        text = await user.text()
        assert all(
            part in text for part in ("on a hill", "Ash is Locked with Thing", "10 at Thing (50 m)")
        )
        await user.press("k x '9' enter k s '7' enter")
        assert "7 m (7 Pips)" in await user.text()
    assert board(box).engagement("ash", "thing").level == "engaged"


@pytest.mark.parametrize("field", ["zones", "rings", "shots", "sketch", "board", "scaled"])
async def test_a_token_moves_by_key_and_by_mouse(box, field):
    start = at(sample(box, field), "ash")
    async with terminal(box.table, "gm") as user:
        panel = user.app.screen.field

        async def click(what):
            await user.lines()
            region = next(region for region, hit in panel.hits if hit == what)
            x, y = region.offset + panel.content_region.offset
            await user.click_at(x + (region.width - 1) * what.startswith("place"), y)

        await user.press(".")
        await user.finish("1" if user.app.controller.question else "")
        if at(box, "ash") == start:
            await user.finish(", 1")
        assert at(box, "ash") != start
        taken = list(box.view().encounter.positions.values())
        goal = min((p for p in board(box).places() if p != at(box, "ash")), key=taken.count)
        await click("token:ash")
        await click(f"place:{goal}")
        assert at(box, "ash") == goal


async def test_an_empty_centre_keeps_its_name_apart_from_the_first_ring(box):
    fight(box, "rings")
    async with terminal(box.table, "gm") as user:
        assert "CENTRE.MELEE" in await user.text()


async def test_a_psychosocial_space_offers_no_distance_to_state(box):
    sample(box, "psychosocial")
    async with terminal(box.table, "gm") as user:
        await user.press("k")
        text = await user.text()
        assert ("Measure" in text, "Set distance" in text) == (True, False)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fallen_tui.battlefields.painters import painter_for
from fallen_tui.play.flows.fight.menus import grid_picture
from fallen_tui.text.drawing.canvas import Canvas, Picture, Region
from fallen_tui.text.drawing.tokens import Overlay, Token, stand
from fallen_tui.text.spans import plain
from tests.ui import sample


def drawn(picture):
    return "\n".join(plain(line) for line in picture.canvas.lines())


@given(st.integers(1, 30), st.integers(4, 40), st.integers(1, 6), st.integers(1, 4))
def test_no_token_is_cut_off_unannounced(count, width, height, sides):
    tokens = [
        Token(str(n), f"[{n}]", "Hollow Cleaner", "", "target", 1 + n * sides // (count + 1))
        for n in range(1, count + 1)
    ]
    picture = Picture(Canvas(width, height))
    stand(picture, Region(0, 0, width, height), tokens, "")
    missing = sum(token.badge not in drawn(picture) for token in tokens)
    assert not missing or f"+{missing}" in drawn(picture)


def test_one_token_too_many_costs_only_the_last_names_and_no_flag():
    flags = ["", "", "out", "nearly away"]
    tokens = [Token(str(n), f"[{n}]", "Raider", "", "", 1, f) for n, f in enumerate(flags, 1)]
    picture = Picture(Canvas(14, 3))
    stand(picture, Region(0, 0, 14, 3), tokens, "")
    assert drawn(picture).split() == ["[1]", "Raider", "[2]", "Raider", "[3]x[4]>>"]


@pytest.mark.parametrize(
    ("width", "height", "lines"),
    [
        (34, 1, ["[4?] Fog Hound (hidden, fleeing)"]),
        (24, 1, ["[4?] Fog Hound (fleeing)"]),
        (16, 1, ["[4?] Fog Hound >"]),
        (11, 1, ["[4?] Fog… >"]),
        (11, 2, ["[4?] Fog", "Hound >"]),
        (11, 4, ["[4?] Fog", "Hound", "(hidden,", "fleeing)"]),
    ],
)
def test_a_token_says_as_much_as_there_is_room_for(width, height, lines):
    picture = Picture(Canvas(width, height))
    token = Token("hound", "[4?]", "Fog Hound", "", "", 1, "fleeing", "hidden")
    stand(picture, Region(0, 0, width, height), [token], "")
    assert [line.strip() for line in drawn(picture).splitlines()] == lines


@pytest.mark.parametrize("grid", ["standard", "fort", "building", "vertical", "alleyways"])
def test_a_grids_preview_cuts_nothing_short(tmp_path, grid):
    fight = sample.fight(tmp_path / "table")
    assert "…" not in plain(grid_picture(fight.view(), grid))


@pytest.mark.parametrize("grid", ["standard", "fort", "building", "vertical", "alleyways"])
def test_every_block_is_named_and_clickable_at_its_smallest(tmp_path, grid):
    fight = sample.fight(tmp_path / "table")
    fight.do(f"encounter Elsewhere field={grid}", *sample.CROWD)
    view = fight.view()
    painter = painter_for(view)
    picture = painter.draw(76, painter.heights()[0], Overlay())
    clickable = {what for _, what in picture.hits}
    for block in view.content.grids[grid].blocks.values():
        assert block.name.upper() in drawn(picture)
        assert f"place:{block.id}" in clickable

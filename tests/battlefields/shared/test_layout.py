from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fallen_tui.battlefields.painters import painter_for
from fallen_tui.battlefields.shared.picture.chart import lay_out, touching
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.spans import plain
from tests.battlefields.tables import fight


def drawn(box, selected="ash"):
    painter = painter_for(box.view())
    picture = painter.draw(76, painter.heights()[0], Overlay(selected=selected))
    return "\n".join(plain(line) for line in picture.canvas.lines())


@pytest.mark.parametrize(
    ("count", "edges"),
    [
        (8, [(n, n + 1) for n in range(7)]),
        (6, [(n, (n + 1) % 6) for n in range(6)]),
        (5, [(0, n) for n in range(1, 5)]),
        (4, list(combinations(range(4), 2))),
    ],
    ids=["chain", "loop", "star", "all linked"],
)
def test_common_shapes_fit_two_rows_with_every_link_drawn(count, edges):
    layout = lay_out(count, tuple(edges))
    assert layout.rows <= 2
    assert all(touching(layout.spots[a], layout.spots[b]) for a, b in edges)


@settings(max_examples=20)
@given(st.integers(2, 20), st.data())
def test_every_zone_gets_a_spot_of_its_own(count, data):
    pairs = st.sampled_from(list(combinations(range(count), 2)))
    layout = lay_out(count, tuple(data.draw(st.sets(pairs, max_size=count))))
    assert len(set(layout.spots)) == count
    assert layout.columns <= 5
    assert layout.rows <= 4


def test_a_link_that_cannot_be_drawn_is_written_out(box):
    names = "ABCDE"
    links = (f"link {a} {b}" for a, b in combinations(names, 2))
    assert "Also linked" in drawn(fight(box, "zones", *(f"zone {n}" for n in names), *links))


def test_a_large_board_follows_the_selection(box):
    fight(box, "board", "squares 52 40", "move thing az40", "move ash a1")
    assert ("(A)" in drawn(box), "40 " in drawn(box)) == (True, False)
    assert any(line.startswith("40 ") and "[1]" in line for line in drawn(box, "thing").split("\n"))

import re

import pytest

from fallen_tui.rules.hx import points_to_place, yet_to_meet


def standing(box, key):
    view = box.view(key)
    who = view.game.characters[key]
    points, left = points_to_place(view, who)
    return points - left, yet_to_meet(view, who)


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize("change", [1, -1])
@pytest.mark.parametrize("own_first", [False, True])
def test_a_teammates_question_is_not_your_own_point(pair, change, older, own_first):
    def do(line, seat):
        pair.do(line, seat=seat)
        if older:  # a sheet from before the points were recorded
            text = (pair.root / "bo.toml").read_text()
            pair.write("bo.toml", re.sub(r"\[hx_placed\]\nash = .*\n", "", text))
            assert not pair.who("bo").hx_placed

    if not own_first:
        do(f"card ash You hum by=bo hx={change}", "ash")
        assert (standing(pair, "bo"), standing(pair, "ash")) == ((0, True), (0, False))
    do("hx bo ash 1 creation", "bo")
    if own_first:
        do(f"card ash You hum by=bo hx={change}", "ash")
    assert standing(pair, "bo") == (1, False)

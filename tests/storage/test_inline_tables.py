"""TOML 1.1 lets an inline table run over several lines, with comments and a last comma."""

import pytest

SHEET = """name = "Ash"
playbook = "scout"
traits = {
    # Rolled in the open.
    body = 1,  # strong
    calm = -1END
}
private = {
    loyalty = 4,  # CANARY
    secrets = ["Owes Kay"],
}
"""


@pytest.mark.parametrize("end", ["", ",", "  # jumpy", ",  # jumpy"])
def test_it_opens_and_is_saved_with_its_comments(box, end):
    path = box.write("ash.toml", SHEET.replace("END", end))
    assert (box.who("ash").traits.body, box.who("ash").private.loyalty) == (1, 4)
    box.do("set ash body 2", "set ash mind 1", "harm ash 1")
    ash, text = box.who("ash"), path.read_text("utf-8")
    assert (ash.traits.body, ash.traits.mind, ash.traits.calm) == (2, 1, -1)
    assert (ash.private.loyalty, ash.private.secrets) == (4, ["Owes Kay"])
    assert all(comment in text for comment in ("# Rolled in the open.", "# strong", end[3:]))
    assert "CANARY" not in text
    assert "CANARY" in (box.root / "private/ash.toml").read_text("utf-8")
    assert box.view().problems == ()


def test_a_missing_comma_is_named(box):
    box.write("ash.toml", SHEET.replace("END", "").replace("1,  #", "1  #"))
    (problem,) = box.view().problems
    assert "line 6" in problem.text
    assert "commas" in problem.text

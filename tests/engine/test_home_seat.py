import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import HOME


def test_home_knows_and_undoes_nothing_of_the_gms(box):
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Canary w=1 hidden")
    assert "Canary" not in repr((box.view(HOME).game, box.view(HOME).log))
    for line in ("undo", "undo any", "harm bo 1", "reveal canary"):
        with pytest.raises(Refusal):
            box.do(line, seat=HOME)
    box.do("new Cy playbook=scout", "delete-character cy", "undo", seat=HOME)
    assert box.view().encounter.positions["cy"] == "removed"

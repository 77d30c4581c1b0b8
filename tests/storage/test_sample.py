import shutil

import pytest

from fallen_tui.engine.command import Command
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.table.local import LocalTable


def test_the_sample_in_a_clone_can_be_read_but_not_played_in(tmp_path):
    sample = shutil.copytree(sample_folder(), tmp_path / "fallen_tui" / "sample")
    files = sorted(sample.rglob("*"))
    table = LocalTable(sample)
    assert "ash" in table.view(GM).game.characters
    with pytest.raises(Refusal):
        table.submit(Command("gain", {"who": "ash", "what": "xp"}), GM)
    assert sorted(sample.rglob("*")) == files

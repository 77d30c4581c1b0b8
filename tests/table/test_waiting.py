import threading

import pytest

from fallen_tui.table.local import LocalTable
from tests.harness import Sandbox


@pytest.mark.parametrize("played", [True, False], ids=["played", "new"])
def test_a_save_elsewhere_ends_a_wait(tmp_path, played):
    other = Sandbox(tmp_path / "table")
    if played:
        other.do("new Ash playbook=scout")
    table = LocalTable(other.table.folder.root)
    table.wait(0.001)
    other.do("new Bo playbook=sapper")
    table.wait(0.001)
    table.refresh()
    waiter = threading.Thread(target=table.wait, args=[600], daemon=True)
    waiter.start()
    other.do("gain bo xp 1")
    waiter.join(30)
    table.stop_waiting()
    assert not waiter.is_alive()
    assert table.refresh()
    assert table.view("bo").game.characters["bo"].xp == 1

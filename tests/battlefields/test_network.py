"""Every battlefield reaches a player on another machine, who can move on it."""

from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server.server import Server as Host
from fallen_tui.rules.battlefield import battlefield
from tests.battlefields.tables import SAMPLES, at
from tests.harness import Sandbox
from tests.network.helpers import do
from tests.network.helpers import public_view as seen
from tests.network.helpers import wait_until as until


def test_a_player_on_another_machine_plays_on_each(box, tmp_path):
    host = Host(box.root, port=0)
    cleo = RemoteTable(host.start(), Sandbox(tmp_path / "home").sheet("Cleo")).open()
    try:
        until(lambda: cleo.in_step)
        for field, encounter in SAMPLES.items():
            box.do(f"encounter {encounter}", "foe Canary w=1 hidden")
            do(cleo, "say ready")  # its answer follows any news
            ways = battlefield(seen(cleo)).destinations("cleo")
            do(cleo, f"move {ways[0]}" if ways else "spot at the bar")
            assert at(box, "cleo") == (ways[0] if ways else None), field
            assert seen(cleo).encounter == box.view("cleo").encounter, field
            assert "canary" not in repr((seen(cleo).game, seen(cleo).log)).lower(), field
        box.do("encounter pump-house", "move cleo yard", "stance chief overwatch")
        assert "Raider Chief shoots" in do(cleo, "turn", "boost", "move gantry").message
        assert battlefield(seen(cleo)).skirmish.turn.moves == 2
    finally:
        cleo.close()
        host.stop()

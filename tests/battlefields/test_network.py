from fallen_tui.network.host import Host
from fallen_tui.network.remote import RemoteTable
from fallen_tui.verbs.parser import parse
from tests.battlefields.tables import at, sample
from tests.harness import Sandbox
from tests.network.rig import until


def test_a_player_on_another_machine_plays_a_skirmish(box, tmp_path):
    sample(box, "zones", "hide deserter", "stance deserter overwatch", "stance chief overwatch")
    host = Host(box.root, port=0)
    table = RemoteTable(host.start(), Sandbox(tmp_path / "home").sheet("Cleo")).open()
    try:
        until(lambda: table.in_step)
        for line in ("turn", "boost", "move gantry"):
            result = table.submit(parse(line, table.view("cleo")), "cleo")
        assert "Raider Chief shoots" in result.message
        assert at(box, "cleo") == "gantry"
        until(lambda: table.refresh() or table.view("cleo").encounter.skirmish.turn.moves == 2)
        seen = table.view("cleo")
        assert seen.encounter.map == box.view().encounter.map
        assert "deserter" not in repr((seen.game, seen.log, result)).lower()
    finally:
        table.close()
        host.stop()

"""The Python API, used as a script would."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from fallen_tui import Refusal, Table
from fallen_tui.cli.main import main


@pytest.fixture
def table(box):
    box.sheet("Ash", body=1)
    box.sheet("Bo")
    return Table(box.root)


def test_a_command_gives_its_result_and_changes_the_sheet(table):
    roll = table.do("roll body dice=3,4", seat="A")
    assert (roll["total"], roll["band"], roll["warnings"]) == (8, "partial", [])
    assert table.do("set ash body 5")["warnings"][0].startswith("Traits run from")
    assert table.sheet("ASH")["traits"]["body"] == 5


@pytest.mark.parametrize("seat", [None, "ash"])
def test_the_data_is_what_json_prints(box, table, capsys, seat):
    def printed(*words):
        main(["--table", str(box.root), *words, "--json", *(["--as", seat] if seat else [])])
        return json.loads(capsys.readouterr().out)

    box.do("encounter Gate", "foe Rat w=2", "foe Ape w=2 hidden", "harm ash 3", "tag ash Damp")
    assert table.sheet("ash", seat=seat) == printed("show", "ash")
    assert table.overview(seat=seat) == printed("show")
    assert table.log(seat=seat) == printed("log")
    for line in (
        "roll ash body dice=1,2",
        "area aoe close",
        "range ash rat",
        "stride 9 terrain=open",
    ):
        assert table.do(line, seat=seat) == printed("do", line)


def test_other_programs_changes_are_seen(box, table):
    assert table.sheet("ash")["xp"] == 0
    assert box.fallen("do", "gain ash xp 2").returncode == 0
    assert table.sheet("ash")["xp"] == 2
    (box.root / "bo.toml").unlink()
    box.sheet("Cy")
    assert [who["id"] for who in table.overview()["characters"]] == ["ash", "cy"]


def test_a_seat_learns_only_what_it_may(table):
    table.do("secret I stole it", seat="ash")
    table.do("encounter Gate")
    table.do("foe Lurker w=2 hidden")

    def known(seat):
        return str([table.sheet("ash", seat=seat), table.overview(seat=seat), table.log(seat=seat)])

    assert ["stole" in known(seat) for seat in (None, "gm", "ash", "bo")] == [0, 0, 1, 0]
    assert ["Lurker" in known(seat) for seat in (None, "gm", "ash", "bo")] == [1, 1, 0, 0]


@pytest.mark.parametrize(
    ("line", "seat", "cause"),
    [
        ("", None, "empty"),
        ("harm nobody 1", None, '"nobody"'),
        ("harm ash 1", "nobody", '"nobody"'),
        ("harm ash 1", "", "character"),
        ("harm ash 1", "bo", "Ash's player"),
        ("harm ../table/ash.toml 1", None, "ash.toml"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(box, table, line, seat, cause):
    before = box.files()
    with pytest.raises(Refusal, match=cause):
        table.do(line, seat=seat)
    assert box.files() == before


def test_a_broken_sheet_is_refused_and_the_rest_plays_on(box, table):
    box.write("bo.toml", "oops")
    with pytest.raises(Refusal, match=r"bo\.toml: line 1"):
        table.sheet("bo")
    assert [who["id"] for who in table.overview()["characters"]] == ["ash"]


def test_a_table_is_a_folder_that_exists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    for name in ("typo", "file", "nul\0"):
        with pytest.raises(Refusal, match="no table at"):
            Table(name)
    (tmp_path / "ours").mkdir()
    table = Table("ours")
    monkeypatch.chdir(tmp_path.parent)
    assert table.do("new Cy playbook=scout")["id"] == "cy"
    (tmp_path / "ours").rename(tmp_path / "moved")
    with pytest.raises(Refusal, match="no table at"):
        table.do("new Dov")


def test_changing_a_result_changes_nothing_else(table):
    table.do("encounter Gate")
    before = json.dumps(table.do("area aoe close"))
    table.do("area aoe close")["options"][0].clear()
    assert json.dumps(table.do("area aoe close")) == before


def test_threads_may_share_a_table(table):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(table.do, ["gain ash xp"] * 12))
    assert table.sheet("ash")["xp"] == 12

"""`fallen import` with the GM's own tables, creatures and notes."""

import pytest

WEATHER = "2d6;Weather\r\n2-6;Fog\r\n7;Hail, très cold\r\n8-12;Rain\r\n"
ROSTER = "Name,W,A,D\nWeir Dog,3,1,2H\nLock Eel,5,0,1H+1S\n"
NOTES = "# The Nave\n\nIt floods at dusk.\n\n- Doors\n\t- Barred\n"


@pytest.fixture
def file(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheets_table_shows_its_odds_and_takes_a_real_roll(pair, fallen, file, encoding):
    done = fallen("import", file("bad_weather.csv", WEATHER, encoding))
    assert (done.status, "7   17%  Hail" in done.out) == (0, True)
    drawn = fallen("do", "--json", "draw bad weather roll=7")
    assert drawn.json()["result"] == "Hail, très cold"
    assert fallen("do", "draw bad weather roll=1").status == 1
    assert "weather" not in repr(pair.view("ash").log).lower()


def test_the_programs_own_draws_follow_the_dice(pair):
    pair.do('random-table Luck "2 Gold\n3-12 Mud"')
    drawn = [pair.do("draw luck").facts["result"] for _ in range(60)]
    assert drawn.count("Gold") < 8


def test_nothing_is_kept_or_replaced_without_leave(pair, fallen, file):
    path = file("weather.csv", WEATHER)
    assert fallen("import", path, stdin="n\n", terminal=True).status == 1
    assert "weather" not in pair.view().content.tables
    assert fallen("import", path, stdin="y\n", terminal=True).status == 0
    path = file("weather.csv", WEATHER.replace("Fog", "Ash"))
    assert "--update" in fallen("import", path).err
    assert pair.view().content.tables["weather"].results[0].text == "Fog"
    assert fallen("import", path, "--update").status == 0
    assert pair.view().content.tables["weather"].results[0].text == "Ash"


def test_a_files_tables_are_kept_and_undone_together(pair, fallen, file):
    fallen("import", file("all.md", "## Sky\n1-5 Fog\n6 Sun\n## Sea\n1 Foam\n2-4 Weed"))
    assert {"sky", "sea"} <= pair.view().content.tables.keys()
    pair.do("undo")
    assert not {"sky", "sea"} & pair.view().content.tables.keys()


def test_a_roster_goes_to_the_bestiary_and_not_into_the_fight(pair, fallen, file):
    pair.do("encounter Yard")
    assert "3 wound boxes" in fallen("import", file("foes.csv", ROSTER)).out
    assert (pair.view().content.creatures["lock-eel"].attack, pair.view().encounter.foes) == (
        "1H+1S",
        {},
    )
    assert "Weir Dog" in fallen("import", file("foes.csv", ROSTER.replace("3", "4"))).err
    assert "Two different" in fallen("import", file("foes.csv", f"{ROSTER}Weir Dog,9,0,1H")).err
    assert pair.view().content.creatures["weir-dog"].boxes == 3


def test_notes_are_secret_unless_shared_and_follow_those_that_a_mission_has(pair, fallen, file):
    pair.do("mission Nave", "edit-mission nave notes=Mine")
    path = file("nave.md", f"---\ntags: prep\n---\n{NOTES}")
    assert [fallen("import", path, *more).status for more in ([], ["--mission", "nave"])] == [0, 0]
    kept = NOTES.replace("\t", "    ").strip()
    assert pair.view().game.missions["nave"].notes == f"Mine\n\n{kept}"
    assert list(pair.view().game.sessions["session-1"].memories.values())[-1].text == kept
    assert "floods" not in repr(pair.view("ash"))
    fallen("import", path, "--shared")
    assert "- Doors\n  - Barred" in fallen("log", "--markdown").out


@pytest.mark.parametrize(
    "text",
    ["Fog\nRain", "- Fog\n- Rain", f"# Nave\n{'It floods. ' * 60}\n## Sky\n1-5 Fog\n6 Sun"],
    ids=["lines", "bullets", "notes with a table"],
)
def test_what_could_be_either_is_asked_about(pair, fallen, file, text):
    path, before = file("sky.md", text), pair.files()
    assert ("--kind table" in fallen("import", path).err, pair.files()) == (True, before)
    assert fallen("import", path, stdin="t\ny\n", terminal=True).status == 0
    assert pair.view().content.tables["sky"].results[0].text == "Fog"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cy.txt", "name = Cy\n# Notes\n", "not valid TOML"),
        ("foes.xlsx", "PK", "Save it as CSV"),
        ("long.md", "# Notes\n" + "word " * 11_000, "limit of 50,000"),
        ("sky.md", "d6\n1-4 Fog\n4-6 Rain", "Two results are on 4"),
    ],
    ids=lambda value: value[:10],
)
def test_a_file_that_cannot_be_taken_changes_nothing(pair, fallen, file, name, text, cause):
    before = pair.files()
    assert (cause in fallen("import", file(name, text)).err, pair.files()) == (True, before)


def test_check_names_the_gaps_and_overlaps_of_a_table_written_by_hand(pair, fallen):
    results = '[{ roll = "1-3", text = "Fog" }, { roll = "3-5", text = "Rain" }]'
    pair.write("homebrew/own.toml", f'[tables.sky]\nname = "Sky"\ndice = "d6"\nresults = {results}')
    said = fallen("check").err
    assert ("nothing is on 6" in said, '"Rain" shares 3' in said) == (True, True)


def test_a_recap_comes_in_parts_that_fit_a_chat(pair, fallen):
    pair.do(*(f'gm-journal "Entry {n}. {"So it went. " * 70}" shared' for n in range(4)))
    assert "Part 2 of 2" in fallen("log", "--parts").out
    parts = [fallen("log", "--part", n).out for n in (1, 2)]
    assert max(map(len, parts)) <= 2000
    assert "".join(parts).split() == fallen("log", "--markdown").out.split()
    assert "2 parts" in fallen("log", "--part", 3).err

"""Which table and which character a flag or a path means."""

from tests.harness import Sandbox


def test_a_path_names_a_character_and_its_table(pair, fallen, tmp_path):
    away = Sandbox(tmp_path / "far away")
    away.sheet("Ash")
    path = away.write("My Cy.TOML", 'name = "Cy"\nplaybook = "scout"')
    ash = "far away/ash.toml"
    away.do("encounter Gate", "foe brute", "gear ash knife")
    lines = [
        f'hx "{ash}" "{path}" 1',
        f'shift brute "{path}"=far',
        f'discard ash knife to="{path}"',
    ]
    assert fallen("do", "-", stdin="\n".join([*lines, "gain ash xp"])).status == 0
    assert (away.who("ash").hx, away.view().encounter.positions["my cy"]) == ({"my cy": 1}, "far")
    assert (away.who("ash").xp, pair.who("ash").xp) == (0, 1)
    assert fallen("do", "--as", path, "loyalty -1").status == 0
    assert fallen("show", path, "--as", path, "--json").json()["private"]["loyalty"] == 8
    assert "different tables" in fallen("show", path, "--as", "table/bo.toml").err


def test_a_tilde_is_the_home_folder_where_the_shell_left_it(pair, fallen, monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert fallen("share", "~/table/ash.toml", "-o", "~/copy.toml").status == 0
    assert fallen("check", "~/copy.toml").status == 0
    assert fallen("import", "~/copy.toml", "--table", "~/other").status == 0
    assert (tmp_path / "other" / "ash.toml").exists()


def test_a_file_name_in_free_text_is_only_text(pair, fallen):
    assert fallen("do", "note table/ash.toml see table/bo.toml or lost.toml").status == 0
    assert pair.who("ash").notes == "see table/bo.toml or lost.toml"


def test_a_path_must_be_a_sheets(pair, fallen):
    pair.sheet("Tablet")
    pair.do("hope 1")
    assert "not a character sheet" in fallen("show", "table/table.toml").err


def test_the_table_is_the_flag_then_the_variable_then_sheets(pair, fallen, monkeypatch, tmp_path):
    Sandbox(tmp_path / "sheets").sheet("Cy")

    def first(*flags):
        return fallen("show", "--json", *flags).json()["characters"][0]["name"]

    assert (first("--table", "sheets"), first()) == ("Cy", "Ash")
    monkeypatch.delenv("FALLEN_TABLE")
    assert first() == "Cy"

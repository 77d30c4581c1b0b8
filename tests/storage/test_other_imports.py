"""Importing a file that is not a sheet, or that holds more than a sheet does."""

import pytest

from fallen_tui.storage.builtin import sample_folder

MISSION = 'name = "Night Tram"\nplaybook = "night-tram"\nbriefing = "Stop it."\n'


@pytest.mark.parametrize("folder", ["encounters", "missions", "fronts", "npcs", "sessions"])
def test_the_refusal_says_where_the_file_belongs(box, folder):
    done = box.fallen("import", str(min((sample_folder() / folder).glob("*.toml"))))
    assert (done.returncode, box.view().game.characters) == (1, {})
    assert f"Copy it into the table's {folder} folder" in done.stderr


def test_a_mission_is_not_taken_for_a_character_because_it_has_a_playbook(box, tmp_path):
    (file := tmp_path / "tram.txt").write_text(MISSION, encoding="utf-8")
    assert "missions folder" in box.fallen("import", str(file)).stderr
    assert box.view().game.characters == {}


@pytest.mark.parametrize("rest", ['playbook = "Scout"', 'playbook = "ferryman"\n[traits]'])
def test_a_sheet_may_use_a_missions_words_for_keys_of_its_own(box, tmp_path, rest):
    (file := tmp_path / "ash.txt").write_text(
        f'name = "Ash"\nobjectives = "Live."\n{rest}', "utf-8"
    )
    assert box.fallen("import", str(file)).returncode == 0
    assert list(box.view().game.characters) == ["ash"]


def test_an_import_does_not_claim_to_keep_what_it_leaves_out(box, tmp_path):
    (file := tmp_path / "ash.txt").write_text(
        'name = "Ash"\nplaybook = "scout"\npet = "Rat"\nawards = 3', "utf-8"
    )
    warnings = box.fallen("import", str(file)).stderr
    assert "pet: unknown key, left out" in warnings
    assert "awards: left out" in warnings

import time

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import fold, fresh_id
from fallen_tui.storage import backups
from tests.harness import Sandbox


def copies(box, name="ash.toml"):
    box.view()
    return box.table.archive.backups()[name]


def restore(box, number=1):
    box.table.archive.restore(copies(box)[number - 1])


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_run_of_saves_makes_one_backup(box, newline):
    text = f'# mine{newline}name = "Ash"{newline}playbook = "scout"{newline}'
    box.write("ash.toml", text)
    box.do(*["gain ash xp 1", "forward ash 1", "roll ash body"] * 3)
    assert [copy.path.read_bytes() for copy in copies(box)] == [text.encode()]


def test_backups_are_bounded_and_reach_back_over_earlier_evenings(tmp_path, monkeypatch):
    kept, noon = backups.Backups(tmp_path), time.mktime((2030, 1, 1, 12, 0, 0, 0, 0, -1))
    for week in range(12):
        for step in range(22):
            now = noon + week * 7 * 86_400 + step * backups.INTERVAL
            monkeypatch.setattr(time, "time", lambda now=now: now)
            monkeypatch.setattr(time, "time_ns", lambda now=now: int(now) * 10**9)
            kept.keep("ash.toml", f"{week} {step}".encode(), routine=True)
    newest = [f"11 {step}" for step in range(21, 1, -1)]
    evenings = [f"{week} 0" for week in range(11, 1, -1)]
    assert [copy.path.read_text() for copy in kept.of("ash.toml")] == newest + evenings


@pytest.mark.parametrize("accident", ["deleted", "emptied", "replaced"])
def test_the_last_saved_state_outlives_an_accident(box, accident):
    box.do("new Ash playbook=scout", "gain ash xp 1", "gain ash xp 1")
    path, saved = box.root / "ash.toml", box.files()
    if accident == "deleted":
        path.unlink()
    else:
        path.write_text("" if accident == "emptied" else 'name = "Ash"\nplaybook = "scout"')
    restore(Sandbox(box.root))
    assert box.files() == saved


def test_it_is_still_there_after_play_has_gone_on_with_an_older_copy(box):
    path = box.sheet("Ash")
    older = path.read_bytes()
    box.do("gain ash xp 4")
    path.write_bytes(older)
    box.do("gain ash rift 1")
    restore(box)
    assert (box.who("ash").xp, box.who("ash").rift) == (4, 0)


def test_restoring_keeps_what_it_replaces_and_can_be_undone(box):
    box.sheet("Ash")
    box.do("gain ash xp 4")
    restore(box)
    assert box.who("ash").xp == 0
    assert "xp = 4" in copies(box)[0].path.read_text()
    box.do("undo")
    assert box.who("ash").xp == 4


def test_undo_does_not_delete_a_sheet_restored_over_a_broken_one(box):
    box.do("new Ash playbook=scout")
    box.write("ash.toml", "half a thought")
    fresh = Sandbox(box.root)
    restore(fresh)
    assert copies(fresh)[0].path.read_text() == "half a thought"
    with pytest.raises(Refusal, match="restored from its backups"):
        fresh.do("undo")
    assert fresh.who("ash").name == "Ash"


def test_a_deleted_character_comes_back_without_the_journal(box):
    box.do("new Ash playbook=scout", "gain ash xp 1")
    box.do("loyalty ash -2", seat="ash")
    before = box.files()
    box.do("delete-character ash")
    (box.root / ".fallen" / "journal.jsonl").unlink()
    restore(Sandbox(box.root))
    assert box.files() == before


def test_a_new_character_overwrites_nothing(box):
    box.write("Ash.TOML", 'name = "Ash"\nplaybook = "scout"')
    ours = box.write("bo.toml", "broken = ")
    names = ["ASH", "Äsh", "Bo", "table", "gm", "CON", "../../x", "🙂"]
    ids = [box.do(f"new {name} playbook=scout").facts["id"] for name in names]
    assert ids == ["ash-2", "ash-3", "bo-2", "table-2", "gm-2", "con-2", "x", "cleaner"]
    assert ours.read_text() == "broken = "


def test_nor_does_it_replace_a_folder(box):
    (box.root / "cy.toml").mkdir()
    with pytest.raises(Refusal, match="Something else is called"):
        box.do("new Cy playbook=scout")


@given(st.text(min_size=1))
@example("𝐀𝐬𝐡™")
@example("Ꭰ℀")
@example("nul.")
@example("COM¹")
@example("𠀀" * 80)
def test_any_name_gives_a_file_name_that_is_safe_everywhere(name):
    key = fresh_id(name, (), "cleaner")
    assert key.replace("-", "").isalnum()
    assert key == fold(key)
    assert len(f".{key}.toml.new".encode()) <= 255
    assert key not in {"con", "prn", "aux", "nul", "com1", "lpt1"}

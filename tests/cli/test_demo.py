import tempfile

from fallen_tui.cli import screens
from fallen_tui.table.archive import write_new


def test_what_was_saved_in_the_demo_outlives_its_table(tmp_path, monkeypatch, capsys):
    def play(table, **_):
        write_new(table.exports_folder, "recap.md", "It rained.")
        return 0

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(screens, "launch", play)
    assert screens.demo(None) == 0
    (kept,) = (path for path in tmp_path.glob("fallen-*/**/*") if path.is_file())
    assert kept.read_text("utf-8") == "It rained."
    assert str(kept.parent) in capsys.readouterr().out

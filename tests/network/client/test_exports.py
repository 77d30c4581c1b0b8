from fallen_tui.table.archive import write_new


def test_a_joined_players_file_goes_beside_their_sheet(box, invitation, join):
    ash = join(invitation, "Ash")
    path = write_new(ash.exports_folder, "session-1.md", "# Session 1")
    assert (path, path.read_text("utf-8")) == (ash.file.with_name("session-1.md"), "# Session 1")
    assert not (box.root / "exports").exists()

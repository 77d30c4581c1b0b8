"""What each terminal writes when a file is dragged into it."""

import os
import shlex
from pathlib import Path

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.text.paths import dragged_path, from_address, typed_path

ANYWHERE = {
    "bare": str,
    "double quotes": lambda path: f'"{path}"',
    "curly quotes": lambda path: f"“{path}”",
    "address": Path.as_uri,
    "address with a host": lambda path: path.as_uri().replace("//", "//localhost", 1) + "\r\n",
    "PowerShell": lambda path: "& '" + str(path).replace("'", "''") + "'",
}
ON_POSIX = {
    "macOS": lambda path: "".join(c if c.isalnum() or c in "/.-_" else f"\\{c}" for c in str(path)),
    "GNOME": lambda path: "'" + str(path).replace("'", "'\\''") + "'",
    "kitty": lambda path: shlex.quote(str(path)),
}
TERMINALS = ANYWHERE | ({} if os.name == "nt" else ON_POSIX)


@pytest.mark.parametrize("terminal", TERMINALS)
@pytest.mark.parametrize("name", ["ash.toml", "Bo's and Zoë's (1) #2 & 50%.toml"])
def test_a_dragged_path_is_found_whether_or_not_the_file_is_there(tmp_path, terminal, name):
    written = TERMINALS[terminal](path := tmp_path / name) + " "
    assert typed_path(written) == path
    path.touch()
    assert dragged_path(written) == path


def test_backslashes_part_folders_on_any_system(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("our table").mkdir()
    Path("our table/ash.toml").touch()
    assert typed_path(r".\our table\ash.toml") == Path("our table/ash.toml")
    assert str(typed_path(r'"Q:\(old)\new table\ash.toml"')) == r"Q:\(old)\new table\ash.toml"
    assert from_address("file:///Q:/new%20table/ash.toml") == "Q:/new table/ash.toml"


@pytest.mark.parametrize(
    "text", ["", "Brute W: 6", "/roll 2d6", "// A note. Mind it", "/a.md\n/b.md", "x" * 9000]
)
def test_other_text_is_no_path(text):
    assert dragged_path(text) is None


def test_several_files_at_once_are_refused(tmp_path):
    for name in "ab":
        (tmp_path / name).touch()
    with pytest.raises(Refusal, match="2 files"):
        dragged_path(f'"{tmp_path / "a"}" "{tmp_path / "b"}" ')

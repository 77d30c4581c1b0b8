"""Refusals, exit statuses and the text that reaches a terminal."""

import sys

import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["do", "harm nobody 1"], 1, '"nobody"'),
        (["do", "--json", "harm ash lots"], 1, '"lots"'),
        (["do", "frobnicate"], 1, "frobnicate"),
        (["do", ""], 1, "empty"),
        (["do", "--as", "bo", "loyalty ash 1"], 1, "Ash's player"),
        (["do", "--as", "nobody", "undo"], 1, '"nobody"'),
        (["do", "harm lost.toml 1"], 1, "lost.toml"),
        (["do", "--table", "typo", "harm ash 1"], 1, "no table at typo"),
        (["show", "nobody"], 1, '"nobody"'),
        (["show", "~nobody-at-all/ash.toml"], 1, "no file"),
        (["show", "--table", "typo"], 1, "no table at typo"),
        (["log", "--table", "table/ash.toml"], 1, "is a file"),
        (["show", "--jsno"], 2, "--jsno"),
        (["do"], 2, "COMMAND"),
        (["log", "--json", "--markdown"], 2, "not allowed with"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(pair, fallen, arguments, status, cause):
    before = sorted(pair.root.parent.rglob("*.toml")), pair.files()
    done = fallen(*arguments)
    assert (done.status, done.out) == (status, "")
    assert cause in done.err
    assert (sorted(pair.root.parent.rglob("*.toml")), pair.files()) == before


@pytest.mark.parametrize("colour", [False, True])
def test_text_stays_text_in_the_shell(box, fallen, monkeypatch, colour):
    shown = "[red]x[/] :fire: 灰🙂 ]0;t"
    typed = r"[red]x[/] :fire: 灰🙂 \u001b]0;t\u0007"
    box.write("ash.toml", f'name = "{typed}"\nplaybook = "scout"\nnotes = "{typed}"\n"{typed}" = 1')
    monkeypatch.setattr(sys.stdout, "isatty", lambda: colour)
    monkeypatch.setenv("TERM", "xterm")
    lines = ["do harm ash 1", "show ash", "show", "log", "check", "restore ash", "share ash"]
    for line in lines:
        done = fallen(*line.split())
        assert shown in done.out + done.err, line
        assert "\x07" not in done.out + done.err
    assert ("X.|..|.." in fallen("show", "ash").out) == colour
    assert fallen("show", "ash", "--json").json()["name"] == shown
    assert "\x1b" not in fallen("show", "\x1b[2J").err


def test_the_real_program_writes_utf8_whatever_the_locale(box, monkeypatch):
    box.write("zoe.toml", 'name = "Zoé 灰"\nplaybook = "scout"')
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    done = box.fallen("do", "harm zoe 1")
    assert (done.returncode, done.stdout[:5]) == (0, "Zoé 灰")


@pytest.mark.parametrize(
    "words",
    [
        "show",
        "show zoe --json",
        "log",
        "log --markdown",
        "log --html",
        "log --part 1",
        "commands",
        "completion powershell",
        "share zoe",
        "export zoe",
        "do export-mission café",
    ],
)
def test_a_document_goes_to_a_file_just_as_it_is_printed(box, fallen, tmp_path, words):
    box.write("zoe.toml", 'name = "Zoé 灰"\nplaybook = "scout"')
    box.do("mission Café", "harm zoe 1")
    printed, path = fallen(*words.split()).out, tmp_path / "copy.txt"
    path = path.with_suffix(".md") if "export" in words.split() else path
    assert fallen(*words.split(), "-o", path).status == 0
    assert path.read_text("utf-8") == printed != ""
    path.write_text("mine")
    assert (fallen(*words.split(), "-o", path).status, path.read_text()) == (1, "mine")
    assert fallen(*words.split(), "-o", path, "--force").status == 0
    assert path.read_text("utf-8") == printed


@pytest.mark.parametrize(
    "path", ["table/bo.toml", "table/.fallen/journal.jsonl", "table", "nowhere/out.txt"]
)
def test_a_command_is_not_run_if_its_result_has_nowhere_to_go(pair, fallen, path):
    pair.do("harm bo 1")
    before = pair.files()
    done = fallen("do", "harm ash 1", "-o", path, "--force")
    assert (done.status, done.out, pair.files()) == (1, "", before)


def test_a_refusal_leaves_the_file_as_it_was(pair, fallen, tmp_path):
    (tmp_path / "out.txt").write_text("mine")
    assert fallen("show", "nobody", "-o", "out.txt", "--force").status == 1
    assert (tmp_path / "out.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("ending", "flag"), [("md", "markdown"), ("HTML", "html"), ("json", "json")]
)
def test_the_logs_form_follows_the_files_ending(pair, fallen, tmp_path, ending, flag):
    pair.do("harm bo 1")
    fallen("log", "-o", f"recap.{ending}")
    assert (tmp_path / f"recap.{ending}").read_text("utf-8") == fallen("log", f"--{flag}").out

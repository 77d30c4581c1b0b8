"""do, show and log, as scripts rely on them."""

import json
import sys

import pytest

from tests.harness import Sandbox


def test_results_go_to_stdout_and_warnings_to_stderr(pair, fallen):
    done = fallen("do", "set ash body 5")
    assert (done.status, done.out) == (0, "Ash's Body is +5.\n")
    assert done.err.startswith("warning: Traits run from")
    assert fallen("do", "--json", "set ash body 6").json()["warnings"] == [done.err[9:-1]]


def test_a_roll_as_json(pair, fallen):
    result = fallen("do", "--json", "--as", "ASH", "roll body dice=3,4").json()
    keys = ("dice", "modifier", "total", "band", "narrate", "warnings")
    assert [result[key] for key in keys] == [[3, 4], 1, 8, "partial", False, []]


def test_a_roll_lists_its_choices_each_time(pair, fallen):
    pair.do("encounter Gate", "foe Rat w=9")
    for _ in range(2):
        assert "`choose ash N`" in fallen("do", "roll ash exchange-violence dice=6,6").out
    assert "choose" not in fallen("do", "gain ash xp").out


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


def test_a_command_may_be_several_arguments(pair, fallen):
    fallen("do", "hx", "ash", "bo", "-1")
    fallen("do", "forward", "ash", "1", "source=the high ground")
    assert pair.who("ash").hx == {"bo": -1}
    assert [m.source for m in pair.who("ash").modifiers.values()] == ["the high ground"]


def test_piped_commands_go_on_past_a_refusal(pair, fallen):
    lines = "\ufeffgain ash xp\r\n\n# a remark\nsecret ash whisper\ngain ash xp\n"
    done = fallen("do", "--json", "-", stdin=lines)
    assert (done.status, pair.who("ash").xp) == (1, 2)
    assert len([json.loads(line) for line in done.out.splitlines()]) == 2
    assert done.err.startswith("fallen: line 4: ")
    assert "whisper" not in done.err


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


def test_a_character_as_json(pair, fallen):
    pair.do("harm ash 4", "hx ash bo 1", "trust ash bo", "tag ash Winded")
    shown = fallen("show", "a", "--json").json()
    promised = {
        "id": "ash",
        "name": "Ash",
        "playbook": "fusilier",
        "traits": {"alert": 0, "calm": 0, "mind": 0, "body": 1, "resolve": 0, "presence": 0},
        "xp": 0,
        "hx": {"bo": 1},
        "trust": "bo",
        "tags": ["winded"],
        "track": {
            "top": "X|..|..|..",
            "bottom": ".|XX|X.|..",
            "penalty": -1,
            "state": "up",
            "wounds": [{"size": 1, "complex": False}, {"size": 3, "complex": False}],
        },
    }
    assert {key: shown[key] for key in promised} == promised


def test_loyalty_is_shown_to_its_own_seat_alone(pair, fallen):
    pair.do("loyalty ash -1", seat="ash")
    for command in (["show", "ash"], ["show", "ash", "--json"], ["log"], ["log", "--json"]):
        assert "loyalty" in fallen(*command, "--as", "ash").out.lower()
        assert "loyalty" not in (fallen(*command).out + fallen(*command, "--as", "bo").out).lower()
    assert "Loyalty" not in fallen("log", "--markdown", "--as", "ash").out


def test_the_table_as_json(pair, fallen):
    assert fallen("show", "--json").json()["encounter"] is None
    pair.do("rule gm-clock on", "encounter Gate", "foe Rat w=2", "foe Ape w=3 hidden", "harm rat 2")
    shown = fallen("show", "--json").json()
    assert ([who["id"] for who in shown["characters"]], shown["gm_clock"]) == (["ash", "bo"], 1)
    assert shown["encounter"]["positions"]["ash"] == "removed"
    foes = [
        [f[k] for k in ("name", "damage", "escape", "state")] for f in shown["encounter"]["foes"]
    ]
    assert foes == [["Rat", 2, 0, "out"], ["Ape", 0, 0, "up"]]
    for flags in ([], ["--json"]):
        assert "Ape" not in fallen("show", "--as", "ash", *flags).out


def test_the_log_and_its_search(pair, fallen):
    pair.do("gain ash xp", "gain bo xp", "undo")
    lines = fallen("log", "--json").json()
    assert [(line["who"], line["undone"]) for line in lines[:2]] == [("GM", False), ("GM", True)]
    assert fallen("log", "--search", "ASH").out == "2030-05-04 20:00  GM: Ash has 1 XP (+1).\n"
    assert fallen("log", "--markdown").out.count("- ") == 1


def test_one_broken_sheet_does_not_stop_the_table(pair, fallen):
    pair.write("bo.toml", "oops")
    done = fallen("show")
    assert (done.status, "Ash" in done.out, "bo.toml: line 1" in done.err) == (0, True, True)
    assert fallen("do", "harm ash 1").status == 0
    for who in ("bo", "table/bo.toml"):
        done = fallen("show", who)
        assert (done.status, "bo.toml: line 1" in done.err) == (1, True)


def test_reading_writes_nothing(box, fallen):
    path = box.write("ash.toml", "Name = “Ash”\r\nplaybook = 'Technician'".encode("utf-16"))
    before = box.files()
    for command in (
        "show",
        "show ash",
        "log",
        "check",
        "share ash",
        "export ash",
        "do odds ash body",
    ):
        assert fallen(*command.split()).status == 0
    assert (list(box.root.iterdir()), box.files()) == ([path], before)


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


def test_a_line_past_the_limit_is_refused_and_the_next_is_run(box):
    lines = ["say " + "x" * 3_000_000, "say " + "“" * 100_000, "say" + " a" * 70_000, "say Done"]
    done = box.fallen("do", "-", stdin="\n".join(lines))
    causes = ["limit of 1,100,000 characters", "quote is left open", "limit of 60,000 words"]
    for number, (line, cause) in enumerate(zip(done.stderr.splitlines(), causes, strict=True), 1):
        assert line.startswith(f"fallen: line {number}:")
        assert cause in line
    assert (done.returncode, done.stdout) == (1, 'GM: "Done"\n')

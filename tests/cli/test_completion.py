"""Tab completion, asked for in the way that the shells' code asks."""

import sys

import pytest
from argcomplete import CompletionFinder


@pytest.fixture
def tab(pair, fallen, monkeypatch, tmp_path):
    # The library would otherwise end this process, and take over one of pytest's descriptors.
    real = CompletionFinder.__call__
    monkeypatch.setattr(
        CompletionFinder, "__call__", lambda *a, **k: real(*a, **k, exit_method=sys.exit)
    )
    monkeypatch.setattr(CompletionFinder, "_init_debug_stream", lambda _: None)

    def press(line):
        with (tmp_path / ".answer").open("w+", encoding="utf-8") as answer:
            monkeypatch.setattr("os.fdopen", lambda *_: answer)
            asked = {"COMP_LINE": line, "COMP_POINT": len(line), "_ARGCOMPLETE": 1}
            for name, value in {**asked, "_ARGCOMPLETE_SHELL": "fish"}.items():
                monkeypatch.setenv(name, str(value))
            done = fallen()
            assert (done.status, done.err) == (0, "")
            answer.seek(0)
            return [word.strip() for word in answer.read().split("\v") if word]

    return press


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("sh", ["sheet", "show", "share"]),
        ("log --ma", ["--markdown"]),
        ("sheet ", ["ash", "bo"]),
        ("show --as b", ["bo"]),
        ("show table/b", ["table/bo.toml"]),
        ("check table/", ["table/ash.toml", "table/bo.toml"]),
        ("restore a", ["ash"]),
        ("--table ", ["table/"]),
        ("--table typo sheet a", []),
        ("check ~nobody-at-all/", []),
        ("new --playbook sc", ["scout"]),
        ("export --blank sc", ["scout"]),
        ("commands hea", ["heal"]),
        ("do hea", ["heal"]),
        ("do roll ash bod", ["body"]),
        ('do "harm b', ["harm bo"]),
        ("do --as nobody h", []),
    ],
)
def test_what_is_offered(tab, line, words):
    assert tab(f"fallen {line}") == words


def test_a_player_is_not_offered_a_hidden_foe(pair, tab):
    pair.do("encounter Gate", "foe Lurker w=2 hidden")
    assert (tab("fallen do harm lu"), tab("fallen do --as ash harm lu")) == (["lurker"], [])


@pytest.mark.parametrize(
    ("shell", "sign"),
    [
        ("bash", "complete -o"),
        ("zsh", "compdef"),
        ("fish", "complete --command fallen"),
        ("powershell", "-CommandName fallen"),
    ],
)
def test_each_shell_gets_its_own_code(fallen, shell, sign):
    done = fallen("completion", shell)
    assert (done.status, sign in done.out, "\r" in done.out) == (0, True, False)

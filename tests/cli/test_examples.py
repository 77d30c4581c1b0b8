"""The examples in the README, the docs and --help run, in order, on a copy of the sample table.

A fence is labelled sh, python, toml, fallen (typed commands) or text (not an example).
"""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from fallen_tui.catalogue import VERBS
from fallen_tui.cli.arguments import build_parser
from fallen_tui.model.errors import Refusal
from fallen_tui.storage import documents, settings
from fallen_tui.storage.builtin import sample_folder
from tests.harness import Sandbox

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
PARSER = build_parser()
FENCE = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
PLACEHOLDER = re.compile(r"\b[A-Z]+\b|\[|\w\|\w|\.\.\.| = ")
FOES = ["foe Brute w=99", "foe Hound w=99"]
TREK = ["zone Camp threat=1 resources=1", "zone Fort", "link camp fort border=1", "wait 1"]
# A command in running text has no story around it, so it must work after one of these.
STAGES = [
    ["say The sample's own fight."],
    ["encounter Skirmish field=zones", "zone Floor", *FOES, "engage ash hound"],
    ["encounter Trek field=rated", *TREK],
    ["encounter Tunnels field=nodes", "zone A", "zone B", *FOES],
    ["encounter Flats field=rings", *FOES, "engage ash brute"],
    ["encounter Yard field=board", *FOES],
]


@pytest.fixture
def sample(tmp_path):
    def copy(name):
        shutil.copytree(sample_folder(), tmp_path / name)
        return Sandbox(tmp_path / name)

    return copy


@pytest.fixture
def shell(fallen, sample, monkeypatch):
    """Runs a line's `fallen` commands in this process, playing the parts of printf, jq and >."""
    monkeypatch.delenv("FALLEN_TABLE")
    sample("sheets").do("gain ash xp")  # so that there is a log, and a backup
    sample("ours")

    def run(line):
        piped = ""
        for part in re.split(r" \| | && | (?=> )", re.sub(r'eval "\$\((.*)\)"', r"\1", line)):
            program, *words = shlex.split(part, comments=True) or [""]
            if program == "printf":
                piped = words[0].replace("\\n", "\n")
            elif program == ">":
                Path(words[0]).write_text(piped, encoding="utf-8")
            elif program == "jq":
                found = json.loads(piped)
                for key in words[0].split(".")[1:]:
                    found = found[key]
            elif Path(program).name == "fallen" and not needs_network(words):
                done = fallen(*words, stdin=piped)
                # A screen's subcommand asks for a terminal once it has found all that it names.
                assert done.status == 0 or "needs a terminal" in done.err, (line, done.err)
                piped = done.out

    return run


def needs_network(words):
    return parses(words).run.startswith("network:") or "INVITATION" in words


def parses(words):
    try:
        return PARSER.parse_args(words)
    except SystemExit:
        pytest.fail(f"fallen {shlex.join(words)} does not parse")


def fences(page, label):
    return [text for found, text in FENCE.findall(page.read_text("utf-8")) if found == label]


def spans(page):
    prose = FENCE.sub("", page.read_text("utf-8"))
    return [" ".join(span.replace("\\|", "|").split()) for span in prose.split("`")[1::2]]


def having(label, but=""):
    pages = [page for page in PAGES if fences(page, label) and page.name != but]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@each_page
def test_every_fence_is_labelled(page):
    labels = {label for label, _ in FENCE.findall(page.read_text("utf-8"))}
    assert labels <= {"sh", "python", "toml", "fallen", "text"}


@having("sh")
def test_shell_examples(page, shell):
    for line in "".join(fences(page, "sh")).splitlines():
        shell(line)


def test_help_examples(fallen, shell):
    (names,) = (action.choices for action in PARSER._actions if action.choices)
    for name in ["", *names]:
        lines = fallen(*name.split(), "--help").out.partition("\nexample")[2].splitlines()[1:]
        assert f"fallen {name}" in lines[0]
        for written in Path().glob("*.html"):
            written.unlink()
        for line in lines:
            shell(line)


def test_subcommands_in_running_text(shell):
    lines = {span for page in PAGES for span in spans(page) if span.startswith("fallen ")}
    for line in sorted(lines):
        if PLACEHOLDER.search(line) or "--table" in line or line.startswith("fallen host"):
            usage = re.sub(r"[][]|\.\.\.", "", line).replace("port N", "port 0")
            parses(shlex.split(usage)[1:])
        elif len(line.split()) > 2:
            shell(line)


@having("python")
def test_python_examples(page, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    box = sample("sheets")
    for example in fences(page, "python"):
        if line := re.search(r'@verb\(.*?"(.*?)"', example):
            # It stands in for the real verb of that name, with that file's imports.
            real = VERBS.find(line[1].split()[0])
            exec(example, names := dict(real.function.__globals__))
            monkeypatch.setattr(real.function, "__code__", names[real.name].function.__code__)
            assert box.do(line[1]).message
        else:
            exec(example, {})


@having("toml", but="files.md")  # whose examples name each other: see tests/storage/test_manual.py
def test_toml_examples(page, fallen, box):
    for number, example in enumerate(fences(page, "toml")):
        if re.search(r"(?m)^(theme =|\[keys\])", example):
            (settings.home() / "settings.toml").write_text(example, encoding="utf-8")
            assert settings.load()[1] == []
        elif re.search(r"(?m)^(rules =|\[clocks)", example):
            box.write("table.toml", example)
        else:
            box.write(documents.name_for("", f"{number}.toml", example.encode()), example)
    done = fallen("check")
    assert (done.status, done.err) == (0, "")


@having("fallen")
def test_typed_commands(page, sample):
    box = sample("sheets")
    assert all(box.do(line).message for line in "".join(fences(page, "fallen")).splitlines())


def test_typed_commands_in_running_text(sample):
    stages = [sample(f"stage-{number}") for number in range(len(STAGES))]
    for box, lines in zip(stages, STAGES, strict=True):
        box.do(*lines)
    stages[0].write("homebrew/page.toml", "".join(fences(ROOT / "docs/homebrew.md", "toml")))

    def works(line, box):
        before = box.files()
        try:
            box.do(line)
        except Refusal:
            return False
        for path, raw in before.items():
            path.write_bytes(raw)
        return True

    typed = {s for page in PAGES for s in spans(page) if " " in s and VERBS.topic_of(s.split()[0])}
    examples = sorted(line for line in typed if not PLACEHOLDER.search(line))
    assert examples
    assert [line for line in examples if not any(works(line, box) for box in stages)] == []

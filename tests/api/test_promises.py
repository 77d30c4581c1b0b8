"""What scripts rely on. A line here may be added to, and never changed or removed."""

import inspect
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints, is_typeddict

import pytest

import fallen_tui
from fallen_tui import LogEntry, Overview, Result, Sheet, Table
from fallen_tui.catalogue import VERBS
from fallen_tui.cli.arguments import build_parser
from fallen_tui.export.as_json import PROMISED_FACTS

PAGE = (Path(__file__).parents[2] / "docs" / "scripting.md").read_text("utf-8")
KEYS = {
    Result: "message warnings id dice modifier total band narrate difficulty metres options places "
    "verdict time result",
    Sheet: "id name playbook status rank traits xp rift ammo resources salvage credits tokens hx "
    "trust tags moves notes track top bottom penalty state wounds size complex "
    "private loyalty secrets",
    Overview: "characters former id name "
    "gm_clock encounter name positions foes id name boxes damage escape state "
    "hidden campaign session mission number name result fronts id name npcs id name endgame "
    "loyalties",
    LogEntry: "id at who text undone",
}
FLAGS = {
    "demo": "",
    "new": "--name --playbook --surprise",
    "sheet": "",
    "gm": "--host --port --lan --address --web --web-port --web-url",
    "watch": "",
    "host": "--port --lan --address --web --web-port --web-url --renew --seat --cards "
    "--remove --free",
    "join": "",
    "do": "--as --json -o --output --force",
    "show": "--as --json -o --output --force",
    "log": "--as -o --output --force "
    "--json --markdown --html --parts --part --session --mission --search",
    "commands": "-o --output --force",
    "check": "",
    "share": "--as -o --output --force --private",
    "import": "--kind --name --mission --shared --update --add",
    "export": "-o --output --force --blank --private --format",
    "restore": "",
    "pack": "-o --output --force",
    "unpack": "",
    "completion": "-o --output --force",
}


def section(title):
    return PAGE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def keys_in(shape):
    """Its own keys and those of the shapes inside it, short of a whole sheet."""
    if not is_typeddict(shape):
        return [key for inner in get_args(shape) if inner is not Sheet for key in keys_in(inner)]
    return [key for name, kind in get_type_hints(shape).items() for key in (name, *keys_in(kind))]


def test_the_names():
    names = ["LogEntry", "Overview", "Refusal", "Result", "Sheet", "Table"]
    assert (fallen_tui.__all__, dir(fallen_tui)) == (names, [*names, "__version__"])
    assert all(getattr(fallen_tui, name).__doc__ for name in names)
    assert not hasattr(fallen_tui, "LocalTable")
    assert Path(fallen_tui.__file__).with_name("py.typed").exists()


def test_the_methods():
    def signature(name):
        found = inspect.signature(getattr(Table, name))
        bare = [p.replace(annotation=p.empty) for p in found.parameters.values()]
        return str(inspect.Signature(bare))

    public = ["__init__", *(name for name in dir(Table) if not name.startswith("_"))]
    assert {name: signature(name) for name in public} == {
        "__init__": "(self, folder, /)",
        "do": "(self, command, /, *, seat=None)",
        "log": "(self, *, seat=None)",
        "overview": "(self, *, seat=None)",
        "sheet": "(self, who, /, *, seat=None)",
    }


def test_importing_the_package_imports_nothing_else():
    program = "import sys; had = {*sys.modules}; import fallen_tui; print(*{*sys.modules} - had)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == [b"fallen_tui"]


@pytest.mark.parametrize(
    ("shape", "title"),
    [(Result, "Commands"), (Sheet, "A sheet"), (Overview, "The overview"), (LogEntry, "The log")],
)
def test_the_keys_are_all_documented(shape, title):
    assert sorted(keys_in(shape)) == sorted(KEYS[shape].split())
    assert set(keys_in(shape)) <= set(re.findall(r"[`.](\w+)(?=[`.])", section(title)))


def test_the_subcommands_and_flags():
    (parsers,) = (action.choices for action in build_parser()._actions if action.choices)
    flags = {name: " ".join(parser._option_string_actions) for name, parser in parsers.items()}
    assert flags == {name: f"-h --help --table {own}".strip() for name, own in FLAGS.items()}


def test_the_pages_commands_exist_with_their_options_and_keys():
    rows = re.findall(r"(?m)^\| (`.*?) \|.*\|(.*)\|$", section("Commands"))
    keys = {}
    for commands, further in rows:
        for usage in re.findall("`(.*?)`", commands):
            verb = VERBS.find(usage.split()[0])
            assert set(re.findall(r"\[([a-z-]+)", usage)) <= {p.word for p in verb.parameters}
            keys[verb.name] = tuple(re.findall(r"`(\w+)`", further))
    assert " ".join(keys) == (
        "harm stress heal disability permanent roll throw forward ongoing tag untag new gain note "
        "say hx trust loyalty rule round encounter end gauge tune foe remove move range "
        "shift area escape zone link engage route difficulty stride absent present retire "
        "delete-character session mission review "
        "front threat clock tick npc random-table draw endgame declare undo redo take-back"
    )
    assert {name: found for name, found in keys.items() if found} == PROMISED_FACTS


def test_each_command_gives_its_keys_and_no_others(box):
    table, kinds = Table(box.root), get_type_hints(Result)
    for line, keys in [
        ("new Ash playbook=scout", "id"),
        ("roll ash body", "dice modifier total band narrate"),
        ("odds ash body", ""),
        ("difficulty 105 terrain=open", "difficulty"),
        ("stride 11 terrain=open", "metres"),
        ("draw finds roll=1", "result"),
        ("encounter Grid", ""),
        ("foe Rat w=1", ""),
        ("range ash rat", "modifier"),
        ("area aoe close", "options"),
        ("gauge grid", "verdict"),
        ("tune grid fair", "verdict"),
        ("encounter Depot field=zones", ""),
        ("zone Floor", ""),
        ("foe Rat w=1", ""),
        ("range ash rat", "modifier band difficulty"),
        ("encounter Marsh field=rated", ""),
        ("zone Camp", ""),
        ("zone Fort", ""),
        ("link camp fort", ""),
        ("route camp fort", "places time"),
        ("encounter Yard field=board", ""),
        ("foe Rat w=1", ""),
        ("range ash rat", "modifier difficulty metres"),
    ]:
        result = table.do(line)
        assert list(result) == ["message", "warnings", *keys.split()], line
        for key, value in result.items():
            kind = getattr(kinds[key], "__origin__", kinds[key])
            assert type(value) in ((int, float) if kind is float else (kind,)), (line, key)

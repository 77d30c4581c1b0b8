"""The catalogue leaves nothing out."""

import ast
import importlib
import pkgutil
from pathlib import Path

import fallen_tui
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.verb import Verb


def test_every_verb_that_is_defined_is_offered_once():
    modules = pkgutil.walk_packages(fallen_tui.__path__, "fallen_tui.")
    loaded = (importlib.import_module(one.name) for one in modules if "__main__" not in one.name)
    found = {id(one): one for m in loaded for one in vars(m).values() if isinstance(one, Verb)}
    defined = [one.name for one in found.values()]
    assert sorted(defined) == sorted({verb.name for verb in VERBS.all()})


def test_every_command_that_the_source_sends_names_a_verb_and_its_arguments():
    own = {"send": set(), "command": set(), "form": {"only"}, "rewrite": set()}
    wrong, checked = [], 0
    for path in Path(fallen_tui.__file__).parent.rglob("*.py"):
        calls = (n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Call))
        for call in calls:
            sender = getattr(call.func, "id", getattr(call.func, "attr", ""))
            name = call.args[sender == "rewrite" :][:1] if sender in own else None
            if not name or not isinstance(name[0], ast.Constant) or not name[0].value:
                continue
            given = {word.arg for word in call.keywords if word.arg} - own[sender]
            if sender == "form" and call.args[1:] and isinstance(call.args[1], ast.Dict):
                given |= {key.value for key in call.args[1].keys if isinstance(key, ast.Constant)}
            verb, checked = VERBS.get(name[0].value), checked + 1
            if verb is None or given - {parameter.name for parameter in verb.parameters}:
                wrong.append(f"{path.name}:{call.lineno}")
    assert wrong == []
    assert checked > 250

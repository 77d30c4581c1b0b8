import importlib
import pkgutil

from fallen_tui import verbs
from fallen_tui.verbs.registry import VERBS


def test_the_index_names_each_verb_with_its_own_file():
    for module in pkgutil.walk_packages(verbs.__path__, f"{verbs.__name__}."):
        importlib.import_module(module.name)
    prefix = f"{verbs.__name__}."
    found = {name: verb.function.__module__.removeprefix(prefix) for name, verb in VERBS.items()}
    assert found == verbs._FILES

import subprocess
import sys

_PROGRAM = """
import importlib, pkgutil, sys, fallen_tui.flows, fallen_tui.words
for package in (fallen_tui.flows, fallen_tui.words):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        importlib.import_module(module.name)
print(*sys.modules)
"""


def test_flows_and_words_load_without_a_front_end_or_the_verbs():
    loaded = subprocess.check_output([sys.executable, "-c", _PROGRAM], text=True).split()
    unwanted = ("textual", "fallen_tui.ui", "fallen_tui.verbs", "fallen_tui.actions")
    assert "fallen_tui.flows.sheet.creation" in loaded
    assert [name for name in loaded if name.startswith(unwanted)] == []

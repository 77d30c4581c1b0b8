"""What is put off until after the first paint. The times themselves are the benchmark's."""

import subprocess
import sys


def python(program):
    return subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_textuals_palette_is_not_imported_until_it_is_used():
    program = """
import sys
from fallen_tui.ui.deferred import import_textual
import_textual()
import fallen_tui.ui.app, fallen_tui.ui.sheet.screen, fallen_tui.ui.dashboard.screen, textual.app
print("textual.command" in sys.modules)
print(type(textual.app.CommandPalette()).__module__, callable(textual.app.CommandPalette.is_open))
"""
    assert python(program) == ["False", "textual.command", "True"]


def test_a_sheet_paints_without_verbs_dialogs_or_the_network():
    loaded = python(
        "import sys, fallen_tui.cli.screens, fallen_tui.ui.app, fallen_tui.ui.sheet.screen\n"
        "from fallen_tui.verbs.registry import VERBS\n"
        "print(len(VERBS), *sys.modules)"
    )
    late = ("fallen_tui.ui.dialogs", "fallen_tui.network", "cattrs", "filelock", "tomlkit")
    assert [name for name in loaded if name.startswith(late)] == []
    assert loaded[0] == "0"

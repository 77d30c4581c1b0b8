"""A command loads only what it needs."""

import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
from fallen_tui.cli.main import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
sys.exit(main(sys.argv[1:]))
"""
HEAVY = ("fallen_tui.network", "fallen_tui.ui", "websockets", "cryptography", "textual", "rich")


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["do", "harm ash 1"], (*HEAVY, "argcomplete")),
        (["--help"], (*HEAVY, "fallen_tui.table")),
        (["completion", "bash"], (*HEAVY, "fallen_tui.table")),
    ],
    ids=["do", "help", "completion"],
)
def test_what_is_not_loaded(pair, words, unwanted):
    command = [sys.executable, "-c", PROGRAM, "--table", pair.root, *words]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert [name for name in loaded if name.startswith(unwanted)] == []

import io
import json
import sys
from types import SimpleNamespace

import pytest

from fallen_tui.cli.main import main


@pytest.fixture
def fallen(box, capsys, monkeypatch):
    """The program, in this process for speed, with the box as its table."""
    monkeypatch.setenv("FALLEN_TABLE", str(box.root))
    monkeypatch.chdir(box.root.parent)

    def run(*arguments, stdin="", terminal=False):
        raw = stdin if isinstance(stdin, bytes) else stdin.encode()
        stream = io.TextIOWrapper(io.BytesIO(raw), encoding="utf-8")
        stream.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdin", stream)
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, json=lambda: json.loads(out))

    return run


@pytest.fixture
def pair(box):
    box.sheet("Ash", body=1)
    box.sheet("Bo")
    return box

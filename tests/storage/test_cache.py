import subprocess
import sys

import pytest

from fallen_tui.storage import builtin, cache


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "kept")
    return cache.FOLDER


def test_kept_content_is_what_parsing_gives(monkeypatch):
    parsed = builtin.parse_content()
    monkeypatch.setattr(builtin, "parse_content", lambda: parsed)
    builtin.builtin_content.__wrapped__()
    monkeypatch.setattr(builtin, "parse_content", None)
    assert builtin.builtin_content.__wrapped__() == parsed


@pytest.mark.parametrize("fault", ["stale", "torn", "garbled", "unwritable"])
def test_what_is_no_good_is_made_again(folder, fault):
    cache.kept("thing", "first" if fault == "stale" else "second", lambda: b"old\0old")
    path = folder / "thing"
    if fault == "torn":
        path.write_bytes(path.read_bytes()[:-2])
    elif fault == "garbled":
        path.write_bytes(path.read_bytes().replace(b"old", b"odd"))
    elif fault == "unwritable":
        path.unlink()
        folder.rmdir()
        folder.touch()
    assert cache.kept("thing", "second", lambda: b"new") == b"new"


def test_a_class_that_has_changed_gets_new_methods_and_no_other_is_compiled_again(folder):
    program = """
import pathlib, sys, attrs
from fallen_tui.storage import cache
cache.FOLDER, compiled = pathlib.Path(sys.argv[1]), []
cache._plain_compile = lambda *arguments, plain=compile: compiled.append(1) or plain(*arguments)
cache.keep_generated_methods()
print(attrs.make_class("Point", [sys.argv[2]])(1), len(compiled))
"""

    def run(field):
        return subprocess.check_output([sys.executable, "-c", program, folder, field], text=True)

    assert [run(f).strip() for f in "xxy"] == ["Point(x=1) 1", "Point(x=1) 0", "Point(y=1) 1"]

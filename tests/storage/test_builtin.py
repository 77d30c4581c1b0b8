import pickle

import pytest

from fallen_tui.model.content import Content
from fallen_tui.storage import builtin


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(builtin, "_CACHE", tmp_path / "cache" / "content.pickle")
    return builtin._CACHE


def load():
    return builtin.builtin_content.__wrapped__()


def test_the_cache_gives_what_parsing_does_without_parsing(cache, monkeypatch):
    parsed = load()
    monkeypatch.setattr(builtin, "parse_content", None)
    assert load() == parsed


@pytest.mark.parametrize("fault", ["stale", "torn", "unwritable"])
def test_a_cache_that_is_no_good_is_passed_over(cache, fault):
    parsed = load()
    if fault == "unwritable":
        cache.unlink()
        cache.parent.rmdir()
        cache.parent.touch()
    else:
        stale = b"[]\n" + pickle.dumps(Content())
        cache.write_bytes(stale if fault == "stale" else cache.read_bytes()[:-100])
    assert load() == parsed

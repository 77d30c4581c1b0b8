import pytest

from fallen_tui.storage import builtin


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(builtin, "folder", lambda: tmp_path / "cache")
    return builtin.folder()


def test_kept_content_is_what_parsing_gives(monkeypatch):
    parsed = builtin.parse_content()
    monkeypatch.setattr(builtin, "parse_content", lambda: parsed)
    builtin.builtin_content.__wrapped__()
    monkeypatch.setattr(builtin, "parse_content", None)
    assert builtin.builtin_content.__wrapped__() == parsed


@pytest.mark.parametrize("fault", ["stale", "torn", "garbled", "unwritable"])
def test_what_is_no_good_is_made_again(folder, fault):
    builtin.cached("thing", "first" if fault == "stale" else "second", lambda: b"old\0old")
    path = folder / "thing"
    if fault == "torn":
        path.write_bytes(path.read_bytes()[:-2])
    elif fault == "garbled":
        path.write_bytes(path.read_bytes().replace(b"old", b"odd"))
    elif fault == "unwritable":
        path.unlink()
        folder.rmdir()
        folder.touch()
    assert builtin.cached("thing", "second", lambda: b"new") == b"new"

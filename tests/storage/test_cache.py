import os

import pytest

from fallen_tui.catalogue import parse
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM
from fallen_tui.storage import builtin, parsed
from tests.harness import Sandbox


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
def test_what_is_no_good_is_not_used(folder, monkeypatch, fault):
    builtin.to_cache("thing", b"old\0old")
    assert builtin.from_cache("thing") == b"old\0old"
    path = folder / "thing"
    if fault == "stale":
        monkeypatch.setattr(builtin, "_stamp", lambda: "another program")
    elif fault == "torn":
        path.write_bytes(path.read_bytes()[:-2])
    elif fault == "garbled":
        path.write_bytes(path.read_bytes().replace(b"old", b"odd"))
    elif fault == "unwritable":
        path.unlink()
        folder.rmdir()
        folder.touch()
    assert builtin.from_cache("thing") is None
    assert builtin.to_cache("thing", b"new") == b"new"


def test_a_long_campaign_is_parsed_once_and_an_edit_is_still_seen(box, folder, monkeypatch):
    for number in range(50):
        box.write(f"npcs/n{number}.toml", f'name = "Person {number}"')
    box.sheet("Ash", extra="[private]\nsecrets = ['canary']")
    first = Sandbox(box.root).view().game
    box.write("npcs/n7.toml", 'name = "Person X"')
    loaded, load = [], parsed.load
    monkeypatch.setattr(parsed, "load", lambda name, raw: loaded.append(name) or load(name, raw))
    again = Sandbox(box.root).view().game
    assert (sorted(loaded), again.npcs.pop("n7").name) == (["ash.toml", "npcs/n7.toml"], "Person X")
    assert again.npcs.items() <= first.npcs.items()
    assert not any(b"canary" in path.read_bytes() for path in folder.iterdir())
    assert os.name == "nt" or {path.stat().st_mode & 0o077 for path in folder.iterdir()} == {0}


def test_an_edit_by_hand_that_a_glance_missed_is_not_overwritten(box, monkeypatch):
    for number in range(50):
        path = box.write(f"npcs/n{number}.toml", f'name = "Person {number}"')
    order = parse("meet n49", box.view())
    monkeypatch.setattr(box.table.folder, "has_news", lambda: False)
    box.table.folder.scan._fresh.clear()
    path.write_text('name = "Person 49"\nsecret = "canary"')
    with pytest.raises(Refusal, match="n49"):
        box.table.submit(order, GM)
    box.table.submit(order, GM)
    assert (box.view().game.npcs["n49"].secret, box.view().game.npcs["n49"].hidden) == (
        "canary",
        False,
    )

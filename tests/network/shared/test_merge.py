"""Two versions of a sheet merge field by field, and what adds up is kept from both."""

import shutil

import pytest

from fallen_tui.network.shared.additive import merge_with_sums
from fallen_tui.network.shared.merge import merge, public_data
from tests.harness import Sandbox

# Before the drop; on the host; on the player's machine.
ADDING_UP = [
    ("", "harm ash 1", "harm ash 1"),
    ("", "harm ash 1", "harm ash 2; stress ash 1"),
    ("", "stress ash 2", "stress ash 2"),
    ("", "harm ash 1 stress=1", "afflict ash poison 1"),
    ("set ash body 1; set ash resolve 1", "harm ash 1", "harm ash 1; stress ash 1"),
    ("harm ash 3", "harm ash 2", "harm ash 2"),
    ("harm ash 6", "harm ash 1", "stress ash 2"),
    ("harm ash 2", "heal ash 1", "heal ash 1"),
    ("harm ash 2", "heal ash 2", "stress ash 1"),
    ("", "harm ash 1", "harm ash 1; heal ash 1"),
    ("harm ash 7", "heal ash 1", "heal ash 1"),
    ("harm ash 2; heal ash 1", "harm ash 1", "harm ash 1"),
    ("harm ash 1; heal ash 1", "downtime ash", "harm ash 2"),
    ("boxes ash one-use=1", "stress ash 1", "stress ash 1"),
    ("", "disability ash alert", "disability ash calm"),
    ("", "gain ash xp 1; gain ash rift 2", "gain ash xp 1; gain ash rift 1"),
    ("gain ash ammo 3", "gain ash ammo -1", "gain ash ammo -1"),
    ("gain ash ammo 1", "gain ash ammo -1", "gain ash ammo -1"),
    ("", "hx ash bo 1", "hx ash bo 1"),
    ("hx ash bo 2", "hx ash bo 1", "hx ash bo 1"),
    ("hx ash bo 3", "hx ash bo 1", "hx ash bo 1"),
    ("hx ash bo -1", "hx ash bo -1; gain ash xp 1", "hx ash bo -1"),
    ("hold ash 2", "hold ash -1", "hold ash -1"),
    ("", "note ash One", "note ash One"),
    ("note ash Old", "note ash One", "note ash Two; note ash Three"),
    ("note ash Old", "notes ash New", "note ash Two"),
    ("", "gear ash Rope; forward ash 1", "gear ash Rope; forward ash 2"),
    ("gear ash Flares uses=5", "refit ash flares uses=4", "refit ash flares uses=4"),
    ("gain ash xp 10", "advance ash trait=calm", "advance ash trait=calm"),
    ("", "tag ash Muddy", "tag ash Muddy; tag ash Cold"),
    ("", "tag ash Winded", "tag ash Winded"),
]


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        (
            {"gear": {"a": {"n": 1}}},
            {"gear": {}},
            {"gear": {"a": {"n": 1}, "b": {}}},
            {"gear": {"b": {}}},
        ),
        ({"rank": "a"}, {"rank": "b"}, {"rank": "b"}, {"rank": "b"}),
        ({"trust": "bo"}, {}, {"trust": "bo", "xp": 1}, {"xp": 1}),
    ],
)
def test_changes_to_different_things_merge(base, mine, theirs, merged):
    assert merge(base, mine, theirs, pytest.fail) == merged


def test_an_item_dropped_and_changed_is_one_question():
    found = []
    merge({"gear": {"a": {"n": 1}}}, {"gear": {}}, {"gear": {"a": {"n": 2}}}, found.append)
    assert [conflict.path for conflict in found] == [("gear", "a")]


@pytest.mark.parametrize(("start", "hosts", "players"), ADDING_UP)
def test_the_merge_is_what_doing_both_in_turn_gives(box, tmp_path, start, hosts, players):
    def after(table, lines):
        for line in filter(None, lines.split("; ")):
            table.do(line)
        return public_data(table.who("ash"))

    box.sheet("Ash")
    box.sheet("Bo")
    base = after(box, start)
    home = Sandbox(shutil.copytree(box.root, tmp_path / "home"))
    mine, theirs = after(home, players), after(box, hosts)
    merged, summed = merge_with_sums(base, mine, theirs, box.view().content, pytest.fail)
    assert summed
    wanted = after(box, players.replace("uses=4", "uses=3"))  # `refit` sets, where firing spends
    assert merged | {"prompts": {}} == wanted | {"prompts": {}}


@pytest.mark.parametrize(
    ("field", "base", "mine", "theirs"),
    [
        ("notes", "Old", "Mine", "Theirs"),
        ("notes", "", "a" * 30_000, "b" * 30_000),
        ("track", *({"rows": [f"{mark}.|..|..", "..|..|.."]} for mark in "X/P")),
    ],
    ids=["rewritten", "too long", "corrected"],
)
def test_what_cannot_be_added_is_a_question(box, field, base, mine, theirs):
    blank = box.sheet("Ash") and public_data(box.who("ash"))
    base, mine, theirs = (blank | {field: value} for value in (base, mine, theirs))
    found = []
    _, summed = merge_with_sums(base, mine, theirs, box.view().content, found.append)
    assert (summed, [one.path for one in found]) == ([], [(field,)])

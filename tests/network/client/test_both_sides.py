"""What is set, added, written and replaced on both sides of a dropped link."""

import errno
import os
from threading import current_thread

import pytest

from fallen_tui.network.client import replica
from tests.harness import Sandbox
from tests.network.helpers import disconnect, do, reconnect, wait_until


@pytest.fixture
def apart(box, proxy, join):
    """Runs lines before the drop, on the player's side and on the host's, and reconnects."""

    def run(start, players, hosts):
        ash = join(proxy.invitation, "Ash", "credits = 110")
        for line in filter(None, start.split("; ")):
            do(ash, line)
        disconnect(proxy, ash)
        do(ash, *players.split("; "))
        box.do(*hosts.split("; "))
        reconnect(proxy, ash)
        return ash

    return run


def settled(box, ash, keep_mine=()):
    ash.resolve(ash.conflicts, keep_mine)
    wait_until(lambda: ash.in_step)
    assert box.who("ash").credits == ash.home.who("ash").credits
    return box.who("ash")


@pytest.mark.parametrize(
    ("players", "hosts", "total"),
    [
        ("set credits 200", "set ash credits 200", 200),
        ("gain credits 90", "gain ash credits 90", 290),
        ("gain credits -10", "set ash credits 200", 190),
        ("set credits 200; gain credits 5", "set ash credits 200; gain ash credits 5", 210),
        ("gain credits 5; set credits 200", "gain ash credits 1; set ash credits 200", 200),
        ("set credits 7; undo; gain credits 5", "set ash credits 7; undo; gain ash credits 5", 120),
        ("set credits 200; undo; redo", "set ash credits 200; undo; redo", 200),
        ("set name Ashe; gain credits 5", "gain ash credits 5", 120),
        ("gain credits 5", "gain ash credits 5; set ash name Ashe", 120),
    ],
)
def test_gains_add_up_and_what_is_set_does_not(box, apart, players, hosts, total):
    ash = apart("", players, hosts)
    assert (ash.conflicts, settled(box, ash).credits) == ([], total)


def test_a_number_that_is_set_differently_is_asked_about(apart):
    ash = apart("", "set credits 200", "set ash credits 300")
    assert [(one.path, one.mine, one.theirs) for one in ash.conflicts] == [(("credits",), 200, 300)]


def test_an_edit_by_hand_is_a_set(box, proxy, join):
    ash = join(proxy.invitation, "Ash", "credits = 110")
    disconnect(proxy, ash)
    for side, path in ((ash.home, ash.file), (box, box.root / "ash.toml")):
        side.write("ash.toml", path.read_text().replace("credits = 110", "credits = 200"))
    reconnect(proxy, ash)
    assert settled(box, ash).credits == 200


@pytest.mark.parametrize("joined", [True, False])
@pytest.mark.parametrize(("verb", "total"), [("set", 200), ("gain", 290)])
def test_the_difference_outlasts_the_program(box, proxy, join, joined, verb, total):
    ash = join(proxy.invitation, "Ash", "credits = 110")
    disconnect(proxy, ash)
    line = {"set": "set ash credits 200", "gain": "gain ash credits 90"}[verb]
    if joined:
        do(ash, line)
    ash.close()
    if not joined:
        Sandbox(ash.home.root).do(line)
    box.do("set ash credits 200")
    proxy.down = False
    assert settled(box, join(proxy.invitation, "Ash")).credits == total


@pytest.mark.parametrize(
    ("start", "players", "hosts", "texts"),
    [
        ("", "journal ash Mine", "journal ash Theirs", ["Theirs", "Mine"]),
        (
            "journal ash Old",
            "journal ash entry=1 delete; journal ash Mine",
            "journal ash entry=1 delete; journal ash Theirs",
            ["Theirs", "Mine"],
        ),
    ],
)
def test_new_entries_under_one_id_are_both_kept(box, apart, start, players, hosts, texts):
    ash = apart(start, players, hosts)
    assert ash.conflicts == []
    journal = settled(box, ash).journal
    assert {key: entry.text for key, entry in journal.items()} == dict(
        zip("12", texts, strict=True)
    )


@pytest.mark.parametrize("renewed_by_player", [True, False])
def test_spending_a_forward_spares_a_new_one_just_like_it(box, apart, renewed_by_player):
    lines = ["drop ash forward", "drop ash forward; forward ash 1"]
    ash = apart("forward ash 1", lines[renewed_by_player], lines[not renewed_by_player])
    assert (ash.conflicts, len(settled(box, ash).modifiers)) == ([], 1)


def test_claiming_the_hosts_copy_keeps_both_journals(box, invitation, join):
    box.sheet("Ash", extra='[journal.1]\ntext = "Theirs"')
    ash = join(invitation, "Ash", '[journal.1]\ntext = "Mine"', wait_for_sync=False)
    assert sorted(one.text for one in settled(box, ash).journal.values()) == ["Mine", "Theirs"]


@pytest.mark.parametrize("side", ["Mine", "Theirs"])
def test_choosing_a_text_keeps_the_lines_that_are_not_in_question(box, apart, side):
    ash = apart("note Old", "notes Mine; note One", "notes ash Theirs; note ash Two")
    who = settled(box, ash, [("notes",)] if side == "Mine" else [])
    assert who.notes.splitlines() == [side, "Two", "One"]


@pytest.mark.parametrize(("keep_mine", "first"), [([("track",)], "/"), ([], "P")])
def test_choosing_a_mark_keeps_the_other_wounds(box, apart, keep_mine, first):
    ash = apart("harm 1", "mark ash 1 stress; harm 1", "mark ash 1 poison; harm ash 2")
    settled(box, ash, keep_mine)
    rows = box.track("ash")["top"] + box.track("ash")["bottom"]
    assert (rows[0], rows.count("X")) == (first, 3)


def test_what_both_wrote_outright_is_there_once(box, apart):
    lines = "mark ash 3 stress; notes ash New"
    who = settled(box, apart("", lines, lines))
    assert (len(who.track.marks), who.notes) == (1, "New")


def test_hx_that_rolls_over_in_one_long_step_still_counts_upwards(box, apart):
    box.sheet("Bo")
    who = settled(box, apart("hx ash bo 2", "hx ash bo 2", "hx ash bo 2"))
    assert (who.hx["bo"], who.xp) == (3, 1)


def test_an_items_tags_are_merged(box, apart):
    ash = apart("gear Pike tags=old", "refit pike tags=old,long", "refit ash pike tags=bent")
    assert (ash.conflicts, settled(box, ash).gear["pike"].tags) == ([], ["bent", "long"])


@pytest.mark.parametrize("working_syncs", range(8))
@pytest.mark.parametrize("offline", [False, True])
def test_a_host_that_cannot_save_is_not_linked_and_loses_nothing(
    box, proxy, invitation, join, monkeypatch, offline, working_syncs
):
    monkeypatch.setattr(replica, "RETRY_SECONDS", 0)
    ash, bo = join(proxy.invitation, "Ash"), join(invitation, "Bo")
    left = iter(range(working_syncs))

    def fsync(_):
        # The host touches its files from this thread alone.
        if current_thread().name.startswith("table") and next(left, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if offline:
        disconnect(proxy, ash)
        do(ash, "gain xp 1")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        if offline:
            proxy.down = False
            wait_until(lambda: ash.status == "UNSYNCED" or ash.in_step)
        else:
            do(ash, "gain xp 1")
        do(ash, "gain xp 10", "gain xp 100")
        wait_until(lambda: ash.status == bo.status == "UNSYNCED" and bo.notices)
        assert ash.home.who("ash").xp == 111
    wait_until(lambda: ash.refresh() is not None and ash.in_step)
    wait_until(lambda: ash.status == bo.status == "linked")
    assert box.who("ash").xp == ash.home.who("ash").xp == 111

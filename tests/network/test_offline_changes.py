"""What both sides change while the link is down adds up, exactly once, and is told."""

import shutil

import pytest

from fallen_tui.network.additive import add_up
from fallen_tui.network.merge import conflicts, merge, travelling
from fallen_tui.network.own_sheet import OwnSheet
from tests.harness import Sandbox
from tests.network.rig import away, back, do, seen, until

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


@pytest.mark.parametrize(("start", "hosts", "players"), ADDING_UP)
def test_the_merge_is_what_doing_both_in_turn_gives(box, tmp_path, start, hosts, players):
    def after(table, lines):
        for line in filter(None, lines.split("; ")):
            table.do(line)
        return travelling(table.who("ash"))

    box.sheet("Ash")
    box.sheet("Bo")
    base = after(box, start)
    home = Sandbox(shutil.copytree(box.root, tmp_path / "home"))
    mine, theirs, summed = add_up(base, after(home, players), after(box, hosts), box.view().content)
    assert summed
    assert conflicts(base, mine, theirs) == []
    wanted = after(box, players.replace("uses=4", "uses=3"))  # `refit` sets, where firing spends
    assert merge(base, mine, theirs, None) | {"prompts": {}} == wanted | {"prompts": {}}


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
    blank = box.sheet("Ash") and travelling(box.who("ash"))
    base, mine, theirs = (blank | {field: value} for value in (base, mine, theirs))
    mine, theirs, summed = add_up(base, mine, theirs, box.view().content)
    assert (summed, [one.path for one in conflicts(base, mine, theirs)]) == ([], [(field,)])


def test_both_wounds_are_kept_and_both_logs_say_so(box, wire, sit):
    ash = sit(wire.invitation, "Ash")
    away(wire, ash)
    do(ash, "harm 1", "gain xp 2")
    box.do("harm ash 1")
    back(wire, ash)
    for side in (box, ash.home):
        assert (side.track("ash")["top"], side.track("ash")["bottom"]) == ("X.|..|..", ".X|..|..")
    kept = "The player and the host each changed the wound track, and both changes are kept."
    told = f"Ash's sheet catches up with their own copy: XP +2 and 1 Harm taken. {kept}"
    assert [line.text for line in box.view().log[1:]] == ["Ash takes 1 Harm.", told]
    texts = [line.text for line in seen(ash).log]
    assert (texts.count("Ash takes 1 Harm."), told in texts) == (2, True)
    assert [notice.startswith(kept) for notice in ash.notices] == [True]
    do(ash, "undo")
    assert len(box.track("ash")["wounds"]) == len(ash.home.track("ash")["wounds"]) == 1


@pytest.mark.parametrize("trap", [("out", 0), ("back", 0)])
def test_a_change_that_crosses_the_hosts_on_the_way_counts_once(box, wire, sit, trap):
    ash = sit(wire.invitation, "Ash", "xp = 0")
    wire.trap = trap
    ash.file.write_text(ash.file.read_text().replace("xp = 0", "xp = 1"))
    ash.refresh()
    until(lambda: ash.status == "RECONNECTING")
    box.do("gain ash xp 1")
    back(wire, ash)
    assert box.who("ash").xp == ash.home.who("ash").xp == 2


@pytest.mark.parametrize("written", [False, True])
def test_dying_between_the_sheet_and_its_base_doubles_nothing(
    box, invitation, sit, monkeypatch, written
):
    ash = sit(invitation, "Ash")
    ash.close()
    box.do("gain ash xp 1")
    sheet, hosts = OwnSheet(ash.file, invitation.fingerprint), box.who("ash")
    if not written:
        monkeypatch.setattr(sheet, "write", lambda *_, **__: None)
    sheet.advance(hosts, travelling(hosts))  # and it never gets to `remember`
    ash = sit(invitation, "Ash")
    assert box.who("ash").xp == ash.home.who("ash").xp == 1

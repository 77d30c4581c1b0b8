"""Links break, hosts restart, and both sides go on meanwhile."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network import mirror
from fallen_tui.network.merge import conflicts, merge
from fallen_tui.table.local import LocalTable
from tests.network.rig import Wire, away, back, bare, do, seen, until

# Before it leaves, half sent, sent whole; then done but unanswered, and half answered.
STEPS = [("out", 0), ("out", 0.5), ("out", 1), ("back", 0), ("back", 0.5)]


def test_a_link_cut_at_every_step_applies_a_command_exactly_once(box, wire, sit):
    ash = sit(wire.invitation, "Ash")
    for number, wire.trap in enumerate(STEPS, 1):
        assert "count once" in do(ash, "gain xp 1").warnings[0]
        assert ash.home.who("ash").xp == 11 * number - 10
        do(ash, "gain xp 10")
        back(wire, ash)
        assert box.who("ash").xp == ash.home.who("ash").xp == 11 * number


def test_a_cut_at_every_step_of_catching_up_loses_and_doubles_nothing(box, wire, sit):
    ash = sit(wire.invitation, "Ash", "credits = 0")
    for number, trap in enumerate(STEPS, 1):
        wire.trap = trap
        ash.file.write_text(
            ash.file.read_text().replace(f"credits = {number - 1}", f"credits = {number}")
        )
        ash.refresh()
        until(lambda: ash.status == "RECONNECTING")
        do(ash, "gain xp 1")
        back(wire, ash)
        assert (box.who("ash").credits, box.who("ash").xp) == (number, number)


def test_a_roll_in_doubt_is_rolled_once_by_the_host(box, wire, sit):
    ash = sit(wire.invitation, "Ash")
    wire.trap = ("back", 0)
    do(ash, "roll calm")
    back(wire, ash)
    assert (
        [line.verb for line in box.view().log]
        == [line.verb for line in seen(ash).log]
        == ["join", "roll"]
    )


def test_a_command_in_doubt_outlives_both_programs(box, host, sit, request):
    wire = Wire(host.invitation)
    request.addfinalizer(wire.close)
    ash = sit(wire.invitation, "Ash")
    box.do("encounter Ambush", "foe Thing w=9")
    until(lambda: seen(ash).encounter and seen(ash).encounter.foes)
    for damage, wire.trap in enumerate([("out", 0), ("back", 0)], 1):
        do(ash, "harm thing 1")
        ash.close()
        host.kill()
        host.start()
        wire.down = False
        ash = sit(wire.invitation, "Ash")
        assert box.foe("thing").damage == damage


def test_a_repeated_ticket_is_done_once_and_belongs_to_its_seat(box, invitation):
    with bare(invitation) as ash, bare(invitation) as bo:
        for player, name in ((ash, "Ash"), (bo, "Bo")):
            player.hello(name)
            answers = [player.do("gain", ticket="same", who=name, what="xp") for _ in range(2)]
            assert answers[0]["message"] == answers[1]["message"]
    assert (box.who("ash").xp, box.who("bo").xp) == (1, 1)


def test_the_same_invitation_reconnects_after_the_host_restarts(box, host, sit):
    ash, invitation = sit(host.invitation, "Ash"), host.invitation
    host.kill()
    until(lambda: ash.status == "RECONNECTING")
    do(ash, "harm 2")
    ash.close()
    ash = sit(invitation, "Ash", settled=False)
    do(ash, "stress 1")
    with pytest.raises(Refusal, match="Cannot reach the host"):
        sit(invitation, "Bo")
    host.start()
    assert host.invitation == invitation
    until(lambda: ash.in_step)
    assert (box.track("ash")["top"], box.track("ash")["bottom"]) == ("XX|..|..", "..|/.|..")


def test_while_away_the_sheet_works_and_then_merges_field_by_field(box, wire, sit):
    ash = sit(wire.invitation, "Ash", "# keep me")
    box.do("encounter Ambush")
    until(lambda: seen(ash).encounter)
    away(wire, ash)
    do(ash, "harm 2", "harm 1", "undo", "set eyes grey", "gear Crowbar")
    assert do(ash, "roll calm dice=1,2").facts["band"] == "miss"
    with pytest.raises(Refusal, match="link is down"):
        do(ash, "move close")
    box.do("gain ash xp 2", "set ash face thin", "gear ash Rope")
    back(wire, ash)
    for who in (box.who("ash"), ash.home.who("ash")):
        assert (who.xp, who.looks.eyes, who.looks.face) == (2, "grey", "thin")
        assert sorted(who.gear) == ["crowbar", "rope"]
    assert box.track("ash")["top"] == "XX|..|.."
    assert "# keep me" in ash.file.read_text()


def test_where_both_changed_one_thing_the_player_chooses_and_the_other_is_kept(box, wire, sit):
    ash = sit(wire.invitation, "Ash")
    away(wire, ash)
    do(ash, "harm 1", "set eyes MINE", "set face MINE", "gain ammo 2")
    box.do("stress ash 1", "set ash eyes THEIRS", "set ash face THEIRS")
    back(wire, ash)
    assert (ash.status, {c.path for c in ash.conflicts}) == (
        "merge needed",
        {("looks", "eyes"), ("looks", "face")},
    )
    assert (box.who("ash").looks.eyes, ash.home.who("ash").looks.eyes) == ("THEIRS", "MINE")
    ash.settle([("looks", "eyes")])
    until(lambda: ash.in_step)
    for side in (box, ash.home):
        who, track = side.who("ash"), side.track("ash")
        assert (who.looks.eyes, who.looks.face, who.ammo) == ("MINE", "THEIRS", 2)
        assert (track["top"], track["bottom"]) == ("/.|..|..", ".X|..|..")
    kept = [backup.path.read_text() for backup in ash.home.table.folder.backups.of("ash.toml")]
    assert any('eyes = "THEIRS"' in text for text in kept)
    assert any('face = "MINE"' in text for text in kept)


def test_claiming_the_hosts_copy_asks_about_every_difference(box, invitation, sit):
    box.sheet("Ash", extra="xp = 3\nammo = 2")
    ash = sit(invitation, "Ash", "xp = 1\nammo = 2", settled=False)
    assert [(c.path, c.mine, c.theirs) for c in ash.conflicts] == [(("xp",), 1, 3)]
    ash.settle([])
    assert ash.home.who("ash").xp == 3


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
    assert conflicts(base, mine, theirs) == []
    assert merge(base, mine, theirs, None) == merged


def test_an_item_dropped_and_changed_is_one_question():
    found = conflicts({"gear": {"a": {"n": 1}}}, {"gear": {}}, {"gear": {"a": {"n": 2}}})
    assert [conflict.path for conflict in found] == [("gear", "a")]


def test_changes_that_the_host_cannot_take_yet_are_kept_and_sent_again(box, wire, sit, monkeypatch):
    monkeypatch.setattr(mirror, "RETRY_SECONDS", 0)
    ash = sit(wire.invitation, "Ash")
    away(wire, ash)
    do(ash, "gain xp 3")
    good = (box.root / "ash.toml").read_text()
    box.write("ash.toml", "name = ")
    wire.down = False
    until(lambda: ash.status == "UNSYNCED")
    do(ash, "gain xp 1")
    box.write("ash.toml", good)
    until(lambda: ash.refresh() is not None and ash.in_step)
    assert (box.who("ash").xp, ash.home.who("ash").xp, len(ash.notices)) == (4, 4, 1)
    assert ash.status == "linked"


def test_undo_while_away_does_not_reach_past_the_hosts_action(wire, sit):
    ash = sit(wire.invitation, "Ash")
    do(ash, "secret Mine", "harm 2")
    away(wire, ash)
    with pytest.raises(Refusal, match="Only the host can undo"):
        do(ash, "undo")
    assert ash.home.who("ash").private.secrets == ["Mine"]


def test_another_character_in_the_old_file_overwrites_nothing(box, invitation, sit):
    ash = sit(invitation, "Ash", "xp = 4")
    ash.close()
    ash.file.write_text('name = "Dee"\nplaybook = "scout"')
    assert ("name",) in [c.path for c in sit(invitation, "Ash", settled=False).conflicts]
    assert box.who("ash").xp == 4


def test_a_stale_save_from_an_editor_leaves_a_backup_of_what_it_replaced(invitation, sit):
    ash = sit(invitation, "Ash")
    stale = ash.file.read_text()
    do(ash, "secret CANARY")
    ash.file.write_text(stale)
    do(ash, "harm 1")
    backups = ash.home.table.folder.backups.of("ash.toml")
    assert any("CANARY" in backup.path.read_text() for backup in backups)


def test_a_fault_in_the_host_is_an_answer_and_not_a_stuck_seat(invitation, sit, monkeypatch):
    ash = sit(invitation, "Ash")
    with monkeypatch.context() as patch:
        patch.setattr(LocalTable, "submit", None)
        with pytest.raises(Refusal, match="internal error"):
            do(ash, "harm 1")
    assert do(ash, "harm 1").message == "Ash takes 1 Harm."


def test_a_renamed_file_keeps_its_claim_and_catches_up(box, invitation, sit):
    ash = sit(invitation, "Ash")
    ash.close()
    ash.file.rename(ash.file.with_name("mine.toml"))
    box.do("gain ash xp 2")
    ash = sit(invitation, "Mine", folder="Ash-home")
    assert (ash.seat, ash.home.who("mine").xp) == ("ash", 2)


def test_a_namesake_in_place_of_a_deleted_file_overwrites_nothing(box, invitation, sit):
    ash = sit(invitation, "Ash", "xp = 4")
    ash.close()
    ash.file.unlink()
    ash.home.write("new.toml", 'name = "Ash"\nplaybook = "fusilier"')
    namesake = sit(invitation, "New", folder="Ash-home", settled=False)
    assert ([c.path for c in namesake.conflicts], box.who("ash").xp) == ([("xp",)], 4)


def test_a_copy_beside_the_file_does_not_take_its_claim(invitation, sit):
    ash = sit(invitation, "Ash")
    ash.home.write("copy.toml", ash.file.read_text())
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        sit(invitation, "Copy", folder="Ash-home")

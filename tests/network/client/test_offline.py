"""Both sides go on while the connection is down, and merge when it is back."""

import pytest

from fallen_tui.model.errors import Refusal
from tests.network.helpers import disconnect, do, public_view, reconnect, wait_until


def test_while_offline_the_sheet_works_and_then_merges_field_by_field(box, proxy, join):
    ash = join(proxy.invitation, "Ash", "# keep me")
    box.do("encounter Ambush")
    wait_until(lambda: public_view(ash).encounter)
    disconnect(proxy, ash)
    do(ash, "harm 2", "harm 1", "undo", "set eyes grey", "gear Crowbar")
    assert do(ash, "roll calm dice=1,2").facts["band"] == "miss"
    with pytest.raises(Refusal, match="link is down"):
        do(ash, "move close")
    box.do("gain ash xp 2", "set ash face thin", "gear ash Rope")
    reconnect(proxy, ash)
    for who in (box.who("ash"), ash.home.who("ash")):
        assert (who.xp, who.looks.eyes, who.looks.face) == (2, "grey", "thin")
        assert sorted(who.gear) == ["crowbar", "rope"]
    assert box.track("ash")["top"] == "XX|..|.."
    assert "# keep me" in ash.file.read_text()


def test_where_both_changed_one_thing_the_player_chooses_and_the_other_is_kept(box, proxy, join):
    ash = join(proxy.invitation, "Ash")
    disconnect(proxy, ash)
    do(ash, "harm 1", "set eyes MINE", "set face MINE", "gain ammo 2")
    box.do("stress ash 1", "set ash eyes THEIRS", "set ash face THEIRS")
    reconnect(proxy, ash)
    assert (ash.status, {c.path for c in ash.conflicts}) == (
        "merge needed",
        {("looks", "eyes"), ("looks", "face")},
    )
    assert (box.who("ash").looks.eyes, ash.home.who("ash").looks.eyes) == ("THEIRS", "MINE")
    ash.resolve(ash.conflicts, [("looks", "eyes")])
    wait_until(lambda: ash.in_step)
    for side in (box, ash.home):
        who, track = side.who("ash"), side.track("ash")
        assert (who.looks.eyes, who.looks.face, who.ammo) == ("MINE", "THEIRS", 2)
        assert (track["top"], track["bottom"]) == ("/.|..|..", ".X|..|..")
    kept = [backup.path.read_text() for backup in ash.home.table.folder.backups.of("ash.toml")]
    assert any('eyes = "THEIRS"' in text for text in kept)
    assert any('face = "MINE"' in text for text in kept)


def test_claiming_the_hosts_copy_asks_about_every_difference(box, invitation, join):
    box.sheet("Ash", extra="xp = 3\nammo = 2")
    ash = join(invitation, "Ash", "xp = 1\nammo = 2", wait_for_sync=False)
    assert [(c.path, c.mine, c.theirs) for c in ash.conflicts] == [(("xp",), 1, 3)]
    ash.resolve(ash.conflicts, [])
    assert ash.home.who("ash").xp == 3


def test_undo_while_offline_does_not_reach_past_the_hosts_action(proxy, join):
    ash = join(proxy.invitation, "Ash")
    do(ash, "secret Mine", "harm 2")
    disconnect(proxy, ash)
    with pytest.raises(Refusal, match="Only the host can undo"):
        do(ash, "undo")
    assert ash.home.who("ash").private.secrets == ["Mine"]


def test_both_wounds_are_kept_and_both_logs_say_so(box, proxy, join):
    ash = join(proxy.invitation, "Ash")
    disconnect(proxy, ash)
    do(ash, "harm 1", "gain xp 2")
    box.do("harm ash 1")
    reconnect(proxy, ash)
    for side in (box, ash.home):
        assert (side.track("ash")["top"], side.track("ash")["bottom"]) == ("X.|..|..", ".X|..|..")
    kept = "The player and the host each changed the wound track, and both changes are kept."
    told = f"Ash's sheet catches up with their own copy: XP +2 and 1 Harm taken. {kept}"
    assert [line.text for line in box.view().log[1:]] == ["Ash takes 1 Harm.", told]
    texts = [line.text for line in public_view(ash).log]
    assert (texts.count("Ash takes 1 Harm."), told in texts) == (2, True)
    assert [notice.startswith(kept) for notice in ash.notices] == [True]
    do(ash, "undo")
    assert len(box.track("ash")["wounds"]) == len(ash.home.track("ash")["wounds"]) == 1

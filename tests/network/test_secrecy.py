"""What must never cross the wire, or reach the host's disk."""

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.shared import messages
from tests.network.helpers import do, public_view, raw_client, wait_until

PRIVATE = """# COMMENT-CANARY
own_key = "KEY-CANARY"
[private]
loyalty = 4
secrets = ["SECRET-CANARY"]
"""


@pytest.fixture
def frames(monkeypatch):
    """Everything that any player in this process sends."""
    sent = []

    def encode(message):
        sent.append(messages.encode(message))
        return sent[-1]

    monkeypatch.setattr("fallen_tui.network.client.connection.encode", encode)
    return sent


def on_disk(root):
    return b"".join(path.read_bytes() for path in root.rglob("*") if path.is_file()).lower()


def test_loyalty_secrets_and_comments_stay_on_the_players_machine(box, invitation, join, frames):
    ash = join(invitation, "Ash", PRIVATE)
    do(ash, "loyalty -1 why=WHY-CANARY", "secret NEW-CANARY", "harm 1")
    ash.file.write_text("ammo = 3\n" + ash.file.read_text())
    ash.refresh()
    wait_until(lambda: box.who("ash").ammo == 3)
    assert [frame for frame in frames if "CANARY" in frame or "loyalty" in frame] == []
    assert len(frames) == 3
    assert b"canary" not in on_disk(box.root)
    assert b"loyalty" not in on_disk(box.root).replace(b'"loyalty_owed":{}', b"")
    assert ash.home.who("ash").private.loyalty == 3
    assert ash.file.read_text().count("CANARY") == 2
    assert (ash.home.root / "private/ash.toml").read_text().count("CANARY") == 3
    assert box.who("ash").private is None


def test_undo_goes_to_whichever_side_did_the_last_thing(box, invitation, join):
    ash = join(invitation, "Ash")
    do(ash, "harm 1", "loyalty -1", "undo")
    assert (ash.home.who("ash").private.loyalty, len(box.track("ash")["wounds"])) == (9, 1)
    do(ash, "undo")
    assert box.track("ash")["wounds"] == []
    do(ash, "redo", "redo")
    assert (ash.home.who("ash").private.loyalty, len(box.track("ash")["wounds"])) == (8, 1)


def test_what_is_confided_reaches_one_seat_and_no_disk(box, invitation, join):
    ash, bo = join(invitation, "Ash", PRIVATE), join(invitation, "Bo")
    with raw_client(invitation) as cy:
        cy.hello("Cy")
        wait_until(lambda: "bo" in public_view(ash).game.characters)
        do(ash, "hx bo 1", "trust bo", "confide")
        confided = wait_until(lambda: public_view(bo).game.characters["ash"].private)
        assert (confided.loyalty, confided.secrets) == (4, ["SECRET-CANARY"])
        cy.do("say", text="anything new?")
        assert "CANARY" not in "".join(cy.frames)
    assert b"canary" not in on_disk(box.root) + on_disk(bo.home.root)
    do(ash, "breach")
    wait_until(lambda: public_view(bo).game.characters["ash"].private is None)
    do(ash, "undo")
    wait_until(lambda: public_view(bo).game.characters["ash"].private)
    do(ash, "breach", "trust bo")
    assert ash.home.who("ash").private.confided_to == ""


def test_the_hosts_own_private_data_is_not_sent(box, invitation):
    box.sheet("Ash", extra=PRIVATE)
    box.sheet("Bo", extra=PRIVATE)
    with raw_client(invitation) as ash:
        ash.hello("Ash")
        ash.do("harm", who="ash", amount="1")
        assert "CANARY" not in "".join(ash.frames)
        assert "loyalty" not in "".join(ash.frames)
    assert box.who("ash").private.loyalty == 4


@pytest.mark.parametrize("name", ["Ash", None])
def test_no_frame_holds_a_hidden_foe_or_the_gms_notes(box, invitation, name):
    box.sheet("Bo")
    with raw_client(invitation) as client:
        client.hello(name)
        box.do("encounter Ambush", "foe Canary w=6 sh=4 hidden", "bestiary canary")
        box.do("shift canary bo=close", "attack canary bo", "harm canary 1", "undo")
        box.do("gm-notes canary", "clock canary hidden", "prepare Canary Wharf", "prepare")
        assert client.do("range", who="bo", other="can")["refused"]
        client.send("readlog", ticket="log")
        assert any("Something" in line["text"] for line in client.next("answer")["log"])
        assert "canary" not in "".join(client.frames).lower()


def test_the_hosts_old_copy_cannot_go_on_confiding_for_a_player(box, invitation, join):
    box.sheet("Bo")
    box.sheet("Ash", extra=f'trust = "bo"\n{PRIVATE}confided_to = "bo"')
    join(invitation, "Ash", 'trust = "bo"')
    assert public_view(join(invitation, "Bo")).game.characters["ash"].private is None


def test_a_joined_player_who_loses_the_private_file_is_told_and_plays_on(box, invitation, join):
    ash = join(invitation, "Ash", PRIVATE)
    do(ash, "harm 1")
    (ash.home.root / "private/ash.toml").unlink()
    do(ash, "harm 1")
    assert [problem.file for problem in public_view(ash).problems] == ["private/ash.toml"]
    with pytest.raises(Refusal, match="private/ash"):
        do(ash, "loyalty -1")
    do(ash, "set-loyalty 4")
    assert (ash.home.who("ash").private.loyalty, public_view(ash).problems) == (4, ())

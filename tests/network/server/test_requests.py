"""Each seat changes only what its player may, and bad requests are refused."""

from functools import partial
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from fallen_tui.model.errors import Refusal
from fallen_tui.network.server.requests import without_paths
from fallen_tui.network.shared import messages
from fallen_tui.table.local import LocalTable
from tests.network.helpers import do, raw_client

BAD_FRAMES = [
    "not json",
    "[]",
    "[" * 100_000,
    b"\x00binary",
    '{"kind": "unheard-of"}',
    '{"kind": "do", "ticket": 1, "verb": "harm"}',
    '{"kind": "do", "ticket": "1", "verb": "harm", "arguments": {"who": ["ash"]}}',
    '{"kind": "do", "ticket": "1", "verb": "say", "arguments": {"text": "\\ud800"}}',
    '{"kind": "sync", "ticket": "1", "base": [], "sheet": {}}',
    '{"kind": "confide", "to": "bo", "private": {"loyalty": "high"}}',
    "x" * (messages.LARGEST_REQUEST + 1),
]


@pytest.mark.parametrize("folder", [".", "h"])
def test_a_short_folder_name_garbles_no_refusal(box, start_server, join, monkeypatch, folder):
    monkeypatch.chdir(box.root)
    ash = join(start_server(Path(folder)), "Ash")
    with pytest.raises(Refusal) as refused:
        do(ash, "undo")
    assert str(refused.value) == "There is nothing to undo."


def test_only_the_hosts_own_path_is_left_out_of_a_refusal(box):
    scrub, root = partial(without_paths, table=box.table), box.root
    assert scrub(f"{root / 'ash.toml'} is read-only") == "the host's ash.toml is read-only"
    assert scrub(f"Cannot save in {root}: full.") == "Cannot save in the host's folder: full."
    assert scrub(f"{root}s") == f"{root}s"


def test_a_repeated_ticket_is_done_once_and_belongs_to_its_seat(box, invitation):
    with raw_client(invitation) as ash, raw_client(invitation) as bo:
        for player, name in ((ash, "Ash"), (bo, "Bo")):
            player.hello(name)
            answers = [player.do("gain", ticket="same", who=name, what="xp") for _ in range(2)]
            assert answers[0]["message"] == answers[1]["message"]
    assert (box.who("ash").xp, box.who("bo").xp) == (1, 1)


def test_a_fault_in_the_host_is_an_answer_and_not_a_stuck_seat(invitation, join, monkeypatch):
    ash = join(invitation, "Ash")
    with monkeypatch.context() as patch:
        patch.setattr(LocalTable, "submit", None)
        with pytest.raises(Refusal, match="internal error"):
            do(ash, "harm 1")
    assert do(ash, "harm 1").message == "Ash takes 1 Harm."


def test_a_seat_cannot_act_as_another_or_as_the_gm(box, invitation):
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Thing w=4", "harm bo 1")
    with raw_client(invitation) as ash, raw_client(invitation) as watcher:
        ash.hello("Ash")
        watcher.hello()
        before = box.files()
        for verb, arguments in [
            ("harm", {"who": "bo", "amount": "1"}),
            ("set", {"who": "bo", "field": "name", "value": "Oaf"}),
            ("move", {"who": "bo", "place": "far"}),
            ("move", {"who": "thing", "place": "far"}),
            ("loyalty", {"who": "bo", "change": "1"}),
            ("loyalty", {"who": "ash", "change": "1"}),
            ("undo", {"whose": "any"}),
            ("undo", {}),
            ("fell", {}),
            ("card", {"who": "bo", "text": "x", "by": "ash", "hx_": "-1"}),
            ("gear", {"who": "ash", "name": "Pistol", "harm": "9", "keep": "yes"}),
            ("delete-character", {"who": "bo"}),
            ("foe", {"name": "Mine", "w": "1"}),
            ("new", {"surprise": "yes"}),
        ]:
            assert ash.do(verb, **arguments)["refused"], verb
        assert watcher.do("heal", who="bo", amount="1")["refused"]
        watcher.send("sync", ticket="1", base={"name": "Bo"}, sheet={"name": "Oaf"}, seat="bo")
        assert watcher.next("answer")["refused"]
    assert box.files() == before


def test_malformed_and_oversized_frames_end_that_connection_only(box, invitation, join):
    bo = join(invitation, "Bo")
    for frame in BAD_FRAMES:
        for greeted in (True, False):
            with raw_client(invitation) as player:
                if greeted:
                    player.hello("Ash")
                with pytest.raises(ConnectionClosed):  # noqa: PT012
                    player.connection.send(frame)
                    player.next()
    assert box.track("ash")["wounds"] == []
    assert do(bo, "harm 1").message == "Bo takes 1 Harm."


def test_a_sheet_that_makes_no_sense_is_refused_with_the_cause(box, invitation):
    with raw_client(invitation) as player:
        assert (
            "traits.body"
            in player.hello("Ash", sheet={"name": "Ash", "traits": {"body": 1.5}})["reason"]
        )
    with raw_client(invitation) as player:
        player.hello("Ash")
        player.send("sync", ticket="1", base={"name": "Ash"}, sheet={"name": "Ash", "ammo": -1})
        assert "ammo" in player.next("answer")["message"]
    assert box.who("ash").ammo == 0

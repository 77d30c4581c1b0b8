"""Only the invited get in, and each seat changes only what its player may."""

import json
import os
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from attrs import evolve
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus

from fallen_tui.model.errors import Refusal
from fallen_tui.network import address, connection, guest, hall, messages
from fallen_tui.network import host as hosting
from fallen_tui.network.door import Door
from fallen_tui.network.invitation import Invitation
from fallen_tui.network.messages import Malformed, News
from fallen_tui.network.news import Listener
from fallen_tui.network.remote import RemoteTable
from tests.network.rig import LOOPBACK, bare, do, seen, until


def test_a_wrong_secret_or_certificate_is_refused_and_nothing_is_added(box, invitation, sit):
    with pytest.raises(Refusal, match="invitation is wrong"):
        sit(evolve(invitation, secret="a" * 32), "Ash")
    with pytest.raises(Refusal, match=r"certificate .* nothing was sent"):
        sit(evolve(invitation, fingerprint="a" * 52), "Ash")
    assert box.files() == {}


def test_an_invitation_survives_chat_but_not_being_cut_short(invitation):
    text = str(invitation)
    assert Invitation.read(f" <{text[:70]} │\n│ {text[70:]}>. ") == invitation
    with pytest.raises(Refusal, match="not a whole invitation"):
        Invitation.read(text[:-1])


def test_join_names_the_cause_without_a_traceback(box):
    done = box.fallen("join", "hello", box.sheet("Ash"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("fallen: That is not a whole invitation")


def test_a_claimed_character_cannot_be_taken_over(box, invitation, sit):
    ash = sit(invitation, "Ash", "xp = 1")
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        sit(invitation, "ASH", "xp = 9", folder="other")
    ash.close()
    with pytest.raises(Refusal, match="Another player has claimed Ash"):
        sit(invitation, "Ash", folder="third")
    assert sit(invitation, "Ash").seat == "ash"
    assert box.who("ash").xp == 1


def test_a_seat_cannot_act_as_another_or_as_the_gm(box, invitation):
    box.sheet("Bo")
    box.do("encounter Ambush", "foe Thing w=4", "harm bo 1")
    with bare(invitation) as ash, bare(invitation) as watcher:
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
            ("retire", {"who": "bo"}),
            ("foe", {"name": "Mine", "w": "1"}),
            ("new", {"surprise": "yes"}),
        ]:
            assert ash.do(verb, **arguments)["refused"], verb
        assert watcher.do("heal", who="bo", amount="1")["refused"]
        watcher.send("sync", ticket="1", base={"name": "Bo"}, sheet={"name": "Oaf"}, seat="bo")
        assert watcher.next("answer")["refused"]
    assert box.files() == before


def test_no_path_is_taken_from_the_wire(box, invitation, tmp_path):
    for number, name in enumerate(["../outside", "encounters/x", "table", "CON"]):
        with bare(invitation) as player:
            player.send(
                "hello",
                secret=invitation.secret,
                key=f"{number}" * 32,
                name=name,
                sheet={"name": f"N{number}", "id": name},
            )
            player.next("welcome")
    names = sorted(path.relative_to(box.root).as_posix() for path in box.files())
    assert names == ["con-2.toml", "encounters-x.toml", "outside.toml", "table-2.toml"]
    assert not (tmp_path / "outside.toml").exists()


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


def test_malformed_and_oversized_frames_end_that_connection_only(box, invitation, sit):
    bo = sit(invitation, "Bo")
    for frame in BAD_FRAMES:
        for greeted in (True, False):
            with bare(invitation) as player:
                if greeted:
                    player.hello("Ash")
                with pytest.raises(ConnectionClosed):  # noqa: PT012
                    player.connection.send(frame)
                    player.next()
    assert box.track("ash")["wounds"] == []
    assert do(bo, "harm 1").message == "Bo takes 1 Harm."


def test_a_sheet_that_makes_no_sense_is_refused_with_the_cause(box, invitation):
    with bare(invitation) as player:
        assert (
            "traits.body"
            in player.hello("Ash", sheet={"name": "Ash", "traits": {"body": 1.5}})["reason"]
        )
    with bare(invitation) as player:
        player.hello("Ash")
        player.send("sync", ticket="1", base={"name": "Ash"}, sheet={"name": "Ash", "ammo": -1})
        assert "ammo" in player.next("answer")["message"]
    assert box.who("ash").ammo == 0


@pytest.mark.parametrize(
    "documents", [{"../ash.toml": {"name": "Ash"}}, {"ash.toml": {"name": "Ash", "xp": "lots"}}]
)
def test_the_player_checks_what_the_host_sends(documents):
    with pytest.raises(Malformed):
        Listener().hear(News(documents=documents))


def test_a_browser_is_turned_away(invitation):
    with pytest.raises(InvalidStatus, match="403"), bare(invitation, origin="https://example.test"):
        pass


def test_mismatched_versions_say_so(invitation):
    with bare(invitation) as player:
        reason = player.hello("Ash", protocol=2, version="9.0")["reason"]
    assert "versions do not match" in reason
    assert "9.0" in reason


def test_connections_are_limited(invitation, monkeypatch):
    monkeypatch.setattr(hall, "MOST_GUESTS", 2)
    monkeypatch.setattr(connection, "MOST_CONNECTIONS", 3)
    with ExitStack() as stack:
        first, second, third = (stack.enter_context(bare(invitation)) for _ in range(3))
        with pytest.raises((OSError, ConnectionClosed, EOFError, InvalidMessage)):
            stack.enter_context(bare(invitation))
        for admitted in (first, second):
            assert admitted.hello()["kind"] == "welcome"
            admitted.next("news")
        assert "full" in third.hello()["reason"]


async def test_a_flood_is_slowed_to_the_rate(monkeypatch):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    monkeypatch.setattr(guest, "time", SimpleNamespace(monotonic=lambda: sum(pauses)))
    monkeypatch.setattr(guest.asyncio, "sleep", sleep)
    sender = guest.Guest(None, "ash", "", "")
    for _ in range(guest.BURST + 3 * guest.PER_SECOND):
        await sender.pace()
    assert sum(pauses) == pytest.approx(3)


def test_a_stalled_client_holds_up_nobody(box, sit, monkeypatch, request):
    listener, choked = socket.create_server((LOOPBACK, 0)), socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    choked.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    monkeypatch.setattr(address, "listen", lambda *_: listener)
    server = hosting.Host(box.root)
    invitation = server.start()
    request.addfinalizer(server.stop)
    ash = sit(invitation, "Ash")
    choked.connect((LOOPBACK, invitation.port))
    with bare(invitation, sock=choked, max_queue=1) as stalled:
        stalled.hello()
        for _ in range(40):
            do(ash, "say" + " on" * 10_000)
            if stuck := any(one.connection.paused for one in server._hall.guests):
                break
        assert stuck
        assert do(ash, "say still here").message == seen(ash).log[-1].text


def test_the_gm_removes_a_player_and_can_free_their_character(box, invitation, sit):
    ash, door = sit(invitation, "Ash"), Door(box.root)
    until(lambda: door.presence().seated == ["ash"])
    assert box.fallen("host", "--remove", "ash").returncode == 0
    until(lambda: ash.status == "OFFLINE")
    assert ash.notices == ["The GM has removed you from the table."]
    assert do(ash, "harm 1").message == "Ash takes 1 Harm."
    assert box.track("ash")["wounds"] == []
    with pytest.raises(Refusal, match="removed"):
        sit(invitation, "Ash")
    door.remove("ash", free=True)
    assert sit(invitation, "Ash", folder="new-laptop").seat == "ash"


def test_renewing_shuts_out_the_old_invitation_and_keeps_who_is_seated(box, invitation, sit):
    ash, watcher = sit(invitation, "Ash"), RemoteTable(invitation).open()
    renewed = Invitation.read(box.fallen("host", "--renew").stdout)
    until(lambda: watcher.status == "OFFLINE")
    watcher.close()
    with pytest.raises(Refusal, match="out of date"):
        sit(invitation, "Bo")
    assert sit(renewed, "Bo").seat == "bo"
    do(ash, "harm 1")
    assert box.track("ash")["top"] == "X.|..|.."


def test_a_second_window_takes_over_from_the_first(invitation, sit):
    first = sit(invitation, "Ash")
    second = sit(invitation, "Ash")
    until(lambda: first.status == "OFFLINE")
    assert second.status == "linked"


def test_deleting_a_character_on_the_host_leaves_the_players_file(box, invitation, sit):
    ash = sit(invitation, "Ash")
    box.do("retire ash")
    until(lambda: ash.status == "OFFLINE")
    assert ash.home.who("ash").name == "Ash"


def test_a_table_has_one_host(box, invitation):
    done = box.fallen("host", "--port", "0")
    assert (done.returncode, done.stdout) == (1, "")
    assert "hosted already" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="POSIX modes")
def test_keys_are_for_their_owner_and_not_for_git(box, invitation, sit):
    ash = sit(invitation, "Ash")
    for own, name in ((box.root / ".fallen", "host"), (ash.home.root / ".fallen", "links")):
        assert (own / ".gitignore").read_text() == "*\n"
        paths = [own / name, *(own / name).iterdir()]
        assert [path for path in paths if path.stat().st_mode & 0o077] == []
    key = json.loads(next((ash.home.root / ".fallen/links").iterdir()).read_text())["key"]
    assert key not in (box.root / ".fallen/host/door.json").read_text()


@pytest.mark.parametrize(("lan", "interface"), [(False, LOOPBACK), (True, address.EVERYWHERE)])
def test_it_listens_on_loopback_unless_told_otherwise(box, monkeypatch, lan, interface):
    asked = []

    def listen(wanted, *_):
        asked.append(wanted)
        return socket.create_server((LOOPBACK, 0))

    def adapter(*ips):
        return SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter(LOOPBACK),
        adapter("172.17.0.1"),
        adapter(("fe80::1", 0, 2), "192.168.1.20"),
    ]
    monkeypatch.setattr(address, "listen", listen)
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    server = hosting.Host(box.root, lan=lan)
    advertised = server.start().address
    server.stop()
    assert (asked, advertised) == ([interface], "192.168.1.20" if lan else LOOPBACK)


def test_a_file_in_the_hosts_own_folder_is_not_joined(box, invitation):
    with pytest.raises(Refusal, match="host's own folder"):
        RemoteTable(invitation, box.sheet("Ash"))


def test_a_port_in_use_is_refused_by_name_unless_any_will_do():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Refusal, match=f"port {port}: it is in use"):
            address.listen(LOOPBACK, None, port)
        with address.listen(LOOPBACK, 0, port) as other:
            assert other.getsockname()[1] != port


@pytest.mark.parametrize("file", ["door.json", "identity.pem"])
def test_a_damaged_file_of_the_hosts_is_named_and_left(box, file):
    server = hosting.Host(box.root, port=0)
    server.door.vault.write(file, b"{oops")
    with pytest.raises(Refusal, match=f"{file} is damaged"):
        server.start()
    assert server.door.vault.path(file).read_bytes() == b"{oops"

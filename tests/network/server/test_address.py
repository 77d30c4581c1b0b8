"""Where the server listens, and what it says of an address."""

import socket
from contextlib import closing
from unittest.mock import MagicMock

import pytest

from fallen_tui.model.errors import Refusal
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.network.server import address
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.invitation import Invitation
from fallen_tui.network.shared.presence import Presence
from tests.network.helpers import LOOPBACK, have_adapters


@pytest.mark.parametrize("named", ["::1", "[::1]", "localhost"])
def test_the_host_listens_at_the_loopback_address_that_it_names(box, start_server, named):
    try:
        invitation = start_server(box.root, address=named)
    except Refusal as error:
        pytest.skip(str(error))  # no IPv6 here
    with closing(RemoteTable(invitation).open()) as watcher:
        assert watcher.status == "linked"


@pytest.mark.parametrize(
    ("named", "lan", "interface", "doubt"),
    [
        ("127.0.0.2", False, "127.0.0.2", ""),
        ("::ffff:127.0.0.1", False, LOOPBACK, ""),
        ("192.0.2.7", False, LOOPBACK, "Add --lan"),
        ("gm.example", False, LOOPBACK, "Add --lan"),
        ("192.0.2.7", True, "0.0.0.0", ""),
        ("2001:db8::7", True, "::", ""),
        ("::1", True, "::", "cannot reach"),
    ],
)
def test_an_address_is_listened_at_or_doubted(named, lan, interface, doubt):
    invitation = Invitation(named, 7413, "a" * 52, "a" * 32)
    caveat = address.caveat(Presence(invitation=str(invitation), open_to_network=lan))
    assert address.interface_for(named, lan=lan) == interface
    assert (doubt in caveat, bool(caveat)) == (True, bool(doubt))


@pytest.mark.parametrize("named", [":::", "300.1.1.1", "a b", "127.0.0.1:7413"])
def test_what_is_no_address_is_refused(named):
    with pytest.raises(Refusal, match="not a host name or an IP address"):
        address.checked(named)


@pytest.mark.parametrize(("lan", "interface"), [(False, LOOPBACK), (True, address.EVERYWHERE)])
def test_it_listens_on_loopback_unless_told_otherwise(box, monkeypatch, lan, interface):
    asked = []

    def listen(wanted, *_):
        asked.append(wanted)
        return socket.create_server((LOOPBACK, 0))

    have_adapters(monkeypatch, {"lo": LOOPBACK, "a": "172.17.0.1", "b": "192.168.1.20"})
    monkeypatch.setattr(address, "listen", listen)
    server = Server(box.root, lan=lan)
    advertised = server.start().address
    server.stop()
    assert (asked, advertised) == ([interface], "192.168.1.20" if lan else LOOPBACK)


def test_a_port_in_use_is_refused_by_name_unless_any_will_do():
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Refusal, match=f"port {port}: it is in use"):
            address.listen(LOOPBACK, None, port)
        with address.listen(LOOPBACK, 0, port) as other:
            assert other.getsockname()[1] != port


@pytest.mark.parametrize(
    ("adapters", "routed", "best"),
    [
        ({"virbr0": "192.168.122.1", "wlan0": "172.20.10.2"}, "172.20.10.2", "wlan0"),
        ({"eth1": "192.168.7.2", "wlan0": "10.0.0.5"}, "10.0.0.5", "wlan0"),
        ({"utun4": "10.8.0.2", "en0": "172.20.10.2"}, "10.8.0.2", "en0"),
        (
            {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Wi-Fi": "10.0.0.5"},
            "",
            "Wi-Fi",
        ),
        (
            {"Hyper-V Virtual Ethernet": "10.0.0.5", "Ethernet": "192.168.7.2"},
            "10.0.0.5",
            "Hyper-V",
        ),
        ({"docker0": "172.17.0.1", "Mesh": "100.101.1.2", "eth0": "169.254.1.1"}, "", "Mesh"),
    ],
)
def test_the_address_is_the_one_that_phones_are_likeliest_to_reach(
    monkeypatch, adapters, routed, best
):
    have_adapters(monkeypatch, adapters, routed)
    assert address.own_addresses()[0].adapter.startswith(best)


def test_finding_the_default_route_sends_nothing(monkeypatch):
    opening = MagicMock()
    probe = opening.return_value.__enter__.return_value
    probe.getsockname.return_value = "10.0.0.5", 0
    monkeypatch.setattr(socket, "socket", opening)
    assert (address.routed_address(), opening.call_args.kwargs) == (
        "10.0.0.5",
        {"type": socket.SOCK_DGRAM},
    )
    assert [name for name, *_ in probe.method_calls] == ["connect", "getsockname"]
    probe.connect.side_effect = OSError("Network is unreachable")
    assert address.routed_address() == ""

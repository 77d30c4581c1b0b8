"""Serving browsers, from the shell and from the dashboard."""

import asyncio
import re
import socket
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
import segno

from fallen_tui.cli.launch import make_site
from fallen_tui.model.errors import Refusal
from fallen_tui.network.server import address
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.dispatcher import Dispatcher
from fallen_tui.network.server.server import Server
from fallen_tui.network.shared.invitation import qr_lines
from fallen_tui.network.shared.presence import presence_at
from tests.network.helpers import have_adapters, wait_until
from tests.ui.driver import terminal
from tests.web.client import Phone
from tests.web.host import HostProcess

LINK = r"http://127\.0\.0\.1:\d+/join/[a-z2-7]{32}"


def test_the_shell_prints_links_and_ends_them(pair):
    assert "not being served" in pair.fallen("host", "--seat", "ash").stderr
    with HostProcess(pair.root) as running:
        assert running.invitation.startswith("fallen://")
        assert re.fullmatch(LINK, running.link)
        link = pair.fallen("host", "--seat", "ash").stdout
        assert re.fullmatch(LINK + "\n", link)
        ash, guest = Phone(link.strip()), Phone(running.link)
        assert (ash.path, guest.path) == ("/play/ash/sheet", "/table/welcome")

        renewed = pair.fallen("host", "--renew").stdout.split()[1]
        assert [one.get("/").status for one in (ash, guest)] == [200, 403]
        assert [Phone(one).status for one in (link.strip(), running.link, renewed)] == [
            403,
            403,
            200,
        ]

        assert "are ended" in pair.fallen("host", "--free", "ash").stdout
        assert ash.get("/play/ash/sheet").status == 403


def test_a_host_without_the_web_says_whom_it_leaves_out(pair):
    AccessFile(pair.root).pass_for("ash", "Ash")
    words = [sys.executable, "-m", "fallen_tui", "--table", pair.root, "host", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as host:
        said = [host.stderr.readline() for _ in range(2)]
        host.kill()
    assert "Without --web, no browser can play Ash." in said[1]


def test_a_host_for_terminals_alone_loads_nothing_for_browsers():
    program = "import sys, fallen_tui.cli.network, fallen_tui.ui.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "fallen_tui.cli.network" in loaded.split()
    assert [m for m in loaded.split() if m.startswith(("aiohttp", "segno", "fallen_tui.web"))] == []


def test_the_lines_of_a_code_are_its_modules():
    link = f"http://192.168.100.100:7414/join/{'a' * 32}"
    halves = [
        [char not in inked for char in line] for line in qr_lines(link) for inked in ("▀█", "▄█")
    ]
    wanted = [list(map(bool, row)) for row in segno.make(link, error="L").matrix_iter(border=2)]
    assert halves[:-1] == wanted


async def test_the_gm_shows_a_code_sees_who_sits_and_frees_the_seat(pair):
    async with terminal(pair.table, "gm") as gm:
        gm.app.make_site = make_site
        await gm.press("H enter 3")
        assert await gm.sees("Ash's code")
        await gm.press("4")
        link = re.search(LINK, shown := await gm.text())[0]
        assert all(line in shown for line in qr_lines(link))
        ash = await asyncio.to_thread(Phone, link)
        stream, connection = await asyncio.to_thread(ash.events, "/play/ash")
        await gm.press("escape")
        assert await gm.sees("Ash's code  seated")
        await gm.press("escape")
        assert await gm.sees("Ash  seated (browser)")
        await gm.press("5 1")
        assert (await asyncio.to_thread(stream.read)).startswith(b"data: change")
        connection.close()
        await asyncio.to_thread(wait_until, lambda: not gm.app.host.presence.seated)
        assert (await asyncio.to_thread(ash.get, "/")).status == 403


async def test_hosting_again_serves_the_phones_that_have_seats_until_they_are_freed(pair, serve):
    last_time = serve()
    ash = last_time.phone("ash")
    last_time.stop()
    async with terminal(pair.table, "gm") as gm:
        gm.app.make_site = make_site
        await gm.press("H enter")
        assert await gm.sees("Ash  not connected (browser)")
        assert (await asyncio.to_thread(ash.get, "/")).path == "/play/ash/sheet"
        await gm.press("3 6 1 1")
        assert (await asyncio.to_thread(ash.get, "/")).status == 403
        await gm.press("escape 4")
        await gm.press("H enter")
        assert await gm.sees("Copy the invitation")
        assert gm.app.host.presence.site == ""


async def test_terminals_are_still_hosted_if_the_phones_port_is_taken(pair, serve):
    last_time = serve()
    last_time.link("ash")
    last_time.stop()
    with socket.create_server(("127.0.0.1", last_time.access.read().web_port)):
        async with terminal(pair.table, "gm") as gm:
            gm.app.make_site = make_site
            await gm.press("H enter")
            assert await gm.sees("Copy the invitation")
            assert "phones cannot" in " ".join(map(str, gm.toasts))


async def test_a_code_opens_as_a_picture_and_each_seat_gets_a_card(pair, serve, monkeypatch):
    pair.do('set bo name "<b>Bo"')
    host, opened = serve(), []
    async with terminal(pair.table, "gm") as gm:
        monkeypatch.setattr(gm.app, "open_url", opened.append)
        await gm.press("H 3 4 p escape 3 1")
    picture, cards = (Path(url2pathname(urlsplit(url).path)) for url in opened)
    wanted = segno.make(host.link("ash"), error="M", micro=False)
    wanted.save(drawn := BytesIO(), kind="png", scale=12)
    assert picture.read_bytes() == drawn.getvalue()
    page = cards.read_text(encoding="utf-8")
    assert re.findall(LINK, page) == [host.link("ash"), host.link("bo"), host.link()]
    assert (page.count("<svg"), "<b>" in page) == (3, False)
    assert pair.fallen("host", "--cards").stdout == f"{cards}\n"


async def test_the_gm_picks_another_address_and_it_is_remembered(pair, monkeypatch):
    """The adapters are made up, and the host listens on loopback whatever it is told."""
    monkeypatch.setattr(address, "interface_for", lambda *_, **__: address.LOOPBACK)
    have_adapters(monkeypatch, {"tun0": "198.51.100.2", "wlan0": "192.0.2.7"}, "198.51.100.2")

    def hosting():
        (server := Server(pair.root, port=0, lan=True)).start()
        return server

    server = hosting()
    try:
        assert "//192.0.2.7:" in server.serve_browsers(make_site, 0)
        async with terminal(pair.table, "gm") as gm:
            await gm.press("H 4")
            assert await gm.sees("198.51.100.2  tun0, probably a VPN")
            await gm.press("2")
            assert await gm.sees("fallen://198.51.100.2:")
        assert server.presence.site.startswith("http://198.51.100.2:")
    finally:
        server.stop()
    (server := hosting()).stop()
    assert "//198.51.100.2:" in server.presence.invitation
    have_adapters(monkeypatch, {"wlan0": "192.0.2.7"})
    (server := hosting()).stop()
    assert "//192.0.2.7:" in server.presence.invitation


def test_an_aborted_connection_leaves_the_port_open_whatever_the_usual_loop(
    pair, serve, monkeypatch
):
    def unfit():
        raise AssertionError("On Windows this would be a loop that closes the port.")

    accept, faults = socket.socket.accept, [ConnectionAbortedError(), OSError(64, "gone")]

    def aborting(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    monkeypatch.setattr("asyncio.events.new_event_loop", unfit)
    host = serve()  # On Windows, making a loop accepts a connection too.
    monkeypatch.setattr(socket.socket, "accept", aborting)
    assert (host.phone("ash").status, faults) == (200, [])


def test_a_host_that_cannot_make_its_loop_says_so_and_can_start_later(pair, serve, monkeypatch):
    def forbidden():
        raise PermissionError(13, "Forbidden by the firewall")

    with monkeypatch.context() as patch:
        patch.setattr("asyncio.SelectorEventLoop", forbidden)
        with pytest.raises(Refusal, match="Forbidden by the firewall"):
            Server(pair.root, port=0).start()
    assert serve().phone("ash").status == 200


async def test_the_dashboard_says_so_when_the_host_stops_by_itself(pair, monkeypatch):
    def broken(_):
        raise OSError

    async with terminal(pair.table, "gm") as gm:
        await gm.press("H enter escape")
        assert await gm.sees("hosting, 0 seated")
        monkeypatch.setattr(Dispatcher, "poll", broken)
        await asyncio.to_thread(gm.app.host.wait)
        gm.app.show_view()
        await gm.settle()
        assert "Hosting has stopped" in " ".join(map(str, gm.toasts))
        assert "hosting, 0 seated" not in await gm.text()
    assert presence_at(pair.root) is None

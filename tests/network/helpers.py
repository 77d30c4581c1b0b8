"""A server in a process of its own, and a proxy to it that can be cut. All on loopback."""

import json
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from attrs import evolve
from websockets.sync.client import connect

from fallen_tui.catalogue import parse
from fallen_tui.model.game import WATCHER
from fallen_tui.network.client.connection import unverified_tls
from fallen_tui.network.shared.invitation import Invitation

LOOPBACK = "127.0.0.1"


def wait_until(condition, seconds=30):
    """The limit only ends a test that has already failed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.005)
    return value


def do(table, *lines):
    for line in lines:
        result = table.submit(parse(line, table.view(table.seat)), table.seat)
    return result


def disconnect(proxy, table):
    proxy.cut()
    wait_until(lambda: table.status == "RECONNECTING")


def reconnect(proxy, table):
    proxy.down = False
    wait_until(lambda: table.in_step or table.conflicts)


def public_view(table):
    return table.view(WATCHER)


class ServerProcess:
    def __init__(self, root):
        self.root = root
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fallen_tui", "--table", str(self.root), "host", "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.first_line = self.process.stdout.readline()
        self.invitation = Invitation.read(self.first_line)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Proxy:
    """Relays TCP to the server. It can go down, or break at a chosen moment."""

    def __init__(self, invitation):
        self._target = (LOOPBACK, invitation.port)
        self._listener = socket.create_server((LOOPBACK, 0))
        self.invitation = evolve(invitation, port=self._listener.getsockname()[1])
        self.down = False
        self.silent = False  # nothing gets through, and nothing closes
        self.break_at = None  # ("out" or "back", the share of the next chunk that gets through)
        self._sockets = []
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                try:
                    if self.down:
                        raise OSError
                    far = socket.create_connection(self._target)
                except OSError:
                    near.close()
                    continue
                self._sockets += [near, far]
                for ends in ((near, far, "out"), (far, near, "back")):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink, way):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if (break_at := self.break_at) and break_at[0] == way:
                    self.break_at, self.down = None, True
                    sink.sendall(chunk[: int(len(chunk) * break_at[1])])
                    break
                if not self.silent:
                    sink.sendall(chunk)
        for end in () if self.silent else (source, sink):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        source.close()

    def cut(self):
        self.down = True
        ends, self._sockets = self._sockets, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.cut()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


class RawClient:
    """A connection that speaks frames, for what the real client would never send."""

    def __init__(self, connection, invitation):
        self.connection, self._secret = connection, invitation.secret
        self.frames = []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"kind": kind, **fields}))

    def next(self, *kinds):
        while True:
            self.frames.append(self.connection.recv(30))
            if (message := json.loads(self.frames[-1]))["kind"] in kinds:
                return message

    def hello(self, name=None, **fields):
        sheet = name and {"name": name, "playbook": "scout"}
        self.send(
            "hello", **{"secret": self._secret, "key": f"{name}" * 32, "sheet": sheet} | fields
        )
        return self.next("welcome", "goodbye")

    def do(self, verb, ticket=None, **arguments):
        self.send("do", ticket=ticket or str(time.monotonic_ns()), verb=verb, arguments=arguments)
        return self.next("answer")


@contextmanager
def raw_client(invitation, **options):
    uri = f"wss://{LOOPBACK}:{invitation.port}/"
    with connect(uri, ssl=unverified_tls(), proxy=None, close_timeout=0.2, **options) as connection:
        yield RawClient(connection, invitation)


def have_adapters(monkeypatch, addresses, routed=""):
    """Pretend that the machine has these, by name, and that the default route is from `routed`."""
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in (("fe80::1", 0, 2), own)]
        )
        for name, own in addresses.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("fallen_tui.network.server.address.routed_address", lambda: routed)

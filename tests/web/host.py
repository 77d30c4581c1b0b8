"""A table served to browsers, on loopback."""

import subprocess
import sys

from fallen_tui.model.game import WATCHER
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.server import Server
from fallen_tui.web.site import WebSite
from tests.web.client import Phone


class Host:
    """In a thread of this process."""

    def __init__(self, root, url=""):
        self.root, self.url, self.access = root, url, AccessFile(root)
        self.start()

    def start(self):
        self.server = Server(self.root, port=0)
        self.invitation = self.server.start()
        self.server.serve_browsers(WebSite, 0, self.url)

    def stop(self):
        self.server.stop()

    def link(self, seat=WATCHER):
        secret = self.access.pass_for(seat, seat).link
        return f"http://127.0.0.1:{self.access.read().web_port}/join/{secret}"

    def phone(self, seat=WATCHER):
        return Phone(self.link(seat))


class HostProcess:
    """`fallen host --web`, as a real process."""

    def __init__(self, root):
        self.root = root

    def __enter__(self):
        words = ["--table", str(self.root), "host", "--web", "--port", "0", "--web-port", "0"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "fallen_tui", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.invitation, self.link = (self.process.stdout.readline().strip() for _ in range(2))
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def link_for(self, seat):
        secret = AccessFile(self.root).pass_for(seat, seat).link
        return f"{self.link.rpartition('/')[0]}/{secret}"

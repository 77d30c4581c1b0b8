"""A table served to browsers, on loopback, from a thread of this process."""

from fallen_tui.model.game import WATCHER
from fallen_tui.network.server.access import AccessFile
from fallen_tui.network.server.server import Server
from fallen_tui.web.site import WebSite
from tests.web.client import Phone


class Host:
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

"""Whether a folder is being served, and to whom. It is in files, for other processes to read."""

from pathlib import Path

from attrs import Factory, define

from fallen_tui.network.shared.private_folder import PrivateFolder

PRESENCE_FILE = "seated.json"
SERVER_LOCK = "host.lock"  # held for as long as a server runs


@define(kw_only=True)
class Presence:
    invitation: str = ""
    open_to_network: bool = False
    seated: list[str] = Factory(list)
    watching: int = 0
    site: str = ""  # where browsers are served, if they are

    def link(self, secret: str) -> str:
        return f"{self.site}/join/{secret}"


def server_folder(root: Path) -> PrivateFolder:
    return PrivateFolder(root / ".fallen", "host")


def presence_at(root: Path) -> Presence | None:
    """Return None unless a server is running, in this process or another."""
    folder = server_folder(root)
    if not folder.path(PRESENCE_FILE).exists():
        return None
    if release := folder.lock(SERVER_LOCK, 0):
        release()
        return None
    return folder.load(PRESENCE_FILE, Presence) or Presence()

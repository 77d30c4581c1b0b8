"""A menu that keeps up with who comes and goes, and closes when the hosting stops."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from fallen_tui.model.errors import Refusal
from fallen_tui.network.server.access import AccessFile, AccessList
from fallen_tui.network.server.server import POLL_SECONDS
from fallen_tui.network.shared.presence import Presence, presence_at
from fallen_tui.ui.dialogs.menu import Menu

HostingAction = Callable[[], Awaitable[None]]


class HostingMenu(Menu[HostingAction]):
    def __init__(self, title: str, root: Path, leave: str = "close") -> None:
        super().__init__(title, [], leave=leave)
        self.root, self.access = root, AccessFile(root)

    def on_mount(self) -> None:
        self._update()
        self.set_interval(2 * POLL_SECONDS, self._update)

    def _update(self) -> None:
        try:
            presence, access = presence_at(self.root), self.access.read()
        except Refusal as error:
            self.controller.tell(str(error), "error")
            presence = None
        if presence is None:
            self.answer(None)
        else:
            self.show(presence, access)

    def show(self, presence: Presence, access: AccessList) -> None:
        raise NotImplementedError

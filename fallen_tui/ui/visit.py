"""What the app does for a table on another machine, besides drawing it."""

from typing import TYPE_CHECKING

from fallen_tui.network.remote import RemoteTable
from fallen_tui.ui.joining import settle

if TYPE_CHECKING:
    from fallen_tui.ui.app import FallenApp


class Visit:
    def __init__(self, app: "FallenApp", table: RemoteTable) -> None:
        self._app, self.table = app, table
        self._asking = False
        self._put_off: object = None  # the sheet as it was when the player last declined

    def attend(self) -> None:
        """Pass on the link's notices, and ask about a merge when the user is not in a dialog."""
        app, desk = self._app, self._app.desk
        while self.table.notices:
            desk.tell(self.table.notices.pop(0), "warning")
        free = app.screen is app.main and desk.question is None and not desk.flows.working()
        if self.table.conflicts and free and not self._asking and self._sheet() != self._put_off:
            self._asking = True
            desk.start(self._ask())

    def ask_again(self) -> bool:
        """Returns whether a merge is waiting."""
        self._put_off = None
        self.attend()
        return bool(self.table.conflicts)

    def _sheet(self) -> object:
        return self.table.view(self.table.seat).game.characters.get(self.table.seat)

    async def _ask(self) -> None:
        try:
            await settle(self._app.desk, self.table)
        finally:
            self._asking, self._put_off = False, self._sheet() if self.table.conflicts else None

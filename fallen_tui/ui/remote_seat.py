"""What the app does for a table on another machine, besides drawing it."""

from fallen_tui.model.game import WATCHER
from fallen_tui.network.client.table import RemoteTable
from fallen_tui.ui.joining import resolve_conflicts
from fallen_tui.ui.prompter import Prompter


class RemoteSeat:
    def __init__(self, controller: Prompter, table: RemoteTable) -> None:
        self._controller, self.table = controller, table
        self._asking = False
        self._put_off: object = None  # the sheet as it was when the player last declined

    def first_screen(self) -> tuple[str, ...]:
        if self.table.seat != WATCHER:
            return "sheet", self.table.seat
        return ("watch" if self.table.only_watches else "new",)

    def show_notices(self) -> None:
        """Pass on the client's notices, and ask about a merge when the user is not in a dialog."""
        controller = self._controller
        while self.table.notices:
            controller.tell(self.table.notices.pop(0), "warning")
        free = (
            not controller.app.screen.is_modal
            and controller.question is None
            and not controller.tasks.working()
        )
        if self.table.conflicts and free and not self._asking and self._sheet() != self._put_off:
            self._asking = True
            controller.start(self._ask())

    def ask_again(self) -> bool:
        """Returns whether a merge is waiting."""
        self._put_off = None
        self.show_notices()
        return bool(self.table.conflicts)

    def _sheet(self) -> object:
        return self.table.view(self.table.seat).game.characters.get(self.table.seat)

    async def _ask(self) -> None:
        try:
            await resolve_conflicts(self._controller, self.table)
        finally:
            self._asking, self._put_off = False, self._sheet() if self.table.conflicts else None

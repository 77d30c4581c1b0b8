"""The home screen."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import HOME, View
from fallen_tui.text.drawing.cells import clip_start
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.controller import task
from fallen_tui.ui.home import files
from fallen_tui.ui.home.roster import Roster
from fallen_tui.ui.home.welcome import Banner
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import as_content, joined
from fallen_tui.ui.widgets.rows import ListRow

_ELSEWHERE = ("home", "menu")


class Destinations(Panel):
    TITLE = "The table"
    BINDINGS = [quiet("enter", "press")]

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        fight = f": {view.encounter.name} is under way" if view.encounter else ""
        rows = []
        for way in self.holder.own_keys():
            if way.binding.action.startswith(("open", "files")):
                news = fight if way.binding.id == "dashboard" else ""
                line = as_content((f"{way.shown}  ", STRONG), way.binding.tooltip, (news, MUTED))
                rows.append(ListRow(way.name, line, way))
        return rows

    def action_step(self, by: int) -> None:
        if by == -1 and self.selected is self.rows[0]:
            self.screen.focus_previous()
        else:
            super().action_step(by)

    def focus_on_click(self) -> bool:
        """One click goes through, and on coming back the roster's keys should be on show."""
        return False

    def on_mount(self) -> None:
        self.on_choose = lambda: self.call_later(self.action_press)

    async def action_press(self) -> None:
        await self.holder.run_action(self.value.binding.action)


class Lately(LogPanel):
    TITLE = "Lately"


class Home(TableScreen):
    ABOUT = "The arrows and Enter open a Cleaner's sheet, or any of the choices below them."
    BINDINGS = [
        key("t", "open_guide", "Guide", "Take a guided first fight, as a player or the GM"),
        key("n", "open('new')", "New", "Create a Cleaner"),
        key("g", "open('gm')", "Dashboard", "Open the GM's dashboard"),
        key("w", "open('watch')", "Watch", "Show the fight on a screen for everyone", bar=False),
        key("j", "open_link", "Join", "Join a table on another machine", bar=False),
        key("I", "files('import_sheet')", "Import", "Import a shared sheet", bar=False),
        key(
            "r",
            "files('write_recap')",
            "Recap",
            "Write a recap of the campaign, to post",
            bar=False,
        ),
        key("b", "files('restore')", "Backups", "Restore a backup or a deleted sheet", bar=False),
        key("S", "files_archive", "Archive", "Save the whole table as one file", bar=False),
        key("o", "open_table", "Tables", "Switch to another table, or start a new one"),
    ]

    def __init__(self, invitation: str = "") -> None:
        super().__init__(HOME)
        self._invitation = invitation
        self.banner, self.roster, self.destinations = Banner(), Roster(), Destinations()
        self.lately = Lately()

    def on_mount(self) -> None:
        if self._invitation:
            self.call_later(self.action_open_link, self._invitation)

    @property
    def shows_log(self) -> bool:
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.controller.app.demo if action == "open_guide" else action not in _ELSEWHERE

    def panels(self) -> Sequence[Widget]:
        return self.banner, self.roster, self.destinations, self.lately

    def plan(self, area: Region) -> Plan:
        destinations = 2 + len(self.destinations.rows_for(self.view, 0))
        team = max(4, 2 + 2 * len(self.view.game.characters) + 2 * len(self.view.problems))
        banner, rest = area.split_horizontal(max(0, min(4, area.height - destinations - team)))
        rest = rest.shrink((0, max(0, area.width - 100) // 2) * 2)
        # The last destination is on the key bar too, so it gives way to a fifth Cleaner.
        roster, rest = rest.split_horizontal(max(4, min(team, rest.height - destinations + 1)))
        ways, rest = rest.split_horizontal(min(destinations, rest.height))
        told = rest.height >= Lately.FRAMED_FROM and self.view.log
        return [
            (rest if told else Region(), [self.lately]),
            (banner, [self.banner]),
            (roster, [self.roster]),
            (ways, [self.destinations]),
        ]

    def title_parts(self) -> tuple[Content, Content]:
        trouble = self.trouble()
        room = self.app.size.width - 14 - trouble.cell_length
        title = clip_start(self.controller.table.title, room)
        return joined([("FALLEN", STRONG), (title, MUTED)]), trouble

    @task
    async def action_open(self, name: str) -> None:
        await self.controller.app.open(name)

    @task
    async def action_open_guide(self) -> None:
        from fallen_tui.ui.home.welcome import offer

        await offer(self.controller)

    @task
    async def action_open_link(self, invitation: str = "") -> None:
        from fallen_tui.ui.joining import join

        await join(self.controller, invitation)

    @task
    async def action_open_table(self) -> None:
        from fallen_tui.ui.home.tables import switch

        await switch(self.controller)

    @task
    async def action_files_archive(self) -> None:
        from fallen_tui.ui.home.tables import save_archive

        await save_archive(self.controller)

    @task
    async def action_files(self, name: str) -> None:
        await getattr(files, name)(self.controller)

    @task
    async def on_paste(self, event: events.Paste) -> None:
        if event.text.strip().startswith("fallen://"):
            self.action_open_link(event.text.strip())
        else:
            await files.take_pasted(self.controller, event.text)

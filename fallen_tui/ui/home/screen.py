"""The home screen."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.game import HOME, View
from fallen_tui.rules import tags
from fallen_tui.ui.desk import flow
from fallen_tui.ui.keys import key
from fallen_tui.ui.table_screen import Plan, TableScreen
from fallen_tui.ui.text import cell, clip, ink, joined
from fallen_tui.ui.theme import ACCENT, BAD, FAINT, MUTED, STRONG, WARY
from fallen_tui.ui.widgets.drawing import Drawing
from fallen_tui.ui.widgets.log import LogPanel
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark
from fallen_tui.ui.widgets.track_art import bare_rows, condition

_SKYLINE = (
    "    ▂       ▖            ▗▖        ▂▂            ▖     ",
    " ▗▖ █▌  ▄▄ ▐█▖   ▂   ▄▖  ██▖  ▗▄   ██▌ ▗▖   ▄▄  ▐█  ▂  ",
    "▄██▄██▖▟██▄███▄▗▟█▙▄▟██▄▄███▄▟███▄▟███▄██▙▄▟██▙▄██▙▄█▙▄",
)
_DEMO = (
    "This is a scratch copy, so try anything. Enter opens a sheet: there, h then 3 takes Harm, "
    "4 then Enter rolls Body, u undoes and ? lists the rest."
)


class Banner(Drawing):
    def draw(self, width: int, height: int) -> Sequence[Content]:
        city = [ink(((row * (width // len(row) + 1))[:width], FAINT)) for row in _SKYLINE]
        return [*city, ink(("F A L L E N   C I T I E S".center(width), STRONG))][-height:]


class Roster(Panel):
    TITLE = "Cleaners"
    BINDINGS = [
        key("enter", "open", "Open", "Open the character's sheet"),
        key("x", "export", "Share…", "Share, export or print the character"),
        key("delete", "retire", "Delete", "Delete the character; u or a backup brings them back"),
    ]

    def rows_for(self, view: View, width: int) -> list[Row]:
        team = view.game.characters.values()
        tracks = max((bare_rows(who)[0].cell_length for who in team), default=0) + 2
        jobs = {w.id: f"{view.content.playbook_name(w.playbook)} · {w.rank.label}" for w in team}
        longest = max(map(len, [*jobs.values(), *(who.name for who in team), ""]))
        names, rows = min(longest + 1, max(20, width - tracks - 36)), []
        for who in team:
            top, bottom = (row.pad_right(tracks - row.cell_length) for row in bare_rows(who))
            borne = ", ".join(tags.label(tag.name, view.content) for tag in who.tags)
            first = ink(
                (cell(who.name, names), "bold"),
                " ",
                top,
                condition(who),
            )
            job = cell(jobs[who.id], names)
            rows.append(
                Row(who.id, ink(first, "\n", (job, ACCENT), " ", bottom, (borne, WARY)), who)
            )
        broken = [problem for problem in view.problems if problem.fatal]
        rows += [Row("", ink((f"{p.file}  ", BAD), (p.text, MUTED)), wrap=2) for p in broken]
        empty = "Nobody is here yet. Press n to create a Cleaner, or paste a shared sheet."
        return rows or [remark(empty)]

    @flow
    async def action_open(self) -> None:
        await self.desk.app.open(*(("sheet", self.value.id) if self.value else ("new",)))

    @flow
    async def action_export(self) -> None:
        from fallen_tui.ui.home.files import export

        await export(self.desk, self.value)

    @flow
    async def action_retire(self) -> None:
        who = self.value
        if who and await self.desk.menu(
            f"Delete {who.name}?", [("Keep them", False), ("Delete; u brings them back", True)]
        ):
            await self.desk.send("retire", who=who.id)


class Doors(Panel):
    TITLE = "The table"
    BINDINGS = [key("enter", "press", "Go", "Do what the line says")]

    def rows_for(self, view: View, width: int) -> list[Row]:
        fight = f": {view.encounter.name} is under way" if view.encounter else ""
        doors = [
            key for key in self.host.own_keys() if key.binding.action.startswith(("open", "files"))
        ]
        rows = [
            Row(
                k.name,
                ink(
                    (f"{k.shown}  ", STRONG),
                    k.binding.tooltip,
                    (fight * (k.binding.id == "dashboard"), MUTED),
                ),
                k,
            )
            for k in doors
        ]
        return [*rows, *[Row("", ink((_DEMO, WARY)), wrap=0)] * self.desk.app.demo]

    def on_mount(self) -> None:
        self.on_choose = lambda: self.call_later(self.action_press)

    async def action_press(self) -> None:
        await self.host.run_action(self.value.binding.action)


class Lately(LogPanel):
    TITLE = "Lately"


class Home(TableScreen):
    ABOUT = "The table's roster. A table is a folder, with one TOML file for each character."
    BINDINGS = [
        key("n", "open('new')", "New", "Create a Cleaner"),
        key("g", "open('gm')", "Dashboard", "Open the GM's dashboard"),
        key("w", "open('watch')", "Watch", "Show the fight on a screen for everyone", bar=False),
        key("j", "open_link", "Join", "Join a table on another machine", bar=False),
        key("I", "files('import_sheet')", "Import", "Import a shared sheet", bar=False),
        key(
            "b",
            "files('restore')",
            "Backups",
            "Restore a backup, or a deleted character",
            bar=False,
        ),
    ]

    def __init__(self) -> None:
        super().__init__(HOME)
        self.banner, self.roster, self.doors = Banner(), Roster(), Doors()
        self.lately = Lately()

    @property
    def shows_log(self) -> bool:
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "home"

    def panels(self) -> Sequence[Widget]:
        return self.banner, self.roster, self.doors, self.lately

    def plan(self, area: Region) -> Plan:
        doors = 2 + len(self.doors.rows_for(self.view, 0)) + self.desk.app.demo
        team = max(4, 2 + 2 * len(self.view.game.characters) + 2 * len(self.view.problems))
        banner, rest = area.split_horizontal(max(0, min(4, area.height - doors - team)))
        rest = rest.shrink((0, max(0, area.width - 100) // 2) * 2)
        roster, rest = rest.split_horizontal(max(4, min(team, rest.height - doors)))
        ways, rest = rest.split_horizontal(min(doors, rest.height))
        told = rest.height >= Lately.FRAMED_FROM and self.view.log
        return [
            (rest if told else Region(), [self.lately]),
            (banner, [self.banner]),
            (roster, [self.roster]),
            (ways, [self.doors]),
        ]

    def title_parts(self) -> tuple[Content, Content]:
        return joined(
            [("FALLEN", STRONG), (clip(self.desk.table.title, 50), MUTED)]
        ), self.trouble()

    @flow
    async def action_open(self, name: str) -> None:
        await self.desk.app.open(name)

    @flow
    async def action_open_link(self, invitation: str = "") -> None:
        from fallen_tui.ui.joining import join

        await join(self.desk, invitation)

    @flow
    async def action_files(self, name: str) -> None:
        from fallen_tui.ui.home import files

        await getattr(files, name)(self.desk)

    @flow
    async def on_paste(self, event: events.Paste) -> None:
        from fallen_tui.ui.home.files import take_sheet

        if event.text.strip().startswith("fallen://"):
            self.action_open_link(event.text.strip())
        else:
            await take_sheet(self.desk, event.text)

"""Choosing a table: one that was opened before, a new one, a folder or an archive."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from textual import events

from fallen_tui.engine.arguments import Candidate
from fallen_tui.model.errors import Refusal
from fallen_tui.table import finding
from fallen_tui.table.finding import Glimpse, Opened
from fallen_tui.table.local import LocalTable
from fallen_tui.text.drawing.cells import clip, clip_start
from fallen_tui.text.paths import dragged_path, typed_path
from fallen_tui.text.spans import MUTED, STRONG, WARY
from fallen_tui.ui.dialogs.dialog import WIDTH
from fallen_tui.ui.dialogs.menu import Menu
from fallen_tui.ui.keys import quiet
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.rows import ListRow

T = TypeVar("T")
_MOST_SHOWN = 5
_FOR_JOINING = "My characters"
_DRAG = "Type its path, or drag it into this window."


class Chosen(NamedTuple):
    root: Path
    note: str = ""  # to tell once it is open
    invitation: str = ""  # of a hosted table, to join from there


Step = Callable[[], Awaitable[Chosen | None]]


def _when(day: date | None) -> str:
    if day is None:
        return ""
    ago = (date.today() - day).days
    recently = {0: "today", 1: "yesterday"}.get(ago)
    return recently or (f"{ago} days ago" if 0 < ago < 14 else f"{day.day} {day:%b %Y}")


def _about(table: Glimpse) -> str:
    if table.missing:
        return "Moved or deleted"
    team = ", ".join(table.team) or "No characters yet"
    return f"Session {table.session} · {team}" if table.session else team


def _label(table: Glimpse) -> Showable:
    name, when = clip(finding.name_of(table.root), 32), _when(table.opened)
    about = clip(_about(table), WIDTH - 6 - as_content(name).cell_length)
    when = when and f" · {when}"
    where = clip_start(str(table.root), WIDTH - 4 - len(when))
    return as_content(
        (name, "bold"), "  ", (about, WARY if table.missing else ""), (f"\n   {where}{when}", MUTED)
    )


class _TablesMenu(Menu[Step]):
    """The tables have digits and the rest letters, so that a new table moves none of those."""

    BINDINGS = [quiet("delete", "forget")]
    LIGHT = False

    def __init__(self, chooser: "Chooser", tables: list[Glimpse], more: bool) -> None:
        super().__init__(chooser.title, [])
        self._chooser = chooser
        self._tables = {str(number): table for number, table in enumerate(tables, 1)}
        forgetting = {"delete": "take off this list"} if tables else {}
        self.hints.hints = {"enter": "choose", **forgetting, "escape": chooser.leave}
        rows = [ListRow("", as_content((chooser.advice, MUTED)), wrap=0), ListRow("", as_content())]
        rows += [
            self._row(key, _label(table), partial(chooser.known, table))
            for key, table in self._tables.items()
        ]
        rows += [self._row("m", "More tables…", chooser.more)] if more else []
        rows += [ListRow("", as_content())] if tables else []
        self.list.fill([*rows, *(self._row(*way) for way in chooser.other_ways())])

    @staticmethod
    def _row(key: str, label: Showable, step: Step) -> ListRow:
        return ListRow(key, as_content((f"{key}  ", STRONG), label), step)

    def action_forget(self) -> None:
        if self.list.selected and (table := self._tables.get(self.list.selected.key)):
            self.answer(partial(self._chooser.forget, table))

    def on_paste(self, event: events.Paste) -> None:
        self.answer(partial(self._chooser.pasted, event.text.strip()))


async def _off_screen(work: Callable[..., T], *paths: Path) -> T:
    """Another table may be on a drive that is slow to answer."""
    with finding.refusing(f"Cannot open {paths[0]}"):
        return await asyncio.to_thread(work, *paths)


class Chooser:
    """Nothing is made on the disk until the last question has been answered."""

    def __init__(self, controller: Prompter, present: Path | None, *, joins: bool = False) -> None:
        self._controller, self._present, self._joins = controller, present, joins
        self.title = "Switch to another table" if present else "Which table?"
        self.leave = "stay here" if present else "quit"
        self.advice = (
            f"You are at {clip_start(str(present), WIDTH - 12)}"
            if present
            else "A table is the folder that keeps one group's characters and campaign."
        )

    async def choose(self) -> Chosen | None:
        while True:
            known = await self._known()
            shown = await self._glimpses(known[:_MOST_SHOWN])
            step = await self._controller.ask(_TablesMenu(self, shown, len(known) > len(shown)))
            if step is None:
                return None
            try:
                if chosen := await step():
                    return chosen
            except Refusal as error:
                self._controller.tell(str(error), "error")

    def other_ways(self) -> list[tuple[str, str, Step]]:
        ways: list[tuple[str, str, Step]] = [
            ("n", "Start a new table…", self._new),
            ("f", "Open a table's folder…", self._folder),
            ("a", "Open an archive, which is a whole table in one file…", self._archive),
        ]
        if self._joins:
            ways.append(("j", "Join a table on another machine, with an invitation…", self._join))
        return ways

    async def _known(self) -> list[Opened]:
        return await asyncio.to_thread(finding.known_tables, self._present)

    async def _glimpses(self, tables: list[Opened]) -> list[Glimpse]:
        return await asyncio.to_thread(lambda: [finding.glimpse(t.root, t.when) for t in tables])

    async def _go(self, root: Path) -> Chosen | None:
        if self._present and root.resolve() == self._present.resolve():
            raise Refusal("That is the table that you are at.")
        return Chosen(root.absolute()) if await self._may_leave() else None

    async def _may_leave(self) -> bool:
        if not self._controller.app.host:
            return True
        options = [("Stay, and go on hosting", False), ("Stop hosting, and switch", True)]
        text = "Players lose their link until you host this table again. They keep their seats."
        return bool(await self._controller.menu("You are hosting this table", options, text))

    async def more(self) -> Chosen | None:
        picks = [
            Candidate(str(n), finding.name_of(one.root), one, f"{_about(one)} · {one.root}")
            for n, one in enumerate(await self._glimpses(await self._known()))
        ]
        pick = await self._controller.pick(self.title, picks)
        return await self.known(pick.value) if pick else None

    async def known(self, table: Glimpse) -> Chosen | None:
        if await _off_screen(finding.is_folder, table.root):
            return await self._go(table.root)
        options: list[tuple[Showable, Step]] = [
            ("Say where it is now…", partial(self._moved, table)),
            ("Take it off this list", partial(self.forget, table)),
        ]
        text = (
            f"There is no folder at {table.root} any more. It has been moved or deleted, or is on "
            "a drive that is not plugged in."
        )
        step = await self._controller.menu(finding.name_of(table.root), options, text, leave="back")
        return await step() if step else None

    async def _moved(self, table: Glimpse) -> Chosen | None:
        if chosen := await self._folder():
            with suppress(Refusal):
                finding.forget(table.root)
        return chosen

    async def forget(self, table: Glimpse) -> None:
        if finding.is_always_offered(table.root):
            raise Refusal(f"It is offered for as long as its folder is at {table.root}.")
        finding.forget(table.root)
        self._controller.tell(f"{table.root} is off the list. Nothing in it was deleted.")

    async def pasted(self, text: str) -> Chosen | None:
        if self._joins and text.startswith("fallen://"):
            return await self._joining(text)
        if path := dragged_path(text):
            return await self.at(path)
        raise Refusal("Only a table's folder or archive can be dragged or pasted here.")

    async def _join(self) -> Chosen | None:
        advice = f"Paste the GM's invitation. Your sheet is kept in {self._for_joining()}."
        return await self._controller.line_until("Join a table", advice, self._joining)

    async def _joining(self, invitation: str) -> Chosen:
        from fallen_tui.network.shared.invitation import Invitation

        Invitation.read(invitation)
        return Chosen(self._for_joining(), invitation=invitation)

    def _for_joining(self) -> Path:
        return finding.place_for(_FOR_JOINING)

    async def _place(self, title: str, question: str, name: str = "") -> Path | None:
        """Ask for the name of a table that is yet to be made."""

        async def free(typed: str) -> Path:
            path = typed_path(typed)
            root = path if path.is_absolute() else finding.place_for(typed)
            finding.check_free(root)
            return root

        advice = (
            f"{question} It will be a folder in {finding.tables_folder()}. "
            "To keep it somewhere else, give a whole path."
        )
        root = await self._controller.line_until(title, advice, free, name)
        return root if root and await self._may_leave() else None

    async def _new(self) -> Chosen | None:
        if root := await self._place("A new table", "What is your group or campaign called?"):
            finding.start_table(root)
        return Chosen(root) if root else None

    async def _ask_for(
        self, title: str, advice: str, use: Callable[[Path], Awaitable[Chosen | None]]
    ) -> Chosen | None:
        return await self._controller.line_until(title, advice, lambda text: use(typed_path(text)))

    async def _folder(self) -> Chosen | None:
        return await self._ask_for("Open a table's folder", _DRAG, self.at)

    async def _archive(self) -> Chosen | None:
        advice = f"{_DRAG} It ends in .zip, and becomes a new table beside any that you have."
        return await self._ask_for("Open an archive", advice, self.at)

    async def at(self, path: Path) -> Chosen | None:
        """A browser may have unzipped an archive by itself, so either kind will do for both."""
        if not os.path.lexists(path):
            raise Refusal(f"There is no file or folder at {path}.")
        is_folder = finding.is_folder(path)
        if not is_folder and path.suffix.lower() != ".toml":
            return await self._unpack(path)
        if root := await _off_screen(finding.table_near, path.absolute()):
            return await self._go(root)
        if not is_folder:
            raise Refusal(f"{path} is not one of a table's files.")
        options = [("Go back", False), ("Start a new table in that folder", True)]
        text = f"{path} has other things in it, but no sheet or other file of a table."
        wanted = await _off_screen(finding.is_vacant, path) or await self._controller.menu(
            "That is not a table", options, text, leave="back"
        )
        return await self._go(path) if wanted else None

    async def _unpack(self, path: Path) -> Chosen | None:
        name = finding.free_name(await _off_screen(finding.name_in_archive, path))
        if root := await self._place(f"Open {path.name}", "What should this copy be called?", name):
            return Chosen(root, await _off_screen(finding.open_archive, path, root))
        return None


def _root_of(controller: Prompter) -> Path:
    if not isinstance(controller.table, LocalTable):
        raise Refusal("That needs the table's own folder. Leave the hosted table first.")
    return controller.table.folder.root.absolute()


async def switch(controller: Prompter, path: Path | None = None) -> None:
    chooser = Chooser(controller, _root_of(controller))
    if chosen := await (chooser.at(path) if path else chooser.choose()):
        await controller.app.switch_table(await _off_screen(LocalTable, chosen.root))
        if chosen.note:
            controller.tell(chosen.note, "warning")


async def save_archive(controller: Prompter) -> None:
    root = _root_of(controller)

    async def save(typed: str) -> str:
        path = typed_path(typed)
        if not (path.is_absolute() or finding.is_folder(path) or path.parent != Path()):
            path = finding.tables_folder() / path
        if finding.is_folder(path):
            path = finding.archive_in(path, root)
        elif path.suffix.lower() != ".zip":
            raise Refusal(f"There is no folder {path}. Give one, or a name that ends in .zip.")
        if os.path.lexists(path):
            raise Refusal(f"{path} exists, and is never replaced. Give another name.")
        if path.parent != finding.tables_folder() and not finding.is_folder(path.parent):
            raise Refusal(f"There is no folder {path.parent}.")
        note = await controller.call(partial(finding.save_archive, root, path))
        return f"Saved the whole table as {path.absolute()}\n{note}".strip()

    advice = (
        f"This one file opens as the same table on any machine. {finding.SECRETS} "
        "Keep it from the players.\n\nTo outlast this disk it must go somewhere else, such as a "
        "USB stick or a synced folder. Drag that folder in, or copy the file there afterwards."
    )
    usual = str(finding.archive_in(finding.tables_folder(), root))
    if news := await controller.line_until("Save the whole table", advice, save, usual):
        controller.tell(news)

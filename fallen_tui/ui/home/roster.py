"""The table's characters."""

from rich.cells import cell_len

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import counted
from fallen_tui.rules import tags, track
from fallen_tui.rules.roster import has_left, status
from fallen_tui.text.drawing.cells import cell
from fallen_tui.text.spans import ACCENT, BAD, MUTED, WARY
from fallen_tui.ui.controller import task
from fallen_tui.ui.home.files import export
from fallen_tui.ui.keys import key
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.text import Showable, as_content
from fallen_tui.ui.widgets.rows import ListRow, remark


def _health(who: Character) -> Showable:
    wounds, penalty = len(track.wounds(who.track)), track.penalty(who.track)
    if status(who) in ("absent", "retired"):
        return "Retired" if who.retired else "Away", MUTED
    if (state := track.state(who.track)) != "up":
        return state.capitalize(), BAD
    hurt = counted(wounds, "wound") if wounds else ("Unhurt", MUTED)
    return [hurt, (f", {penalty} to rolls", BAD) if penalty else ""]


class Roster(Panel):
    TITLE = "Cleaners"
    BINDINGS = [
        key("enter", "open", "Open", "Open the character's sheet"),
        key("x", "export", "Share…", "Share, export or print the character"),
        key("a", "place", "Away…", "Mark them as away or back, retire them, or mourn them"),
        key("delete", "delete", "Delete", "Delete a character who was made by mistake"),
    ]

    def rows_for(self, view: View, width: int) -> list[ListRow]:
        team = sorted(view.game.characters.values(), key=has_left)
        jobs = {w.id: f"{view.content.playbook_name(w.playbook)} · {w.rank.label}" for w in team}
        longest = max(map(cell_len, [*jobs.values(), *(who.name for who in team), ""]))
        names, rows = min(longest, width // 2), []
        for who in team:
            borne = ", ".join(tags.label(tag.name, view.content) for tag in who.tags)
            first = as_content((cell(who.name, names), "bold"), "  ", _health(who))
            second = as_content((cell(jobs[who.id], names), ACCENT), "  ", (borne, WARY))
            rows.append(ListRow(who.id, as_content(first, "\n", second), who))
        broken = [problem for problem in view.problems if problem.fatal or problem.copy_of]
        rows += [
            ListRow("", as_content((f"{p.file}  ", BAD), (p.text, MUTED)), wrap=2) for p in broken
        ]
        new = self.key_for("new")
        empty = f"Nobody is here yet. Press {new} to create a Cleaner, or paste a shared sheet."
        return rows or [remark(empty)]

    def action_step(self, by: int) -> None:
        """The arrows go on into the list below."""
        last = next((row for row in reversed(self.rows) if row.key), None)
        if by == 1 and self.selected is last and not self.beyond[1]:
            self.screen.focus_next()
        else:
            super().action_step(by)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("delete", "place") or bool(self.view.game.characters)

    @task
    async def action_open(self) -> None:
        await self.controller.app.open(*(("sheet", self.value.id) if self.value else ("new",)))

    @task
    async def action_export(self) -> None:

        await export(self.controller, self.value)

    @task
    async def action_place(self) -> None:
        from fallen_tui.campaign.roster.flows import for_character

        if self.value:
            await self.controller.run(for_character, self.value)

    @task
    async def action_delete(self) -> None:
        from fallen_tui.campaign.roster.flows import delete

        if self.value:
            await self.controller.run(delete, self.value, self.key_for("undo"))

"""The GM's list of foes and markers, and the notes on whichever is selected."""

from collections.abc import Mapping

from textual.content import Content

from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe, Nature
from fallen_tui.model.game import View
from fallen_tui.model.text import listed
from fallen_tui.report.phrases import foe_state
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField
from fallen_tui.rules.stat_block import stat_line
from fallen_tui.ui.dashboard.party import character_lines
from fallen_tui.ui.desk import Argument, flow
from fallen_tui.ui.keys import key
from fallen_tui.ui.text import Piece, ink, joined
from fallen_tui.ui.theme import ACCENT, MUTED
from fallen_tui.ui.widgets.foes import FoeList
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.ui.widgets.rows import Row, remark


def foe_lines(foe: Foe, view: View) -> list[Content]:
    weak = [f"vulnerable to {listed(foe.vulnerable)}"] if foe.vulnerable else []
    origin = f"({foe.origin})" if foe.source else ""
    head = joined(
        [stat_line(foe), (", ".join([*foe_state(foe, view), *weak]), MUTED), (origin, MUTED)]
    )
    specials = [ink(("· ", ACCENT), special) for special in foe.specials]
    return [head, *specials, *[ink((foe.notes, MUTED))] * bool(foe.notes)]


class FoesPanel(FoeList):
    EMPTY = "No foes. Press f to add one."
    BINDINGS = [
        key("enter", "more", "Foe…", "Notes and specials; change, break, keep, swallow, devices"),
        key("y", "eyes", "Eye", "Destroy one of the Alien's Eyes"),
        key("z", "hide", "Hide", "Hide the foe from the players, or reveal it"),
        key("delete", "remove", "Remove", "Take it out of the encounter", bar=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "eyes":
            return isinstance(self.value, Foe) and self.value.nature is Nature.ALIEN
        return action != "hide" or isinstance(self.value, Foe)

    @flow
    async def action_eyes(self) -> None:
        if isinstance(self.value, Foe):
            await self.desk.send("eyes", foe=self.value.id)

    @flow
    async def action_hide(self) -> None:
        if isinstance(foe := self.value, Foe):
            await self.desk.send("reveal" if foe.hidden else "hide", foe=foe.id)

    @flow
    async def action_remove(self) -> None:
        if self.value:
            await self.desk.send("remove", who=self.value.id)

    @flow
    async def action_more(self) -> None:
        if isinstance(self.value, Foe):
            await self._foe_menu(self.value)
        elif self.value:
            await self._marker_menu(self.value)

    async def _foe_menu(self, foe: Foe) -> None:
        from fallen_tui.ui.dashboard.shift import shift

        present = battlefield(self.view).present(foe.id)
        options: list[tuple[Piece, tuple[str, Mapping[str, Argument]]]] = [
            ("Change its numbers, notes or Target group", ("amend", {})),
            (
                "Send it off the board to wait" if present else "It arrives, and may Shift",
                ("arrive", {"wait": present}),
            ),
            ("Place Advantage on it", ("advantage", {})),
            *[("Remove an Advantage", ("advantage", {"change": -1}))] * bool(foe.advantage),
            *[("Break the group in two", ("break", {}))] * bool(foe.group),
            *[("Give an Eye back", ("eyes", {"count": -1}))] * (foe.nature is Nature.ALIEN),
            *[("Pursuit: take off a level of Escape", ("escape", {"back": True}))]
            * bool(foe.escape),
            ("Swallow a character", ("swallow", {})),
            ("Keep it in the table's bestiary", ("bestiary", {})),
            ("Take it out of the encounter", ("remove", {})),
        ]
        picked = await self.desk.menu(foe.name, options, joined([*foe_lines(foe, self.view)], "\n"))
        if picked and picked[0] == "amend":
            await self.desk.form("amend", _as_form(foe), foe=foe.id)
        elif picked and picked[0] == "remove":
            await self.desk.send("remove", who=foe.id)
        elif picked:
            await self.desk.quick(picked[0], foe=foe.id, **picked[1])
            on_grid = isinstance(battlefield(self.view), GridField)
            if picked[0] == "arrive" and not present and on_grid and foe.shift != "0":
                await shift(self.host, foe)

    async def _marker_menu(self, marker: Marker) -> None:
        handling = [
            ("Lure: one Block towards the Target", "lure"),
            ("Link a foe to it", "rig"),
            ("Trigger it", "trigger"),
        ]
        captive = marker.kind == "captive"
        options = [*handling * (not captive), ("Take it out of the encounter", "remove")]
        advice = "A foe that Shifts a captive into the Target (S) holds them." * captive
        verb = await self.desk.menu(marker.name, options, (advice, MUTED))
        if verb == "remove":
            await self.desk.send(verb, who=marker.id)
        elif verb == "trigger":
            from fallen_tui.ui.dashboard.blast import trigger

            await trigger(self.desk, marker)
        elif verb:
            await self.desk.quick(verb, device=marker.id)


def _as_form(foe: Foe) -> dict[str, Argument]:
    return {
        "name": foe.name, "w": foe.boxes, "taken": foe.damage, "a": foe.armour, "sz": foe.size,
        "d": foe.attack, "sh": foe.shift, "nature": foe.nature, "group": foe.group,
        "side": foe.side,
        "tags": ", ".join(foe.tags), "vulnerable": ", ".join(foe.vulnerable), "notes": foe.notes,
        "specials": "; ".join(foe.specials),
    }  # fmt: skip


class NotesPanel(Panel, can_focus=False):
    """All about the selection, over the GM's notes."""

    TITLE = "Notes"
    about = ""  # the id of a character or foe

    def rows_for(self, view: View, width: int) -> list[Row]:
        foe = view.encounter.foes.get(self.about) if view.encounter else None
        lines = [ink((foe.name, "bold")), *foe_lines(foe, view)] if foe else []
        if who := view.game.characters.get(self.about):
            lines = [ink((who.name, "bold")), *character_lines(who, view)]
        for notes in (view.encounter.notes if view.encounter else "", view.game.campaign.notes):
            lines += [ink(), ink(notes)] if notes else []
        rows = [Row("", line, wrap=2 * line.plain.startswith("· ")) for line in lines]
        return rows or [remark("Notes that only you see go here.")]

"""The GM's dashboard: the selection, and the keys that act on it."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.terms import Damage, Option
from fallen_tui.model.text import counted
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.grid import GridField
from fallen_tui.ui import hurting
from fallen_tui.ui.dashboard.campaign import CampaignPanel
from fallen_tui.ui.dashboard.foes import FoesPanel, NotesPanel
from fallen_tui.ui.dashboard.layout import arrange
from fallen_tui.ui.dashboard.party import PartyPanel
from fallen_tui.ui.dashboard.selection import Selection
from fallen_tui.ui.desk import flow
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.keys import Key, key, quiet
from fallen_tui.ui.table_screen import Plan, TableScreen
from fallen_tui.ui.text import clip, joined
from fallen_tui.ui.theme import MUTED, PICKED, STRONG
from fallen_tui.ui.widgets.log import LogPanel
from fallen_tui.ui.widgets.panel import Panel

_PAGES = {"p": "party", "o": "foes", "c": "clocks", "d": "field"}


class Dashboard(TableScreen):
    ABOUT = (
        "The GM's dashboard. Most keys act on the selected character or foe: choose it with the "
        "arrows, a click, or a foe's number. Click a token and then a place to move it."
    )
    LINKS = {
        r" g: .* owed ": "menu('gm_move')",
        r" b: .*? blast ": "blast",
        "no encounter": "menu('encounters')",
    }
    BINDINGS = [
        key("h", "damage('harm')", "Harm", "Then a digit: Harm to the selection, less armour"),
        key("s", "damage('stress')", "Stress", "Then a digit: Stress to the selection"),
        key("f", "menu('add_foe')", "Foe", "Add a foe, stat blocks, a captive or a device"),
        key("a", "attack", "Attack", "The selected foe attacks a character"),
        key("n", "menu('encounters')", "Encounter", "Start, prepare, pause or copy an encounter"),
        key("k", "tools", "Field", "This battlefield's own controls"),
        key("S", "shift", "Shift", "The selected foe Shifts characters and captives"),
        key("t", "tag", "Tag", "Give the selection a tag, or take one away"),
        key("g", "menu('gm_move')", "GM Move", "Make a GM Move, from a list of prompts"),
        key("O", "menu('options')", "Options", "Switch optional rules on and off"),
        key("H", "hosting", "Host", "Let players join from their own machines"),
        key("m", "move", "Move", "Move the selection to any place", bar=False),
        key("comma,less_than_sign", "advance(True)", "Closer", "Move it one step in", bar=False),
        key("full_stop,greater_than_sign", "advance(False)", "Away", "One step out", bar=False),
        key("b", "blast", "Blast", "Lay a blast on the grid, and see who is caught", bar=False),
        key("e", "heal", "Heal", "Heal the selection", bar=False),
        key("x", "escape", "Escape", "The selected foe flees one step", bar=False),
        key("r", "ask", "Ask", "Ask the selected character for a roll", bar=False),
        key("C", "clock", "New clock", "Add a countdown clock or an objective", bar=False),
        key("R", "send('round')", "Round", "End the round", bar=False),
        key("E", "menu('end')", "End fight", "End the encounter, with a summary", bar=False),
        key("Z", "send('undo', 'any')", "Undo any", "Take back anyone's last action", bar=False),
        key("N", "menu('notes')", "Notes", "Write notes that only you see", bar=False),
        *(
            key(k, f"page('{name}')", f"To {name}", "Open that panel", bar=False)
            for k, name in _PAGES.items()
        ),
        *(quiet(str(digit), f"number({digit})") for digit in range(10)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.party, self.foes, self.clocks = PartyPanel(), FoesPanel(), CampaignPanel()
        self.field, self.log_panel, self.notes = FieldPanel(), LogPanel(), NotesPanel()
        self.selection = Selection(self.party, self.foes)
        self.field.token, self.field.on_token = self.selection.token, self._select
        self.field.TAB_KEY = "d"
        self.party.on_move = lambda: self._moved(self.party)
        self.foes.on_move = lambda: self._moved(self.foes)
        self.party.borrowed = "ask", "heal", "tag"
        self.foes.borrowed = "escape", "heal", "tag"
        self.field.borrowed = "move", "blast", "shift", "end-fight"
        self.field.borrowed_first = True
        self.clocks.borrowed = "new-clock", "round"
        self.notes.borrowed = "notes", "options", "host"

    def panels(self) -> Sequence[Widget]:
        return self.party, self.foes, self.clocks, self.field, self.log_panel, self.notes

    def plan(self, area: Region) -> Plan:
        self.foes.refill()
        self.party.refill()
        self._point_notes()
        lists = self.party, self.foes, self.clocks
        return arrange(self.view, area, *lists, self.field, self.log_panel, self.notes)

    def title_parts(self) -> tuple[Content, Content]:
        view, campaign = self.view, self.view.game.campaign
        name = clip(view.encounter.name, 30) if view.encounter else ("no encounter", MUTED)
        left = joined(
            [
                ("GM", STRONG),
                name,
                (" PREPARING: players cannot see this " * view.preparing, PICKED),
            ]
        )
        counts = {
            f"Round {view.encounter.round if view.encounter else 1}": Option.ROUNDS,
            f"GM clock {campaign.gm_clock}": Option.GM_CLOCK,
            f"Stack {campaign.stack}": Option.STACK,
        }
        owed = f" g: {counted(len(campaign.owed), 'Move')} owed " if campaign.owed else ""
        loosers = list(view.encounter.blasts) if view.encounter else []
        loose = f" b: {clip(view.name_of(loosers[0]), 10)}'s blast " if loosers else ""
        shown = (text for text, option in counts.items() if view.uses(option))
        right = joined([*shown, (loose, PICKED), (owed, PICKED)])
        return left, joined([(self.desk.app.hosting_status(), MUTED), right, self.trouble()])

    def context(self) -> dict[str, str]:
        return {"who": self.selection.token(), "foe": self.foes.value.id if self.foes.value else ""}

    def _select(self, token: str) -> None:
        self.selection.on_foes = token not in self.view.game.characters
        self.selection.panel.select(token)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget in (self.party, self.foes):
            self.selection.on_foes = event.widget is self.foes
        self._show_selection()

    def _moved(self, panel: Panel) -> None:
        """While a question is open, a click on a row answers it as a click on its token would."""
        if panel.selected:
            self.desk.catch(f"token:{panel.selected.key}")
        self._show_selection()

    def _point_notes(self) -> None:
        if (token := self.selection.token()) != self.notes.about:
            self.notes.about = token
            self.notes.fill([], restart=True)
            self.notes.rebuild()

    def _show_selection(self) -> None:
        self._point_notes()
        for panel in (self.party, self.foes, self.field):
            panel.always_lit = panel is self.selection.panel
            panel.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.field.has_tools()

    def own_keys(self) -> list[Key]:
        """Keys that would only be refused just now are not offered."""
        view, idle = self.view, set[str]()
        if view.encounter is None:
            idle |= {"foe", "attack", "escape", "move", "closer", "away", "end-fight"}
        if not isinstance(battlefield(view), GridField):
            idle |= {"shift", "blast"}
        if not view.uses(Option.ROUNDS):
            idle.add("round")
        return [key for key in super().own_keys() if key.binding.id not in idle]

    def action_tools(self) -> None:
        self.bring(self.field)
        self.field.action_tools()

    def action_page(self, name: str) -> None:
        self.bring(getattr(self, name))

    def action_number(self, digit: int) -> None:
        if token := self.selection.numbered(digit, self.desk.app.keyboard.count):
            self.bring(self.foes)
            self._select(token)

    def action_move(self) -> None:
        self.field.action_go()

    def action_advance(self, closer: bool) -> None:
        self.field.action_advance(closer)

    @flow
    async def action_damage(self, kind: str) -> None:
        await hurting.damage(self.desk, self.selection.fighter(), Damage(kind))

    @flow
    async def action_heal(self) -> None:
        await hurting.heal(self.desk, self.selection.fighter())

    @flow
    async def action_tag(self) -> None:
        await hurting.tag(self.desk, self.selection.fighter())

    @flow
    async def action_escape(self) -> None:
        await self.desk.send("escape", foe=self.selection.foe().id)

    @flow
    async def action_ask(self) -> None:
        who = None if self.selection.on_foes else self.selection.token() or None
        await self.desk.quick("ask", who=who)

    @flow
    async def action_clock(self) -> None:
        if await self.desk.form("clock"):
            self.bring(self.clocks)

    @flow
    async def action_send(self, verb: str, whose: str | None = None) -> None:
        await self.desk.send(verb, whose=whose)

    @flow
    async def action_menu(self, name: str) -> None:
        from fallen_tui.ui.dashboard import menus

        before = {row.key for row in self.foes.rows}
        await getattr(menus, name)(self.desk)
        if name == "add_foe" and (fresh := [r.key for r in self.foes.rows if r.key not in before]):
            self.bring(self.foes)
            self._select(fresh[0])

    @flow
    async def on_paste(self, event: events.Paste) -> None:
        from fallen_tui.ui.dashboard.menus import paste

        await paste(self.desk, event.text)

    @flow
    async def action_attack(self) -> None:
        from fallen_tui.ui.dashboard.modes import attack

        await attack(self.desk, self.selection.foe())

    @flow
    async def action_shift(self) -> None:
        from fallen_tui.ui.dashboard.shift import shift

        await shift(self, self.selection.foe())

    @flow
    async def action_hosting(self) -> None:
        from fallen_tui.ui.hosting import manage

        await manage(self.desk)

    @flow
    async def action_blast(self) -> None:
        from fallen_tui.ui.dashboard.blast import blast

        await blast(self)

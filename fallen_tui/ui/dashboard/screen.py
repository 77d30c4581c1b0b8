"""The GM's dashboard: the selection, and the keys that act on it."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.campaign.library.table_flows import quick_draw
from fallen_tui.campaign.missions.at_hand import notes_at_hand
from fallen_tui.catalogue import parse
from fallen_tui.engine.asking import Branch, form, pick_rest
from fallen_tui.engine.steps import Flow
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Damage
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.fight import encounters
from fallen_tui.play.flows.fight.adding import add_foe, paste
from fallen_tui.play.flows.fight.attack import attack
from fallen_tui.play.flows.fight.blast import blast
from fallen_tui.play.flows.fight.clocks import CLOCK_FIELDS, open_entry
from fallen_tui.play.flows.fight.mechanics import gm_move, optional_rules
from fallen_tui.play.flows.fight.menus import unavailable
from fallen_tui.play.flows.fight.shift import shift
from fallen_tui.play.flows.fight.standing_in import act_for, act_for_anyone
from fallen_tui.play.flows.fight.tuning import tune_shown
from fallen_tui.table.archive import read_text
from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.controller import task
from fallen_tui.ui.dashboard import panels, selection
from fallen_tui.ui.dashboard.foes import FoesPanel
from fallen_tui.ui.dashboard.layout import arrange
from fallen_tui.ui.dashboard.panels import ClocksPanel, DetailPanel, GmFieldPanel, NotesPanel
from fallen_tui.ui.dashboard.party import PartyPanel
from fallen_tui.ui.dashboard.selection import Selection
from fallen_tui.ui.keys import Key, key, key_for, page_keys, quiet
from fallen_tui.ui.panels.log import LogPanel
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.placing import Plan
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import joined, link

KEYS = [
    key("h", "damage('harm')", "Harm", "Then a digit: Harm to the selection, less armour"),
    key("s", "damage('stress')", "Stress", "Then a digit: Stress to the selection"),
    key("f", "flow('add_foe')", "Foe", "Add a foe, a person, stat blocks or a device"),
    key("a", "for_foe('attack')", "Attack", "The selected foe attacks a character"),
    key("k", "tools", "Field", "This battlefield's own controls"),
    key("space", "table", "Table…", "List what can be done for the whole table"),
    key("n", "flow('encounters')", "Encounter", "Start, prepare, pause or copy an encounter"),
    key("J", "campaign", "Campaign", "Missions, Fronts, people, the Review and the journal"),
    key("S", "for_foe('shift')", "Shift", "The selected foe Shifts characters and captives"),
    key("t", "for_fighter('tag')", "Tag", "Give the selection a tag, or take one away"),
    key("g", "flow('gm_move')", "GM Move", "Make a GM Move, from a list of prompts"),
    key("O", "flow('optional_rules')", "Options", "Switch optional rules on and off"),
    key("H", "hosting", "Host", "Let players join from phones or computers"),
    key("m", "move", "Move", "Move the selection to any place", bar=False),
    key("comma,less_than_sign", "advance(True)", "Closer", "Move it one step in", bar=False),
    key("full_stop,greater_than_sign", "advance(False)", "Away", "One step out", bar=False),
    key("b", "flow('blast')", "Blast", "Lay a blast on the grid, and see who is caught", bar=False),
    key("e", "for_fighter('heal')", "Heal", "Heal the selection", bar=False),
    key("x", "escape", "Escape", "The selected foe flees one step", bar=False, pair="It flees"),
    key("r", "ask", "Ask", "Ask the selected character for a roll", bar=False),
    key("A", "act_for", "Act for", "Roll or answer for a character", bar=False),
    key("C", "clock", "New clock", "Add a countdown clock or an objective", bar=False),
    key("D", "flow('tune')", "Tune", "Make the encounter easier or harder", bar=False),
    key("R", "send('round')", "Round", "End the round", bar=False),
    key("E", "flow('end_encounter')", "End fight", "End it, with a summary", bar=False),
    key("Z", "send('undo', 'any')", "Undo any", "Take back anyone's last action", bar=False),
    key("T", "flow('draw')", "Draw", "Then a digit: draw from a random table", bar=False),
    key(
        "N",
        "flow('notes')",
        "Notes",
        "Your notes, and the mission's objectives and cast",
        bar=False,
    ),
    quiet("left", "beside(-1)"),
    quiet("right", "beside(1)"),
    *page_keys(p="party", o="foes", c="clocks", d="battlefield"),
    *(quiet(str(digit), f"number({digit})") for digit in range(10)),
]


_FLOWS: dict[str, Callable[..., Flow]] = {
    "draw": quick_draw,
    "gm_move": gm_move,
    "optional_rules": optional_rules,
    "notes": notes_at_hand,
    "encounters": encounters.choose_encounter,
    "shown_encounter": encounters.shown_encounter,
    "end_encounter": encounters.end_encounter,
    "tune": tune_shown,
    "add_foe": partial(add_foe, parse=parse),
    "blast": blast,
    "heal": hurting.heal,
    "tag": hurting.tag,
    "attack": attack,
    "shift": shift,
}


class Dashboard(TableScreen):
    ABOUT = (
        "Most keys act on the selection: pick it with the arrows, a click or a foe's number. "
        "Enter lists what can be done with it, and ← → go from panel to panel. "
        "An underlined letter opens its panel. Click a token, then a place."
    )
    BINDINGS = [*KEYS]

    def __init__(self) -> None:
        super().__init__()
        self.party, self.foes, self.clocks = PartyPanel(), FoesPanel(), ClocksPanel()
        self.field, self.log_panel, self.notes = GmFieldPanel(), LogPanel(), NotesPanel()
        self.detail = DetailPanel(self._spelt_out)
        self.selection = Selection(self.party, self.foes)
        self.field.token, self.field.on_token = self.selection.token, self.select_token
        self.party.on_move = lambda: self._moved(self.party)
        self.foes.on_move = lambda: self._moved(self.foes)
        self.party.borrowed = "ask", "act-for", "heal", "tag"
        self.foes.borrowed = "escape", "heal", "tag"
        self.field.borrowed = "notes", "move", "blast", "shift", "end-fight"
        self.field.borrowed_first = True
        self.clocks.borrowed = "new-clock", "round"
        self.notes.borrowed = "notes", "options", "host"
        self._fight = "", False  # the encounter on show, and whether it is being prepared

    @property
    def _lists(self) -> tuple[Panel, Panel, Panel]:
        return self.party, self.foes, self.clocks

    def _spelt_out(self) -> tuple[str, bool]:
        """Return the selection, and whether Enter would list what can be done with it."""
        return self.selection.token(), self.focused is self.selection.panel

    def panels(self) -> Sequence[Widget]:
        return *self._lists, self.field, self.log_panel, self.notes, self.detail

    def plan(self, area: Region) -> Plan:
        view = self.view
        was, self._fight = (
            self._fight,
            (view.encounter.id if view.encounter else "", view.preparing),
        )
        if view.encounter and self._fight != was:
            self.put_back(self.clocks)  # so that a fight opens with its foes in sight
        self.foes.refill()
        self.party.refill()
        self._point_notes()
        others = self.field, self.log_panel, self.notes, self.detail
        return arrange(self.view, area, *self._lists, *others)

    def title_parts(self) -> tuple[Content, Content]:
        left, right = panels.parts(self.view)
        host = self.controller.app.host
        hosting = f"hosting, {len(host.presence.seated)} seated" if host else ""
        right = joined([link((hosting, MUTED), "hosting"), right, self.trouble()])
        return left, self.with_tabs(left, right)

    def waiting_for_the_gm(self) -> Content:
        loose = panels.loose_blast(self.view, key_for("blast", self, self.keymap))
        waits = joined([super().waiting_for_the_gm(), loose], " ")
        return joined([("Waiting for you", STRONG), waits], " ") if waits else waits

    def context(self) -> dict[str, str]:
        return {"who": self.selection.token(), "foe": self.foes.value.id if self.foes.value else ""}

    def select_token(self, token: str) -> None:
        self.selection.on_foes = token not in self.view.game.characters
        self.selection.panel.select(token)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget in (self.party, self.foes):
            self.selection.on_foes = event.widget is self.foes
        self._show_selection()

    def _moved(self, panel: Panel) -> None:
        """While a question is open, a click on a row answers it as a click on its token would."""
        if panel.selected:
            self.controller.catch(f"token:{panel.selected.key}")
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
        self.detail.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.field.has_tools()

    def own_keys(self) -> list[Key]:
        unused = unavailable(self.view)
        return [key for key in super().own_keys() if key.binding.id not in unused]

    def bar_keys(self) -> list[Key]:
        """Between encounters, a fight's keys make room for the table's."""
        later = () if self.view.encounter else ("harm", "stress", "tag", "gm-move")
        return [key for key in super().bar_keys() if key.binding.id not in later]

    def action_tools(self) -> None:
        self.bring(self.field)
        self.field.action_tools()

    def action_number(self, digit: int) -> None:
        if token := self.selection.numbered(digit, self.controller.app.keyboard.count):
            self.bring(self.foes)
            self.select_token(token)

    def action_beside(self, by: int) -> None:
        self.step_along([*self._lists, *([self.field] if self.view.encounter else [])], by)

    def around_actions(self) -> tuple[list[Branch], list[Branch]]:
        return [], [*super().around_actions()[1], *selection.to_the_table(self.field)]

    @task
    async def action_actions(self) -> None:
        if self.focused is self.clocks:
            await self._run(open_entry, self.clocks.entry, selection.to_the_table(self.field))
        else:
            await self._run(selection.for_token, self.field, self.selection.panel.value)

    @task
    async def action_table(self) -> None:
        await self._run(selection.for_table, self.field)

    @task
    async def action_flow(self, name: str) -> None:
        await self._run(_FLOWS[name])

    async def _run(self, flow: Callable[..., Flow], *arguments: object) -> None:
        """If it adds foes or markers to the encounter on show, the first becomes the selection."""
        before = self.view.encounter
        await self.controller.run(flow, *arguments)
        if before and not self.view.encounter and self.focused is self.foes:
            self.bring(self.clocks)  # rather than an empty list
        if before and (after := self.view.encounter) and after.id == before.id:
            known = {*before.foes, *before.markers}
            if fresh := [key for key in (*after.foes, *after.markers) if key not in known]:
                self.bring(self.foes)
                self.select_token(fresh[0])

    @task
    async def action_act_for(self) -> None:
        if not self.party.value:
            raise Refusal("There is no character to roll for.")
        if self.selection.on_foes:
            await self.controller.run(act_for_anyone)
        else:
            await self.controller.run(act_for, self.party.value)

    def action_move(self) -> None:
        self.field.action_go()

    def action_advance(self, closer: bool) -> None:
        self.field.action_advance(closer)

    @task
    async def action_damage(self, kind: str) -> None:
        await self.controller.run(hurting.damage, self.selection.fighter(), Damage(kind))

    @task
    async def action_for_fighter(self, name: str) -> None:
        await self.controller.run(_FLOWS[name], self.selection.fighter())

    @task
    async def action_for_foe(self, name: str) -> None:
        await self.controller.run(_FLOWS[name], self.selection.foe())

    @task
    async def action_escape(self) -> None:
        await self.controller.send("escape", foe=self.selection.foe().id)

    @task
    async def action_ask(self) -> None:
        who = None if self.selection.on_foes else self.selection.token() or None
        await self.controller.follow(pick_rest("ask", who=who))

    @task
    async def action_clock(self) -> None:
        if await self.controller.follow(form("clock", only=CLOCK_FIELDS)):
            self.bring(self.clocks)

    @task
    async def on_paste(self, event: events.Paste) -> None:
        from fallen_tui.text.paths import dragged_path

        text = read_text(path) if (path := dragged_path(event.text)) else event.text
        await self.controller.follow(paste(self.view, text))

    @task
    async def action_hosting(self) -> None:
        from fallen_tui.ui.hosting import manage

        await manage(self.controller)

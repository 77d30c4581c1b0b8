"""The GM's dashboard: the selection, and the keys that act on it."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.terms import Damage, Option
from fallen_tui.model.text import counted
from fallen_tui.ui import hurting
from fallen_tui.ui.dashboard.campaign import CampaignPanel
from fallen_tui.ui.dashboard.foes import FoesPanel, NotesPanel
from fallen_tui.ui.dashboard.layout import arrange
from fallen_tui.ui.dashboard.party import PartyPanel
from fallen_tui.ui.desk import flow
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.keys import key, quiet
from fallen_tui.ui.table_screen import Plan, TableScreen
from fallen_tui.ui.text import clip, ink, joined
from fallen_tui.ui.theme import MUTED, PICKED, STRONG
from fallen_tui.ui.widgets.log import LogPanel

_PAGES = {"p": "party", "o": "foes", "c": "clocks", "B": "field"}


class Dashboard(TableScreen):
    ABOUT = (
        "The GM's dashboard. Most keys act on the selected character or foe: choose it with the "
        "arrows, a click, or a foe's number. Click a token and then a place to move it."
    )
    BINDINGS = [
        key("k", "tools", "Field", "This battlefield's own controls"),
        key("h", "damage('harm')", "Harm", "Then a digit: Harm to the selection, less armour"),
        key("s", "damage('stress')", "Stress", "Then a digit: Stress to the selection"),
        key("f", "menu('add_foe')", "Foe", "Add a foe, stat blocks, a captive or a device"),
        key("a", "attack", "Attack", "The selected foe attacks a character"),
        key("v", "shift", "Shift", "The selected foe Shifts characters and captives"),
        key("m", "move", "Move", "Move the selection to any place"),
        key(
            "n",
            "menu('encounters')",
            "Encounter",
            "Start, prepare, pause, copy or end an encounter",
        ),
        key("b", "blast", "Blast", "Lay a blast on the grid, and see who is caught"),
        key("t", "tag", "Tag", "Give the selection a tag, or take one away"),
        key("e", "heal", "Heal", "Heal the selection"),
        key("x", "escape", "Escape", "The selected foe flees one step", bar=False),
        key("g", "menu('gm_move')", "GM Move", "Make a GM Move, from a list of prompts", bar=False),
        key("r", "ask", "Ask", "Ask the selected character for a roll", bar=False),
        key("comma,less_than_sign", "advance(True)", "Closer", "Move the selection in", bar=False),
        key(
            "full_stop,greater_than_sign",
            "advance(False)",
            "Away",
            "Move the selection out",
            bar=False,
        ),
        key("R", "send('round')", "Round", "End the round", bar=False),
        key(
            "Z",
            "send('undo', 'any')",
            "Undo any",
            "Take back the table's last action, whoever's",
            bar=False,
        ),
        key("N", "menu('notes')", "Notes", "Write notes that only you see", bar=False),
        key("H", "hosting", "Host", "Let players join from their own machines", bar=False),
        key("O", "menu('options')", "Options", "Switch optional rules on and off", bar=False),
        *(
            key(k, f"page('{name}')", f"To {name}", "Open that panel", bar=False)
            for k, name in _PAGES.items()
        ),
        *(quiet(str(number), f"number({number})") for number in range(1, 10)),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.party, self.foes, self.clocks = PartyPanel(), FoesPanel(), CampaignPanel()
        self.field, self.log_panel, self.notes = FieldPanel(), LogPanel(), NotesPanel()
        self._on_foes = False  # which of the two lists holds the selection
        self.field.token, self.field.on_token = self.token, self._select
        self.field.TAB_KEY = ""
        self.party.on_move = self.foes.on_move = self._selection_moved

    def panels(self) -> Sequence[Widget]:
        return self.party, self.foes, self.clocks, self.field, self.log_panel, self.notes

    def plan(self, area: Region) -> Plan:
        self.foes.refill()
        self.party.refill()
        self._point_notes()
        return arrange(
            self.view,
            area,
            self.party,
            self.foes,
            self.clocks,
            self.field,
            self.log_panel,
            self.notes,
        )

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
        right = joined(
            [*(text for text, option in counts.items() if view.uses(option)), (owed, PICKED)]
        )
        return left, joined([self.trouble(), right]) or ink()

    def token(self) -> str:
        row = (self.foes if self._on_foes else self.party).selected
        return row.key if row else ""

    def context(self) -> dict[str, str]:
        return {"who": self.token(), "foe": self.foes.value.id if self.foes.value else ""}

    def _select(self, token: str) -> None:
        self._on_foes = token not in self.view.game.characters
        (self.foes if self._on_foes else self.party).select(token)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if event.widget in (self.party, self.foes):
            self._on_foes = event.widget is self.foes
        self._selection_moved()

    def _point_notes(self) -> None:
        if (foe := self.foes.value.id if self.foes.value else "") != self.notes.foe:
            self.notes.foe = foe
            self.notes.rebuild()

    def _selection_moved(self) -> None:
        self.party.always_lit, self.foes.always_lit = not self._on_foes, self._on_foes
        self._point_notes()
        for panel in (self.party, self.foes, self.field):
            panel.redraw()

    def _fighter(self) -> Character | Foe:
        chosen = (self.foes if self._on_foes else self.party).value
        if not isinstance(chosen, Character | Foe):
            raise Refusal("Select a character or a foe first.")
        return chosen

    def _foe(self) -> Foe:
        if not isinstance(foe := self.foes.value, Foe):
            raise Refusal("Select a foe first. Press f to add one.")
        return foe

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "tools" or self.field.has_tools()

    def action_tools(self) -> None:
        self.bring(self.field)
        self.field.action_tools()

    def action_page(self, name: str) -> None:
        self.bring(getattr(self, name))

    def action_number(self, number: int) -> None:
        if row := next(
            (r for r in self.foes.rows if getattr(r.value, "number", 0) == number), None
        ):
            self.bring(self.foes)
            self._select(row.key)

    def action_move(self) -> None:
        self.field.action_go()

    def action_advance(self, closer: bool) -> None:
        self.field.action_advance(closer)

    @flow
    async def action_damage(self, kind: str) -> None:
        await hurting.damage(self.desk, self._fighter(), Damage(kind))

    @flow
    async def action_heal(self) -> None:
        await hurting.heal(self.desk, self._fighter())

    @flow
    async def action_tag(self) -> None:
        await hurting.tag(self.desk, self._fighter())

    @flow
    async def action_escape(self) -> None:
        await self.desk.send("escape", foe=self._foe().id)

    @flow
    async def action_ask(self) -> None:
        await self.desk.quick(
            "ask", who=self.party.value.id if self.party.value and not self._on_foes else None
        )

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

        await attack(self.desk, self._foe())

    @flow
    async def action_shift(self) -> None:
        from fallen_tui.ui.dashboard.modes import shift

        await shift(self, self._foe())

    @flow
    async def action_hosting(self) -> None:
        from fallen_tui.ui.hosting import manage

        await manage(self.desk)

    @flow
    async def action_blast(self) -> None:
        from fallen_tui.ui.dashboard.modes import blast

        await blast(self)

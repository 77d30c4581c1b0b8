"""Which character, foe or marker the GM's keys act on, and the menus behind Enter."""

from time import monotonic

from attrs import define

from fallen_tui.battlefields import controls
from fallen_tui.campaign.missions.at_hand import notes_at_hand
from fallen_tui.catalogue import parse
from fallen_tui.engine.asking import Branch, branch, keyed, later
from fallen_tui.engine.steps import Flow, Unready
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.play.flows.fight.clocks import table_menu
from fallen_tui.play.flows.fight.foes import manage
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.rules.roster import status
from fallen_tui.ui.dashboard.foes import FoesPanel
from fallen_tui.ui.dashboard.party import PartyPanel
from fallen_tui.ui.field.panel import FieldPanel
from fallen_tui.ui.panels.panel import Panel

_PAUSE = 1.5  # seconds, after which a digit begins another number


@define
class Selection:
    party: PartyPanel
    foes: FoesPanel
    on_foes: bool = False
    _typed: tuple[int, int, float] = (0, 0, 0)  # the last number, its last keystroke, and when

    @property
    def panel(self) -> Panel:
        return self.foes if self.on_foes else self.party

    def token(self) -> str:
        row = self.panel.selected
        return row.key if row and row.value else ""

    def fighter(self) -> Character | Foe:
        if not isinstance(chosen := self.panel.value, Character | Foe):
            raise Refusal("Select a character or a foe first.")
        return chosen

    def foe(self) -> Foe:
        """The foe list keeps its cursor, even while a character is selected."""
        if not isinstance(foe := self.foes.value, Foe):
            raise Unready("Select a foe first.", "Foe", "add one")
        return foe

    def numbered(self, digit: int, keystroke: int) -> str | None:
        """Two digits in quick succession make one number, if a foe has it."""
        encounter = self.foes.view.encounter
        keys = {foe.number: foe.id for foe in encounter.foes.values()} if encounter else {}
        (last, stroke, when), now = self._typed, monotonic()
        longer, goes_on = 10 * last + digit, stroke == keystroke - 1 and now - when < _PAUSE
        number = longer if goes_on and longer in keys else digit
        self._typed = number, keystroke, now
        return keys.get(number)


def for_table(view: View, field: FieldPanel) -> Flow:
    label = keyed("This battlefield's own controls", "Field")
    tools: Branch = label, later(controls.tools, field.token())
    label = keyed("Host: let players join from their own machines or phones", "Host")
    host: Branch = label, field.controller.screen_action("hosting")
    label = keyed("The campaign: missions, Fronts, people and the journal", "Campaign")
    campaign: Branch = label, field.controller.screen_action("campaign")
    label = keyed("Your notes, and the mission's objectives and cast", "Notes")
    notes: Branch = label, later(notes_at_hand)
    label = keyed("The log: read it, or mend an earlier mistake", "Log")
    last = [(label, field.controller.screen_action("log")), campaign, host]
    return table_menu(view, parse, [tools] if field.has_tools() else [], last, [notes])


def for_token(view: View, field: FieldPanel, one: Character | Foe | Marker | None) -> Flow:
    if one is None:
        return for_table(view, field)
    move: Branch = keyed("Move", "Move"), later(controls.go, one.id)
    moving = [move] if view.encounter else []
    if isinstance(one, Character):
        return _for_character(view, one, moving, to_the_table(field))
    return manage(view, one, moving, to_the_table(field))


def _for_character(view: View, who: Character, moving: list[Branch], last: list[Branch]) -> Flow:
    """For someone who is away or has fallen, that comes before all else."""
    from fallen_tui.campaign.roster.flows import changes_for, for_character

    if status(who) == "active":
        place = "Mark them as away, or retire them…", for_character(view, who)
        return character_menu(view, who, moving, [place, *last])
    first, *others = changes_for(view, who)
    rest = "Heal them, read the sheet, and all else…", character_menu(view, who, moving)
    return branch(who.name, [first, rest, *others, *last])


def to_the_table(field: FieldPanel) -> list[Branch]:
    return [(keyed("The whole table…", "Table…"), later(for_table, field))]

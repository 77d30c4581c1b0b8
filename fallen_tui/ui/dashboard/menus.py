"""The menus behind Enter, with what their flows cannot import: the catalogue and the field."""

from fallen_tui.battlefields import controls
from fallen_tui.catalogue import parse
from fallen_tui.engine.asking import Branch, keyed, later
from fallen_tui.engine.steps import Flow
from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Marker
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.play.flows.fight.clocks import open_entry
from fallen_tui.play.flows.fight.foes import manage
from fallen_tui.play.flows.fight.party import character_menu
from fallen_tui.play.flows.fight.table import table_menu
from fallen_tui.ui.field.panel import FieldPanel


def for_table(view: View, field: FieldPanel) -> Flow:
    label = keyed("This battlefield's own controls", "Field")
    tools: Branch = label, later(controls.tools, field.token())
    label = keyed("Host: let players join from their own machines or phones", "Host")
    host: Branch = label, field.controller.screen_action("hosting")
    label = keyed("The campaign: missions, Fronts, people and the journal", "Campaign")
    campaign: Branch = label, field.controller.screen_action("campaign")
    return table_menu(view, parse, [tools] if field.has_tools() else [], [campaign, host])


def for_entry(view: View, field: FieldPanel, key: str) -> Flow:
    return open_entry(view, key, to_the_table(field))


def for_token(view: View, field: FieldPanel, one: Character | Foe | Marker | None) -> Flow:
    if one is None:
        return for_table(view, field)
    move: Branch = keyed("Move", "Move"), later(controls.go, one.id)
    moving = [move] if view.encounter else []
    if isinstance(one, Character):
        return character_menu(view, one, moving, to_the_table(field))
    return manage(view, one, moving, to_the_table(field))


def to_the_table(field: FieldPanel) -> list[Branch]:
    return [(keyed("The whole table…", "Table…"), later(for_table, field))]

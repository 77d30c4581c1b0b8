"""What the GM can do for the whole table, whatever is selected."""

from collections.abc import Callable, Sequence

from fallen_tui.engine.asking import Branch, branch, form, keyed, later, send
from fallen_tui.engine.command import Command
from fallen_tui.engine.steps import Flow
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.fight.adding import add_foe
from fallen_tui.play.flows.fight.blast import blast
from fallen_tui.play.flows.fight.clocks import CLOCK_FIELDS
from fallen_tui.play.flows.fight.encounters import choose_encounter, end_encounter
from fallen_tui.play.flows.fight.menus import applying, meets, need_grid, need_running
from fallen_tui.play.flows.fight.running import gm_move, gm_notes, optional_rules


def table_menu(
    view: View,
    parse: Callable[[str, View], Command],
    field: Sequence[Branch] = (),
    last: Sequence[Branch] = (),
) -> Flow:
    """`parse` is the catalogue's, and `field` comes from the battlefield's controls.

    `last` are the front end's own, such as hosting.
    """
    owed = len(view.game.campaign.owed)
    move = "Make a GM Move" + (f": {owed} owed" if owed else "")
    adding = "Add a foe, someone else or a device"
    options = "Optional rules, such as hiding foes' numbers"
    branches = applying(
        (view.encounter, keyed(adding, "Foe"), later(add_foe, parse)),
        (True, keyed("Start, prepare or pause an encounter", "Encounter"), later(choose_encounter)),
        (True, keyed(move, "GM Move"), later(gm_move)),
        (meets(view, need_grid), keyed("Lay a blast", "Blast"), later(blast)),
        *((True, *one) for one in field),
        (view.uses(Option.ROUNDS), keyed("End the round", "Round"), send("round")),
        (meets(view, need_running), keyed("End the fight", "End fight"), later(end_encounter)),
        (True, keyed("Add a clock or an objective", "New clock"), form("clock", only=CLOCK_FIELDS)),
        (True, keyed("Write notes that only you see", "Notes"), later(gm_notes)),
        (True, keyed(options, "Options"), later(optional_rules)),
        (True, keyed("Take back your last action", "Undo"), send("undo")),
        (True, keyed("Take back anyone's last action", "Undo any"), send("undo", whose="any")),
    )
    return branch("The whole table", [*branches, *last])

"""What the GM can do with a clock, and for the whole table."""

from collections.abc import Callable, Sequence

from fallen_tui.engine.asking import Branch, branch, form, keyed, later, read, send
from fallen_tui.engine.command import Command
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.fight.adding import add_foe
from fallen_tui.play.flows.fight.blast import blast
from fallen_tui.play.flows.fight.encounters import choose_encounter, end_encounter
from fallen_tui.play.flows.fight.mechanics import gm_move, optional_rules
from fallen_tui.play.flows.fight.menus import applying, meets, need_grid, need_running
from fallen_tui.play.words.fight.clocks import deeds_text
from fallen_tui.rules.campaign import all_clocks

CLOCK_FIELDS = "name segments objective hidden steps"  # of one that is the table's own


def change(view: View, key: str, by: int) -> Send | None:
    campaign = view.game.campaign
    wound = {"gm-clock": campaign.gm_clock, "stack": campaign.stack}
    match key.split(":", 1):
        case ["clock", clock]:
            return send("tick", clock=clock, change=by)
        case ["wind", what]:
            return send("wind", what=what, value=wound[what] + by)
        case ["tally", tally]:
            return form(tally, only="why who", change=by)
        case ["round" | "mission" as verb, _] if by > 0:
            return send(verb)
        case ["mission", _]:
            return send("wind", what="mission", value=campaign.mission + by)
    return None


def strike_off(key: str) -> Send | None:
    kind, _, name = key.partition(":")
    return send("unclock", clock=name) if kind == "clock" else None


def open_entry(view: View, key: str, last: Sequence[Branch] = ()) -> Flow:
    if key.startswith("owed:"):
        return gm_move(view, key.removeprefix("owed:"))
    title, up, down, rest = _wording(view, key)
    turns = [
        (keyed(up, "Tick"), change(view, key, 1)),
        (keyed(down, "Untick"), change(view, key, -1)),
    ]
    return branch(title, [*((label, turn) for label, turn in turns if turn), *rest, *last])


def _wording(view: View, key: str) -> tuple[str, str, str, list[Branch]]:
    match key.split(":", 1):
        case ["clock", name] if clock := all_clocks(view.game).get(name):
            label = "Show it to the players" if clock.hidden else "Hide it from the players"
            flip = send("tick", clock=name, change=0, hidden="no" if clock.hidden else "yes")
            strike = keyed("Strike it off", "Strike off"), send("unclock", clock=name)
            title = f"{clock.name}: {clock.filled} of {clock.segments}"
            edit = "Change its name, steps or size", form("edit-clock", clock=name)
            coming = "".join(f": {step}" for step in clock.steps[clock.filled :][:1] if step)
            rest: list[Branch] = [(label, flip), edit, strike]
            if clock.objective and clock.segments == 1:
                return clock.name, "It is achieved", "It is not achieved", rest
            return title, f"Fill a segment{coming}", "Clear a segment", rest
        case ["tally", name]:
            tally = Tally(name)
            deeds = "Read what it was for", read(tally.label, deeds_text(view, tally))
            return tally.label, "Record one more", "Take one off", [deeds]
        case ["wind", "stack"]:
            return "The Stack", "Add a die", "Take a die off", [("It fell", send("fell"))]
        case ["round", _]:
            return "Round", "End the round", "", []
        case ["mission", _]:
            return "Mission", "Start the next mission", "Go back one mission", []
    return "Clock", "Wind it on", "Wind it back", []


def table_menu(
    view: View,
    parse: Callable[[str, View], Command],
    field: Sequence[Branch] = (),
    last: Sequence[Branch] = (),
    notes: Sequence[Branch] = (),
) -> Flow:
    """`parse` is the catalogue's, and `field` comes from the battlefield's controls.

    `last` are the front end's own, such as hosting, and `notes` come from the campaign.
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
        *((True, *one) for one in notes),
        (True, keyed(options, "Options"), later(optional_rules)),
        (True, keyed("Take back your last action", "Undo"), send("undo")),
        (True, keyed("Take back anyone's last action", "Undo any"), send("undo", whose="any")),
    )
    return branch("The whole table", [*branches, *last])

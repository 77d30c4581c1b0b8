"""What the GM does with a clock, a tally or a Move owed, known by the key of its entry."""

from fallen_tui.flows.asking import branch, ending, form, read, send
from fallen_tui.flows.fight.gm_moves import gm_move
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import View
from fallen_tui.words.fight.clocks import deeds_text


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


def open_entry(view: View, key: str) -> Flow:
    match key.split(":", 1):
        case ["owed", owed]:
            return gm_move(view, owed)
        case ["clock", name] if clock := view.game.campaign.clocks.get(name):
            label = "Show it to the players" if clock.hidden else "Hide it from the players"
            flip = send("tick", clock=name, change=0, hidden="no" if clock.hidden else "yes")
            return branch(
                clock.name, [(label, flip), ("Strike it off", send("unclock", clock=name))]
            )
        case ["tally", name]:
            return read(Tally(name).label, deeds_text(view, Tally(name)))
        case ["wind", "stack"]:
            return branch("The Stack", [("It fell", send("fell"))])
    return ending(None)

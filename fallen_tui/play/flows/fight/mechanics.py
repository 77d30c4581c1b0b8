"""The GM's Moves with their mechanics, and the optional rules."""

from collections.abc import Callable, Sequence

from attrs import evolve

from fallen_tui.engine.arguments import Candidate, suggesting
from fallen_tui.engine.asking import (
    Branch,
    branch,
    ending,
    form,
    later,
    menu,
    search,
    send,
)
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.play.flows.fight.adding import add_foe
from fallen_tui.play.flows.fight.attack import attack
from fallen_tui.play.flows.fight.foes import arrival
from fallen_tui.play.flows.fight.menus import meets, need_grid
from fallen_tui.play.flows.fight.shift import shift
from fallen_tui.play.flows.hurting import numbered
from fallen_tui.play.words.phrases import OPTIONS
from fallen_tui.rules.roster import present
from fallen_tui.rules.sight import unseen
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import RichText

# Each is given the view, and the ending that records the Move.
Ways = Callable[[View, Send], list[Branch]]


def _after(made: Send, mechanic: Send) -> Send:
    return evolve(made, then=lambda *_: ending(mechanic))


def _foes(view: View, *, in_sight: bool = True) -> list[Foe]:
    out_of_sight = unseen(view, view.encounter)
    foes = view.encounter.foes.values() if view.encounter else ()
    return [foe for foe in foes if foe.state == "up" and (foe.id not in out_of_sight) == in_sight]


def _all_arrive(view: View, foes: Sequence[Foe]) -> Flow:
    rest = (lambda now, _: _all_arrive(now, foes[1:])) if foes[1:] else None
    return ending(send("arrive", rest, foe=foes[0].id))


def _reinforcements(view: View, made: Send) -> list[Branch]:
    waiting = _foes(view, in_sight=False)
    ways: list[Branch] = [
        (numbered(foe, f"{foe.name} arrives"), _after(made, arrival(view, foe))) for foe in waiting
    ]
    if len(waiting) > 1:
        ways.append((f"All {len(waiting)} arrive", _after(made, later(_all_arrive, waiting))))
    return [*ways, ("Add new foes", _after(made, later(add_foe)))] if view.encounter else []


def _bystander(view: View, made: Send) -> list[Branch]:
    adding = _after(made, form("ally", {"bystander": True}))
    return [("Add a bystander", adding)] if view.encounter else []


def _specials(view: View, made: Send) -> list[Branch]:
    """A special's text is the GM's alone, so the log is told only that one was used."""
    return [(f"{foe.name}: {special}", made) for foe in _foes(view) for special in foe.specials]


def _cut_off(view: View, made: Send) -> list[Branch]:
    return [
        (f"{who.name} is out of communications", _after(made, send("tag", who=who.id, tag="ooc")))
        for who in present(view.game)
    ]


def _rift(view: View, made: Send) -> list[Branch]:
    return [
        (f"{who.name} gains 1 Rift", _after(made, send("gain", who=who.id, what="rift")))
        for who in present(view.game)
    ]


def _nerve(view: View, made: Send) -> list[Branch]:
    moves = [*filter(None, map(view.content.moves.get, ("freak-out", "im-a-teapot")))]
    return [
        (f"Ask {who.name} for {move.name}", _after(made, send("ask", who=who.id, what=move.id)))
        for who in present(view.game)
        for move in moves
    ]


# An attack, a Shift and an escape are GM Moves themselves. To record one as well would settle two.


def _attacks(view: View, _: Send) -> list[Branch]:
    return [(numbered(foe, f"{foe.name} attacks"), later(attack, foe)) for foe in _foes(view)]


def _shifts(view: View, made: Send) -> list[Branch]:
    owed = made.command.arguments.get("owed", "") if made.command else ""
    able = [foe for foe in _foes(view) if foe.shift != "0"] if meets(view, need_grid) else []
    return [
        (numbered(foe, f"{foe.name} Shifts"), later(shift, foe, whole=True, owed=owed))
        for foe in able
    ]


def _escapes(view: View, _: Send) -> list[Branch]:
    return [
        (numbered(foe, f"{foe.name} flees one step"), send("escape", foe=foe.id))
        for foe in _foes(view)
    ]


# A GM Move has no id but its entry in the built-in list.
MECHANICS: dict[str, tuple[str, Ways]] = {
    "Deal a foe's damage to whoever has its attention": ("which foe attacks", _attacks),
    "Shift someone to where they least want to be": ("which foe Shifts", _shifts),
    "Cut someone off from the team: Out of Comms": ("who is cut off", _cut_off),
    "Bring reinforcements into the Target": ("who arrives", _reinforcements),
    "Use a creature's special": ("which special", _specials),
    "Put a bystander in the line of fire": ("whether to add one", _bystander),
    "Start a foe escaping with something that matters": ("which foe flees", _escapes),
    "Let the Rift seep in: someone gains 1 Rift": ("who gains it", _rift),
    "Call for Freak Out! or I'm a Teapot": ("who rolls", _nerve),
}


def gm_move(view: View, owed: str = "") -> Flow:
    debts = view.game.campaign.owed
    cause = debts.get(owed) or next(iter(debts.values()), "")
    picks = [Candidate("", "Just mark it as made", ""), *suggesting("gm-moves")(view, {})]
    for n, one in enumerate(picks):
        if one.id in MECHANICS and MECHANICS[one.id][1](view, Send(None)):
            picks[n] = one._replace(hint=f"Next, you pick {MECHANICS[one.id][0]}.")
    pick = yield from search("GM Move" + (cause and f": {cause}"), picks, free="in your own words")
    if pick is None:
        return None
    made = send("gm-move", text=pick.id, owed=owed)
    if pick.id not in MECHANICS or not (ways := MECHANICS[pick.id][1](view, made)):
        return made
    return (yield from branch(pick.name, [*ways, ("Only say it, and change nothing", made)]))


def optional_rules(view: View) -> Flow:
    def label(rule: Option) -> RichText:
        text = OPTIONS[rule]
        return [tick(view.uses(rule)), text[0].upper() + text[1:]]

    rules = sorted(Option, key=lambda rule: rule is not Option.MASK_FOES)  # the most asked for
    if not (rule := (yield from menu("Optional rules", [(label(rule), rule) for rule in rules]))):
        return None
    setting = "off" if view.uses(rule) else "on"
    return send("rule", lambda later, _: optional_rules(later), name=rule, setting=setting)

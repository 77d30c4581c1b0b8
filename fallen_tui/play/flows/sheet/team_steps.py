"""Creation steps 7 to 10, which the team does together. A late arrival does the same."""

from collections.abc import Callable

from attrs import evolve

from fallen_tui.engine.asking import checklist, form, menu, send, write
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View, sitter
from fallen_tui.model.text import counted, signed
from fallen_tui.rules.hx import gave_history, placed_on, points_to_place, trust_breaches
from fallen_tui.rules.roster import teammates
from fallen_tui.text.spans import MUTED, WARY, RichText


def team_steps(view: View, _: Result | None = None) -> Flow:
    if not teammates(view):
        raise Refusal("These steps need teammates. Come back when the others have been created.")
    who = sitter(view)
    kinds = {card.kind for card in who.cards.values()}
    steps: list[tuple[object, str, Callable[[View, Character], Flow]]] = [
        (*_history_step(view, who), _history),
        (who.trust, "Trust someone, if you wish", _trust),
        ("comment" in kinds, "First question: who am I?", _who_am_i),
        ("friend" in kinds, "Second question: who is my closest friend?", _friend),
        (kinds & {"hope", "despair"}, "Third question: Hope or Despair?", _future),
    ]
    text = (
        "Read your characters out to each other, then take each step around the table. "
        "These are the rulebook's steps 7 to 10."
    )
    if (step := (yield from checklist("Meeting the team", steps, (text, MUTED)))) is None:
        return None
    return evolve((yield from step(view, who)) or Send(None), then=team_steps)


def _history_step(view: View, who: Character) -> tuple[object, str]:
    points, left = points_to_place(view, who)
    # Each point needs a teammate of its own, so a small team may have no room for them all.
    left = min(left, sum(not placed_on(who, one) for one in teammates(view)))
    to_do = f"place {left} more" if 0 < left < points else "place it"
    done = left <= 0 and gave_history(view, who)
    return done, f"Hx, your history with each teammate: {to_do}, and say why"


def _history(view: View, who: Character) -> Flow:
    points, left = points_to_place(view, who)
    apart = ", each on a different teammate" if points > 1 else ""
    text = (
        f"You have {counted(left, 'Hx point')} to place{apart}."
        if left > 0
        else f"You have placed your playbook's {counted(points, 'Hx point')}."
    ) + " Leave the change at 0 to give only a reason."
    options = [(f"{one.name}, now {signed(who.hx.get(one.id, 0))}", one) for one in teammates(view)]
    if (one := (yield from menu("Your Hx with whom?", options, text))) is None:
        return None
    start = {"change": int(left > 0 and not placed_on(who, one))}
    return form("hx", start, who=who.id, other=one.id, creation=True)


def _trust(view: View, who: Character) -> Flow:
    options: list[tuple[RichText, Character]] = [
        ([one.name, "  ", (" ".join(trust_breaches(who, one)), WARY)], one)
        for one in teammates(view)
    ]
    text = "They may learn your Loyalty, and can use Trust Me on you. They need not Trust you back."
    one = yield from menu("Whom do you Trust?", options, text)
    return send("trust", who=who.id, other=one.id) if one else None


def _trust_at_stake(feeler: Character, felt: Character) -> str:
    """Return a warning, if a fall of 1 in the first one's Hx with the second would end a Trust."""
    fallen = evolve(feeler, hx=feeler.hx | {felt.id: feeler.hx.get(felt.id, 0) - 1})
    return "".join(
        f", which ends {truster.name}'s Trust in {trusted.name}"
        for truster, trusted in ((fallen, felt), (felt, fallen))
        if truster.trust == trusted.id and trust_breaches(truster, trusted)
    )


def _card(view: View, who: Character, kind: str, title: str, text: str, whose: str) -> Flow:
    one = yield from menu(title, [(one.name, one) for one in teammates(view)], text)
    said = one and (yield from write(title, f"Write what {one.name} says. It goes on a card."))
    if not (one and said):
        return None
    whose = whose.format(name=one.name)
    cost = _trust_at_stake(*((one, who) if kind == "comment" else (who, one)))
    ways: list[tuple[RichText, int]] = [
        (f"{whose} goes up 1", 1),
        ([f"{whose} goes down 1", (cost, WARY)], -1),
    ]
    first = all(card.kind != kind for card in who.cards.values())
    if (change := (yield from menu(title, ways)) if first else 0) is None:
        return None
    return send("card", who=who.id, text=said, kind=kind, by=one.id, hx_=change)


def _who_am_i(view: View, who: Character) -> Flow:
    text = (
        "Each of the others makes one short remark about you. Whose do you keep? "
        "You may keep several; only the first moves Hx."
    )
    return _card(view, who, "comment", "Who am I?", text, "{name}'s Hx with you")


def _friend(view: View, who: Character) -> Flow:
    text = "Pick your closest friend, and have them say what they once did for you."
    return _card(view, who, "friend", "Who is my closest friend?", text, "Your Hx with {name}")


def _future(view: View, who: Character) -> Flow:
    text = (
        "The others each sketch a great moment in your future, about you alone. "
        "Keep one. If it comes to pass, play the card."
    )
    kinds = [("A Hope", "hope"), ("A Despair", "despair")]
    if (kind := (yield from menu("Hope or Despair?", kinds, text))) is None:
        return None
    said = yield from write(f"Your {kind.title()}", "Write what they foresee. It goes on a card.")
    return send("card", who=who.id, text=said, kind=kind) if said else None

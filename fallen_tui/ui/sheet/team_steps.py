"""Creation steps 7 to 10, which the team does together. A late arrival does the same."""

from collections.abc import Awaitable, Callable

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.text import counted, signed
from fallen_tui.rules.hx import trust_breaches
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.text import Piece, ink
from fallen_tui.words.roles import GOOD, MUTED, WARY


def ticked(done: object, text: str) -> Piece:
    return ink(("✓ ", GOOD) if done else "  ", text)


def _others(controller: Prompter) -> list[Character]:
    return [
        one for one in controller.view.game.characters.values() if one.id != controller.view.seat
    ]


async def team_steps(controller: Prompter) -> None:
    if not _others(controller):
        raise Refusal("These steps need teammates. Come back when the others have been created.")
    while True:
        who = sitter(controller.view)
        kinds = {card.kind for card in who.cards.values()}
        steps: list[tuple[Piece, Callable[[Prompter, Character], Awaitable[None]]]] = [
            (
                ticked(who.hx, "Hx, your history with each teammate: place it, and say why"),
                _history,
            ),
            (ticked(who.trust, "Trust someone, if you wish"), _trust),
            (ticked("comment" in kinds, "First question: who am I?"), _who_am_i),
            (ticked("friend" in kinds, "Second question: who is my closest friend?"), _friend),
            (ticked(kinds & {"hope", "despair"}, "Third question: Hope or Despair?"), _future),
        ]
        text = (
            "Read your characters out to each other, then take each step around the table. "
            "These are the rulebook's steps 7 to 10."
        )
        if (step := await controller.menu("Meeting the team", steps, (text, MUTED))) is None:
            return
        await step(controller, who)


async def _history(controller: Prompter, who: Character) -> None:
    playbook = controller.view.content.playbooks.get(who.playbook)
    points = playbook.hx_points if playbook else 1
    apart = ", each on a different teammate" * (points > 1)
    text = (
        f"Your playbook gives {counted(points, 'Hx point')} to place{apart}. "
        "Leave the change at 0 to give only a reason."
    )
    options = [
        (f"{one.name}, now {signed(who.hx.get(one.id, 0))}", one) for one in _others(controller)
    ]
    if one := await controller.menu("Your Hx with whom?", options, text):
        left = points - sum(max(0, score) for score in who.hx.values())
        start = {
            "change": int(left > 0 and one.id not in who.hx),
            "why": who.hx_reasons.get(one.id),
        }
        await controller.form("hx", start, who=who.id, other=one.id, creation=True)


async def _trust(controller: Prompter, who: Character) -> None:
    options = [
        (ink(one.name, "  ", (" ".join(trust_breaches(who, one)), WARY)), one)
        for one in _others(controller)
    ]
    text = "They may learn your Loyalty, and can use Trust Me on you. They need not Trust you back."
    if one := await controller.menu("Whom do you Trust?", options, text):
        await controller.send("trust", who=who.id, other=one.id)


async def _answer(
    controller: Prompter, who: Character, kind: str, title: str, text: str, whose: str
) -> None:
    one = await controller.menu(title, [(one.name, one) for one in _others(controller)], text)
    if one is None:
        return
    said = await controller.line(title, f"Write what {one.name} says. It goes on a card.")
    if said is None:
        return
    first = all(card.kind != kind for card in who.cards.values())
    whose = whose.format(name=one.name)
    change = (
        await controller.menu(title, [(f"{whose} goes up 1", 1), (f"{whose} goes down 1", -1)])
        if first
        else 0
    )
    if change is not None:
        await controller.send("card", who=who.id, text=said, kind=kind, by=one.id, hx_=change)


async def _who_am_i(controller: Prompter, who: Character) -> None:
    text = (
        "Each of the others makes one short remark about you. Whose do you keep? "
        "You may keep several; only the first moves Hx."
    )
    await _answer(controller, who, "comment", "Who am I?", text, "{name}'s Hx with you")


async def _friend(controller: Prompter, who: Character) -> None:
    text = "Pick your closest friend, and have them say what they once did for you."
    await _answer(
        controller, who, "friend", "Who is my closest friend?", text, "Your Hx with {name}"
    )


async def _future(controller: Prompter, who: Character) -> None:
    text = (
        "The others each sketch a great moment in your future, about you alone. "
        "Keep one. If it comes to pass, play the card."
    )
    kinds = [("A Hope", "hope"), ("A Despair", "despair")]
    if (kind := await controller.menu("Hope or Despair?", kinds, text)) is None:
        return
    advice = "Write what they foresee. It goes on a card."
    if said := await controller.line(f"Your {kind.title()}", advice):
        await controller.send("card", who=who.id, text=said, kind=kind)

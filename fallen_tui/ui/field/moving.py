"""Moving a token, and choosing a place by its number or with a click."""

from collections.abc import Sequence

from fallen_tui.commands.arguments import Pick
from fallen_tui.model.errors import Refusal
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.ui.prompter import Prompter


async def step(controller: Prompter, token: str, *, closer: bool) -> None:
    """One key, unless there are several ways to go."""
    board, name = battlefield(controller.view), controller.view.name_of(token)
    if not board.places():
        raise Refusal("There is no battlefield to move on.")
    ways = board.steps(token, closer=closer)
    if not ways:
        raise Refusal(f"{name} can go no {'closer' if closer else 'farther'}.")
    if (
        place := ways[0]
        if len(ways) == 1
        else await choose_place(controller, f"Move {name} to:", ways)
    ):
        await controller.send("move", who=token, place=place)


async def choose_place(controller: Prompter, question: str, places: Sequence[str]) -> str | None:
    """By its number, or by a click on it."""
    names = battlefield(controller.view).places()
    if len(places) > 9:
        pick = await controller.pick(
            question, [Pick(place, names[place], place) for place in places]
        )
        return pick.id if pick else None
    numbered = {str(number): place for number, place in enumerate(places, 1)}
    answer = await controller.key(
        question, {number: names[place] for number, place in numbered.items()}
    )
    kind, _, name = answer.partition(":")
    if kind == "token":
        return battlefield(controller.view).position(name)
    return name if kind == "place" else numbered.get(answer)

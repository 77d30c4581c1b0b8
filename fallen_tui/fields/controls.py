"""The flows that move a token on any battlefield, and what a battlefield can add to them."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from fallen_tui.commands.arguments import Pick
from fallen_tui.flows.asking import ending, quickly, search, send
from fallen_tui.flows.steps import Asking, Flow, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.lazy import load
from fallen_tui.rules.battlefield import Battlefield, battlefield, field_kind
from fallen_tui.words.tokens import Overlay


@frozen
class Tool:
    key: str
    label: str
    use: Callable[[], Flow | Send]
    gm: bool = False

    def start(self) -> Flow:
        begun = self.use()
        return ending(begun) if isinstance(begun, Send) else begun


def pick_tool(title: str, tools: Iterable[Tool]) -> Asking[Tool | None]:
    by_key = {tool.key: tool for tool in tools}
    labels = {key: tool.label for key, tool in by_key.items()}
    # The empty overlay clears away whatever an abandoned tool had shown.
    return by_key.get((yield from quickly(title, labels, overlay=Overlay())))


class Controls:
    """A battlefield's flows, for one view and the token that is selected in it."""

    CLICK_MEASURES = False  # whether a click on a second token measures, and does not move to it

    def __init__(self, view: View, selected: str) -> None:
        self.view, self.selected, self.board = view, selected, battlefield(view)

    def offer(self) -> Flow:
        """The tools behind `k`."""
        raise Refusal("This battlefield has no controls of its own.")

    def measure(self, other: str = "") -> Flow:
        raise Refusal("This battlefield has no controls of its own.")

    def map_tools(self) -> list[Tool]:
        """Those with which the GM edits it."""
        return []

    def step(self, *, closer: bool) -> Flow:
        """One key, unless there are several ways to go."""
        if not self.board.places():
            raise Refusal("There is no battlefield to move on.")
        ways = self.board.steps(self.selected, closer=closer)
        if not ways:
            name = self.view.name_of(self.selected)
            raise Refusal(f"{name} can go no {'closer' if closer else 'farther'}.")
        if len(ways) == 1:
            return ending(send("move", who=self.selected, place=ways[0]))
        return self._move_among(ways)

    def go(self) -> Flow:
        """Move the token anywhere."""
        if not self.board.places() or not self.selected:
            raise Refusal("There is no battlefield to move on.")
        return self._move_among(list(self.board.places()))

    def _move_among(self, places: Sequence[str]) -> Flow:
        question = f"Move {self.view.name_of(self.selected)} to:"
        place = yield from choose_place(self.board, question, places)
        return send("move", who=self.selected, place=place) if place else None


def controls_for(view: View, selected: str = "") -> Controls:
    kind = field_kind(view, view.encounter)
    cls: type[Controls] = load(kind.controls) if kind and kind.controls else Controls
    return cls(view, selected)


def place_clicked(board: Battlefield, answer: str) -> str | None:
    """A click on a token is one on its place."""
    kind, _, name = answer.partition(":")
    return name if kind == "place" else board.position(name) if kind == "token" else None


def choose_place(board: Battlefield, question: str, places: Sequence[str]) -> Asking[str | None]:
    """By its number, or by a click on it."""
    names = board.places()
    if len(places) > 9:
        pick = yield from search(question, [Pick(place, names[place], place) for place in places])
        return pick.id if pick else None
    numbered = {str(number): place for number, place in enumerate(places, 1)}
    answer = yield from quickly(question, {key: names[place] for key, place in numbered.items()})
    return place_clicked(board, answer) or numbered.get(answer)

"""The flows that move a token on any battlefield, and what a battlefield can add to them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from attrs import frozen

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Label, ending, menu, quickly, search, send
from fallen_tui.engine.steps import BACK, Ask, Asking, AskKind, Flow, Option, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.sections import load
from fallen_tui.rules.battlefield import Battlefield, battlefield, field_kind
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.marks import key_hint

T = TypeVar("T")


@frozen
class Tool:
    key: str
    label: str
    about: str
    use: Callable[[], Flow | Send]
    gm: bool = False

    @property
    def explained(self) -> str:
        return f"{self.label}: {self.about}"

    def start(self) -> Flow:
        begun = self.use()
        return ending(begun) if isinstance(begun, Send) else begun


def following(options: Iterable[T], current: T) -> T:
    """Return the next option, going round from the last to the first."""
    each = list(options)
    return each[(each.index(current) + 1) % len(each)]


def by_key(
    title: str,
    labels: Mapping[str, str],
    overlay: Overlay | None = None,
    explained: Mapping[str, str] | None = None,
) -> Asking[str]:
    """Ask for one key or click. Enter takes the only choice, or else lists them all."""
    hint = "choose it" if len(labels) == 1 else "list"
    options = [*(Option(*one) for one in labels.items()), Option("enter", hint, keys_only=True)]
    answer = yield from quickly(title, options, overlay=overlay)
    return (yield from _from_a_list(title, explained or labels)) if answer == "enter" else answer


def _from_a_list(title: str, labels: Mapping[str, str]) -> Asking[str]:
    if len(labels) == 1:
        return next(iter(labels))
    title = title.rstrip(":") or "The battlefield's controls"
    if len(labels) > 9:  # A menu would give the rest letters of its own.
        options = [Option(key, label, key_hint(key, gap="")) for key, label in labels.items()]
        return (yield Ask(title, options, AskKind.SEARCH))
    rows: list[tuple[Label, str]] = [
        ([label[:1].upper(), label[1:], key_hint(key if key != str(n) else "")], key)
        for n, (key, label) in enumerate(labels.items(), 1)
    ]
    return (yield from menu(title, rows)) or BACK


def pick_tool(title: str, tools: Iterable[Tool]) -> Asking[Tool | None]:
    known = {tool.key: tool for tool in tools}
    labels = {key: tool.label for key, tool in known.items()}
    explained = {key: tool.explained for key, tool in known.items()}
    # The empty overlay clears away whatever an abandoned tool had shown.
    return known.get((yield from by_key(title, labels, Overlay(), explained)))


class Controls:
    # If this is set, a click on a second token measures, and does not move there.
    CLICK_MEASURES = False

    def __init__(self, view: View, selected: str) -> None:
        self.view, self.selected, self.board = view, selected, battlefield(view)

    def offer(self) -> Flow:
        """Ask which of the battlefield's own tools to use."""
        raise Refusal("This battlefield has no controls of its own.")

    def usable(self) -> list[Tool]:
        return []

    def list_tools(self) -> Flow:
        tools = {tool.key: tool for tool in self.usable()}
        key = yield from _from_a_list("", {key: tool.explained for key, tool in tools.items()})
        return (yield from tools[key].start()) if key in tools else None

    def measure(self, other: str = "") -> Flow:
        raise Refusal("This battlefield has no controls of its own.")

    def map_tools(self) -> Iterable[Tool]:
        """Return the tools with which the GM edits the battlefield."""
        return []

    def step(self, *, closer: bool) -> Flow:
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
        if not self.board.places() or not self.selected:
            raise Refusal("There is no battlefield to move on.")
        return self._move_among(list(self.board.places()))

    def go_to(self, place: str) -> Flow:
        """The place was tapped on a picture of the battlefield."""
        return ending(send("move", who=self.selected, place=place))

    def _move_among(self, places: Sequence[str]) -> Flow:
        question = f"Move {self.view.name_of(self.selected)} to:"
        place = yield from choose_place(self.board, question, places)
        return send("move", who=self.selected, place=place) if place else None


def controls_for(view: View, selected: str = "") -> Controls:
    kind = field_kind(view, view.encounter)
    cls: type[Controls] = load(kind.controls) if kind and kind.controls else Controls
    return cls(view, selected)


def _controls_of(view: View, token: str) -> Controls:
    fight = view.encounter
    others = (*fight.foes, *fight.markers) if fight else ()
    if token and token not in (*view.game.characters, *others):
        raise Refusal("What you had selected is no longer there.")
    return controls_for(view, token)


def go(view: View, token: str) -> Flow:
    return _controls_of(view, token).go()


def step(view: View, token: str, *, closer: bool) -> Flow:
    return _controls_of(view, token).step(closer=closer)


def tools(view: View, token: str) -> Flow:
    return _controls_of(view, token).offer()


def measure(view: View, token: str, other: str) -> Flow:
    return _controls_of(view, token).measure(_controls_of(view, other).selected)


def place_clicked(board: Battlefield, answer: str) -> str | None:
    """A click on a token counts as a click on its place."""
    kind, _, name = answer.partition(":")
    return name if kind == "place" else board.position(name) if kind == "token" else None


def choose_place(board: Battlefield, question: str, places: Sequence[str]) -> Asking[str | None]:
    """Ask for a place, by its number or by a click on it."""
    names = board.places()
    if len(places) > 9:
        pick = yield from search(
            question, [Candidate(place, names[place], place) for place in places]
        )
        return pick.id if pick else None
    numbered = {str(number): place for number, place in enumerate(places, 1)}
    answer = yield from by_key(question, {key: names[place] for key, place in numbered.items()})
    return place_clicked(board, answer) or numbered.get(answer)

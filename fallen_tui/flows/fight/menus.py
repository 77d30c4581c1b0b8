"""A menu of things to do."""

from collections.abc import Iterable

from fallen_tui.flows.asking import menu
from fallen_tui.flows.steps import Flow, Send
from fallen_tui.words.spans import Piece

# A label, and either how the flow ends or the questions that it goes on with.
Branch = tuple[Piece, Send | Flow]


def branch(title: str, branches: Iterable[Branch], text: Piece = "") -> Flow:
    chosen = yield from menu(title, branches, text)
    if chosen is None or isinstance(chosen, Send):
        return chosen
    return (yield from chosen)

"""The tabs in the title bar, which lead between a seat's screens."""

from textual.content import Content

from fallen_tui.model.game import GM
from fallen_tui.ui.text import Piece, joined
from fallen_tui.words.roles import ACCENT, FAINT, MUTED, STRONG

LINKS = {"Campaign(?= · Journal$)": "campaign", "(?<= · )Journal$": "campaign('journal')"}


def tabs(seat: str, current: str = "", key: str = "") -> Content:
    """`key` leads to the campaign, from a screen where the arrows have other work."""
    names = ["Fight" if seat == GM else "Sheet", "Campaign", "Journal"]
    lit = current or names[0]
    labels: list[Piece] = [(name, STRONG if name == lit else MUTED) for name in names]
    if key:
        labels[1] = [(f"{key} ", ACCENT), labels[1]]
    return joined(labels, (" · ", FAINT))

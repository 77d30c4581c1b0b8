"""The tabs in the title bar, which lead between a seat's screens."""

from textual.content import Content

from fallen_tui.model.game import GM
from fallen_tui.ui.text import joined
from fallen_tui.words.roles import FAINT, MUTED, STRONG

LINKS = {"(?<= · )Campaign(?= · )": "campaign", "(?<= · )Journal$": "campaign('journal')"}


def tabs(seat: str, current: str = "") -> Content:
    names = ["Fight" if seat == GM else "Sheet", "Campaign", "Journal"]
    lit = current or names[0]
    return joined([(name, STRONG if name == lit else MUTED) for name in names], (" · ", FAINT))

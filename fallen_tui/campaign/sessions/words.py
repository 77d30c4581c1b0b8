"""A session as there is to read about it, and the list of them."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Paragraph, under
from fallen_tui.campaign.recap.words import last_time, lines_of, session_recap
from fallen_tui.model.game import GM, Game, View
from fallen_tui.model.text import listed
from fallen_tui.rules.campaign import session_numbered
from fallen_tui.rules.roster import serving
from fallen_tui.text.spans import MUTED, WARY, Entry


def session_row(game: Game, number: int) -> Entry:
    session, state = session_numbered(game, number), ""
    if number == game.campaign.session:
        state = "closed" if session and session.closed else "now"
    label = f"{number}. {session.title}" if session and session.title else f"Session {number}"
    return Entry(str(number), label, (state, MUTED))


def session_lines(view: View, number: int) -> Iterator[Paragraph]:
    game = view.game
    account = session_recap(game, number, secrets=view.seat == GM)
    yield from under("", [(account.note, MUTED)])
    if late := [who.name for who in serving(game) if who.questions_due == number]:
        yield Paragraph("Waiting", (f"The closing questions wait for {listed(late)}.", WARY))
    if number == game.campaign.session:
        below = {point.text for one in account.passages for point in one.points}
        yield from under("Last time", (x for x in last_time(game, number) if x not in below))
    yield from lines_of(account.passages)
    if not account.passages:
        advice = "Fights, wounds, advances, deeds and shared journal entries are gathered here."
        yield Paragraph("", (f"There is nothing to tell yet. {advice}", MUTED))

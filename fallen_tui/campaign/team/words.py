"""The team in words: its standing with the City, and the Loyalties that it is asked for."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import SECRET, Article, Paragraph, under
from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import listed, signed
from fallen_tui.play.words.sheet.loyalty import A_LIE, THE_ROLL, findings, owed_text
from fallen_tui.rules.campaign import fronts_to_move
from fallen_tui.rules.review import DISCARDED_AT, rivals
from fallen_tui.rules.roster import serving
from fallen_tui.text.spans import BAD, BOLD, MUTED, RichText

_LATEST_DEEDS = 3


def standing_article(view: View) -> Article:
    game, campaign = view.game, view.game.campaign
    danger = " The City is asking whether this team is worth keeping."
    meaning = ". A better rating opens more of the quartermaster's stock."
    rating: list[RichText] = [(str(campaign.rating), BOLD), (meaning, MUTED)]
    rating += [(danger, BAD)] if campaign.rating <= DISCARDED_AT else []
    commander = game.npcs.get(campaign.commander)
    lines = [
        Paragraph("Rating", rating),
        *under("Rivals", _rivals(view)),
        *under("Commander", [commander.name if commander else ""]),
        *under("Ranks", map(_rank, serving(game))),
    ]
    for tally in Tally:
        deeds = [deed for deed in campaign.deeds.values() if deed.tally is tally and deed.why]
        latest = (_deed(view, deed) for deed in reversed(deeds[-_LATEST_DEEDS:]))
        lines += under(tally.label, [(str(campaign.total(tally)), BOLD), *latest])
    return Article("The team's standing", lines)


def _rivals(view: View) -> Iterator[RichText]:
    for rival in sorted(rivals(view.game), key=lambda one: -one.rating):
        lead = rival.rating - view.game.campaign.rating
        gap = "ahead of" if lead > 0 else "behind" if lead else "level with"
        mark = SECRET if rival.hidden else ""
        yield [f"{rival.name} {rival.rating}", (f", {gap} the team", MUTED), mark]


def _rank(who: Character) -> RichText:
    awards = listed(who.awards)
    return [f"{who.rank.label} {who.name}", (awards and f": {awards}", MUTED)]


def _deed(view: View, deed: Deed) -> RichText:
    whose = f" ({view.name_of(deed.who)})" if deed.who else ""
    return f"{signed(deed.amount)} {deed.why}{whose}", MUTED


def awaiting_profile(view: View) -> list[Character]:
    return [who for who in serving(view.game) if who.profiled]


def profiling_article(view: View) -> Article:
    names = ("you" if who.id == view.seat else who.name for who in awaiting_profile(view))
    lines = [
        Paragraph("", f"The Commander has demanded a Loyalty of {listed(names) or 'nobody'}."),
        Paragraph("The roll", THE_ROLL),
        *under("Findings", findings(view.content)),
        Paragraph("A lie", A_LIE),
    ]
    return Article("Profiling", lines)


def owing(view: View) -> list[Character]:
    team = serving(view.game)
    return [who for who in team if who.loyalty_owed and view.seat in (GM, who.id)]


def owed_article(view: View) -> Article:
    why = "A Loyalty is its player's secret, so only they can record a change to it."
    lines = [Paragraph("", why)]
    for who in owing(view):
        lines += under(who.name, map(owed_text, who.loyalty_owed.values()))
    return Article("Loyalty to record", lines)


def fronts_article(view: View) -> Article:
    why = "The Fronts do not rest while the team does. Say how each has moved since the mission."
    due = under("Still to say", (front.name for front in fronts_to_move(view.game)))
    return Article("How Fronts have moved", [Paragraph("", why), *due])

"""The team in words: its standing with the City, its Downtime, and what it can buy."""

from collections.abc import Iterator
from itertools import groupby

from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import counted, listed, signed
from fallen_tui.rules.campaign import in_downtime
from fallen_tui.rules.downtime import moves_left, moves_made
from fallen_tui.rules.quartermaster import rating_for, stock
from fallen_tui.rules.review import DISCARDED_AT, rivals, survivors
from fallen_tui.words.campaign.article import SECRET, Article, Line, under
from fallen_tui.words.phrases import move_heading
from fallen_tui.words.roles import BAD, BOLD, MUTED
from fallen_tui.words.spans import Piece

_LATEST_DEEDS = 3


def standing_article(view: View) -> Article:
    game, campaign = view.game, view.game.campaign
    danger = " The City is asking whether this team is worth keeping."
    meaning = ". A better rating opens more of the quartermaster's stock."
    rating: list[Piece] = [(str(campaign.rating), BOLD), (meaning, MUTED)]
    rating += [(danger, BAD)] * (campaign.rating <= DISCARDED_AT)
    commander = game.npcs.get(campaign.commander)
    lines = [
        Line("Rating", rating),
        *under("Rivals", _rivals(view)),
        *under("Commander", [commander.name if commander else ""]),
        *under("Ranks", map(_rank, game.characters.values())),
    ]
    for tally in Tally:
        deeds = [deed for deed in campaign.deeds.values() if deed.tally is tally and deed.why]
        latest = (_deed(view, deed) for deed in reversed(deeds[-_LATEST_DEEDS:]))
        lines += under(tally.label, [(str(campaign.total(tally)), BOLD), *latest])
    return Article("The team's standing", lines)


def _rivals(view: View) -> Iterator[Piece]:
    for rival in sorted(rivals(view.game), key=lambda one: -one.rating):
        lead = rival.rating - view.game.campaign.rating
        gap = "ahead of" if lead > 0 else "behind" if lead else "level with"
        yield [
            f"{rival.name} {rival.rating}",
            (f", {gap} the team", MUTED),
            SECRET if rival.hidden else "",
        ]


def _rank(who: Character) -> Piece:
    awards = listed(who.awards)
    return [f"{who.rank.label} {who.name}", (awards and f": {awards}", MUTED)]


def _deed(view: View, deed: Deed) -> Piece:
    whose = f" ({view.name_of(deed.who)})" if deed.who else ""
    return f"{signed(deed.amount)} {deed.why}{whose}", MUTED


def downtime_left(view: View, who: Character) -> str:
    left, limit = moves_left(view.game, who), view.game.campaign.downtime_limit
    return f"{left} of {limit} left" if left else "none left"


def downtime_article(view: View) -> Article:
    allowed = counted(view.game.campaign.downtime_limit, "Downtime Move")
    when = "Downtime lasts until the next mission begins."
    when = when if in_downtime(view.game) else "Downtime begins with the Review."
    what = f"{when} Each character can rest, heal, repair and restock, and make {allowed}."
    lines = [Line("", what)]
    for who in survivors(view.game):
        made = listed(map(view.content.move_name, moves_made(view.game, who)))
        lines.append(
            Line(who.name, [downtime_left(view, who), (made and f", after {made}", MUTED)])
        )
    moves = (move for move in view.content.moves.values() if move.downtime)
    lines += under(
        "Moves", ([(move_heading(m), BOLD), m.summary and f": {m.summary}"] for m in moves)
    )
    return Article("Downtime", lines)


def means(view: View, who: Character) -> str:
    """What the character has to buy with."""
    awards = f" with {counted(len(who.awards), 'award')}" if who.awards else ""
    return f"{counted(who.credits, 'credit')}, and a rating of {rating_for(view.game, who)}{awards}"


def quartermaster_article(view: View) -> Article:
    team = survivors(view.game)
    buyers = [who for who in team if who.id == view.seat] or team
    best = max((rating_for(view.game, who) for who in buyers), default=0)
    terms = (
        "In Downtime, credits buy whatever the team's rating allows. Each of your awards counts "
        "as 1 more. Gear sells for half its price. The prices are house rules."
    )
    lines = [Line("", terms), *(Line(who.name, means(view, who)) for who in buyers)]
    for rating, items in groupby(stock(view.content), lambda item: item.rating):
        role = MUTED if rating > best else ""
        prices: list[Piece] = [
            [(item.name, role), (f", {counted(item.price, 'credit')}", MUTED)] for item in items
        ]
        lines += under(f"Rating {rating}" if rating else "Any rating", prices)
    return Article("The quartermaster", lines)

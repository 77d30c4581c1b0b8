"""Downtime and the quartermaster in words."""

from itertools import groupby

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import counted, listed
from fallen_tui.play.words.phrases import move_heading
from fallen_tui.rules.campaign import in_downtime
from fallen_tui.rules.review import moves_left, moves_made, rating_for, stock
from fallen_tui.rules.roster import present
from fallen_tui.text.spans import BOLD, MUTED, RichText


def downtime_left(view: View, who: Character) -> str:
    left, limit = moves_left(view.game, who), view.game.campaign.downtime_limit
    return f"{left} of {limit} left" if left else "none left"


def downtime_article(view: View) -> Article:
    allowed = counted(view.game.campaign.downtime_limit, "Downtime Move")
    when = "Downtime lasts until the next mission begins."
    when = when if in_downtime(view.game) else "Downtime begins with the Review."
    what = f"{when} Each character can rest, heal, repair and restock, and make {allowed}."
    lines = [Paragraph("", what)]
    for who in present(view.game):
        made = listed(map(view.content.move_name, moves_made(view.game, who)))
        after = made and f", after {made}", MUTED
        lines.append(Paragraph(who.name, [downtime_left(view, who), after]))
    moves = (move for move in view.content.moves.values() if move.downtime)
    told = ([(move_heading(move), BOLD), move.in_short and f": {move.in_short}"] for move in moves)
    lines += under("Moves", told)
    return Article("Downtime", lines)


def means(view: View, who: Character) -> str:
    awards = f" with {counted(len(who.awards), 'award')}" if who.awards else ""
    return f"{counted(who.credits, 'credit')}, and a rating of {rating_for(view.game, who)}{awards}"


def quartermaster_article(view: View) -> Article:
    team = present(view.game)
    buyers = [who for who in team if who.id == view.seat] or team
    best = max((rating_for(view.game, who) for who in buyers), default=0)
    terms = (
        "In Downtime, credits buy whatever the team's rating allows. Each of your awards counts "
        "as 1 more. Gear sells for half its price. The prices are house rules."
    )
    lines = [Paragraph("", terms), *(Paragraph(who.name, means(view, who)) for who in buyers)]
    for rating, items in groupby(stock(view.content), lambda item: item.rating):
        role = MUTED if rating > best else ""
        prices: list[RichText] = [
            [(item.name, role), (f", {counted(item.price, 'credit')}", MUTED)] for item in items
        ]
        lines += under(f"Rating {rating}" if rating else "Any rating", prices)
    return Article("The quartermaster", lines)

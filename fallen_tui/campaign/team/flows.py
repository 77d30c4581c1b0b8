"""The team: its Review, its standing, its Downtime and the quartermaster."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Chapter
from fallen_tui.campaign.downtime.flows import downtime, quartermaster
from fallen_tui.campaign.downtime.words import (
    downtime_article,
    downtime_left,
    quartermaster_article,
)
from fallen_tui.campaign.fronts.between import how_fronts_moved
from fallen_tui.campaign.review.flows import commander_flow, review_flow, whom
from fallen_tui.campaign.review.words import review_article
from fallen_tui.campaign.roster.flows import pick_from_roster
from fallen_tui.campaign.roster.memorial import memorial_article, roster_article
from fallen_tui.campaign.team import words
from fallen_tui.engine.asking import Branch, branch, ending, form, later, send, tell
from fallen_tui.engine.steps import Flow, Start
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import counted
from fallen_tui.play.flows.fight.standing_in import in_their_seat
from fallen_tui.play.flows.sheet.loyalty import answer_demand, record_owed
from fallen_tui.rules.campaign import fronts_to_move
from fallen_tui.rules.review import last_review, result_of
from fallen_tui.rules.roster import present, serving, the_fallen
from fallen_tui.text.spans import Entry

_ARTICLES = {
    "profiling": words.profiling_article,
    "loyalty-owed": words.owed_article,
    "standing": words.standing_article,
    "review": review_article,
    "downtime": downtime_article,
    "quartermaster": quartermaster_article,
    "roster": roster_article,
    "memorial": memorial_article,
    "fronts": words.fronts_article,
}


def _topics(view: View) -> Iterator[Entry]:
    who, review = view.game.characters.get(view.seat), last_review(view.game)
    if words.awaiting_profile(view):
        yield Entry("profiling", "Profiling", "answer" if who and who.profiled else "waiting")
    if words.owing(view):
        yield Entry("loyalty-owed", "Loyalty to record")
    yield Entry("standing", "Standing", f"rating {view.game.campaign.rating}")
    yield Entry("review", "The Review", result_of(review, view.content).name if review else "")
    left = downtime_left(view, who) if who else "now"
    yield Entry("downtime", "Downtime", left if review else "")
    yield Entry("quartermaster", "Quartermaster", counted(who.credits, "credit") if who else "")
    here, team = len(present(view.game)), len(serving(view.game))
    yield Entry("roster", "Who is here", f"{here} of {team}" if here < team else "")
    if fallen := the_fallen(view.game):
        yield Entry("memorial", "Memorial", str(len(fallen)))
    if view.seat == GM and fronts_to_move(view.game):
        yield Entry("fronts", "How Fronts have moved", "to say")


def _actions(view: View, key: str) -> Flow:
    if key in ("roster", "memorial"):
        return pick_from_roster(view, memorial=key == "memorial")
    if view.seat == GM:
        return _as_gm(view, key)
    if (who := view.game.characters.get(view.seat)) is None:
        return ending(None)
    flows: dict[str, Start] = {
        "loyalty-owed": record_owed,
        "downtime": downtime,
        "quartermaster": quartermaster,
        **({"profiling": answer_demand} if who.profiled else {}),
    }
    return flows[key](view) if key in flows else ending(None)


def _as_gm(view: View, key: str) -> Flow:
    if key == "review":
        return review_flow(view)
    if key == "fronts":
        return how_fronts_moved(view)
    if key == "standing":
        records = [(f"Record {tally.label}…", form(tally.value)) for tally in Tally]
        move = "Make a Commander's Move…", later(commander_flow)
        rating = "Change the team's rating…", form("rating")
        return branch("The team's standing", [move, *records, rating])
    if key == "profiling":
        demands = (way for who in words.awaiting_profile(view) for way in _demand(who))
        return branch("Profiling", demands, "Each player can answer from their own seat.")
    if key == "quartermaster":
        return _stand_in(view, "Buy or sell for whom?", quartermaster)
    if key == "downtime":
        limit = view.game.campaign.downtime_limit
        ways = [
            ("Take Downtime for a character…", later(_stand_in, "Whose Downtime?", downtime)),
            (f"Change the limit of {limit} each…", form("downtime-limit")),
        ]
        return branch("Downtime", ways)
    return tell("Only a character's own player can record their Loyalty, from their sheet.")


def _demand(who: Character) -> Iterator[Branch]:
    yield f"Answer for {who.name}…", later(in_their_seat, who, answer_demand)
    yield f"Withdraw the demand on {who.name}", send("profile", who=who.id, stop=True)


def _stand_in(view: View, title: str, start: Start) -> Flow:
    who = yield from whom(view, title)
    return (yield from in_their_seat(view, who, start)) if who else None


TEAM = Chapter("team", "The team", _topics, lambda view, key: _ARTICLES[key](view), _actions)

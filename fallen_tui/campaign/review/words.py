"""The Review in words: what was asked, what each result is worth, and what was decided."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.model.game import View
from fallen_tui.model.mission import Mission, Review, ReviewResult
from fallen_tui.model.text import counted, listed, signed
from fallen_tui.rules import review as rules
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.roster import serving
from fallen_tui.text.spans import BOLD, MUTED

_WHAT_IT_IS = (
    "Each mission ends in the Commander's Review. The team hands in its MIASMA, is paid and "
    "rated, gives back what it was lent, and has Downtime. The figures are house rules."
)


def worth(review: Review, result: ReviewResult) -> str:
    parts = [
        counted(review.pay, "credit") if review.pay else "no pay",
        f"{review.xp} XP" if review.xp else "",
        f"rating {signed(review.rating)}" if review.rating else "",
        counted(result.promotions, "promotion") if result.promotions else "",
    ]
    return ", ".join(filter(None, parts))


def handed_in(mission: Mission, amount: int) -> str:
    if not mission.quota:
        return f"{amount} MIASMA" if amount else ""
    if amount < mission.quota:
        return f"{amount or 'no'} MIASMA, {mission.quota - amount} short of the quota"
    over = amount - mission.quota
    return f"{amount} MIASMA, " + (f"{over} over the quota" if over else "which meets the quota")


def objectives_done(mission: Mission) -> str:
    asked = rules.objectives_asked(mission)
    if not asked:
        return ""
    undone = listed(one.name for one in asked if not one.full)
    done = f"{sum(one.full for one in asked)} of {counted(len(asked), 'objective')} done."
    uncounted = len(asked) < len(mission.objectives)
    secret = " A secret one counts only if it is done." if uncounted else ""
    return done + (undone and f" Not done: {undone}.") + secret


def quota_standing(view: View, mission: Mission) -> str:
    held = max(0, miasma_held(view.game))
    has = f"The team has {held or 'no'} MIASMA"
    if mission.quota:
        return f"{has}, and the quota is {mission.quota}."
    return f"{has}, and there is no quota." if held else ""


def review_article(view: View) -> Article:
    mission = rules.mission_under_review(view.game)
    review = mission.review
    lines = _decided(view, mission, review) if review else _to_come(view, mission)
    return Article(f"The Review of {mission.name}", [*lines, *_earlier(view, mission)])


def _to_come(view: View, mission: Mission) -> Iterator[Paragraph]:
    yield Paragraph("", _WHAT_IT_IS)
    yield from under("So far", [objectives_done(mission), quota_standing(view, mission)])
    due = rules.miasma_due(view.game)
    worths = (
        [(f"{one.name}: ", BOLD), worth(rules.settlement(mission, one, due), one)]
        for one in view.content.results.values()
    )
    yield from under("Results", worths)
    rise = f"Each rank above Soldat adds {rules.RISE_PER_RANK}% to a character's pay."
    yield Paragraph("Rank", rise)


def _decided(view: View, mission: Mission, review: Review) -> Iterator[Paragraph]:
    result = rules.result_of(review, view.content)
    yield Paragraph("Result", [(f"{result.name}. ", BOLD), result.text])
    yield from under("Remarks", [review.remarks])
    yield from under("Handed in", [handed_in(mission, review.miasma)])
    yield Paragraph("Worth", worth(review, result))
    yield from under(
        "Not paid", [listed(x.name for x in serving(view.game) if x.id in review.unpaid)]
    )
    left = rules.promotions_left(view)
    to_give = f"The Commander has {counted(left, 'promotion')} still to give." if left else ""
    names = listed(map(view.name_of, dict.fromkeys(review.promoted)))
    yield from under("Promoted", [names, (to_give, MUTED)])


def _earlier(view: View, current: Mission) -> Iterator[Paragraph]:
    missions = sorted(view.game.missions.values(), key=lambda one: -one.number)
    verdicts = (
        f"{one.name}: {rules.result_of(one.review, view.content).name}"
        for one in missions
        if one.review and one is not current
    )
    return under("Earlier", verdicts)

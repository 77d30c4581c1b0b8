"""A mission in words, as the players are told it."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Paragraph, clock_lines, under
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import View
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import listed
from fallen_tui.rules.campaign import current_mission, is_running, miasma_held
from fallen_tui.rules.fitting import as_shown
from fallen_tui.rules.review import result_of
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import BOLD, GOOD, RichText


def encounter_of(view: View, key: str) -> Encounter | None:
    found = view.game.encounters.get(key) or view.content.encounters.get(key)
    return found and as_shown(view, found)


def standing(view: View, mission: Mission) -> str:
    if mission.review:
        return result_of(mission.review, view.content).name
    if not is_running(view.game, mission):
        return "no Review" if mission.number else "prepared"
    return f"MIASMA {miasma_held(view.game)}/{mission.quota}" if mission.quota else "under way"


def mission_title(mission: Mission) -> str:
    number = f"Mission {mission.number}"
    numbered = mission.number and mission.name != number
    return f"{number}: {mission.name}" if numbered else mission.name


def campaign_title(view: View) -> str:
    campaign, now = view.game.campaign, current_mission(view.game)
    mission = mission_title(now) if now else f"Mission {campaign.mission}"
    return f"{mission} · Session {campaign.session}"


def mission_article(view: View, mission: Mission) -> Article:
    return Article(mission_title(mission), list(_lines(view, mission)))


def review_lines(view: View, mission: Mission) -> Iterator[Paragraph]:
    if review := mission.review:
        paid = f"The pay was {review.pay} credits each, and more for rank. {review.remarks}".strip()
        yield Paragraph("Review", [(f"{standing(view, mission)}. ", BOLD), paid])


def _lines(view: View, mission: Mission) -> Iterator[Paragraph]:
    content = view.content
    yield from review_lines(view, mission)
    yield from under("Briefing", [notes(mission.briefing)])
    clocks = mission.objectives.values()
    objectives = (clock_lines(one) for one in clocks)
    yield from under("Objectives", (line for lines in objectives for line in lines))
    yield from under("Quota", [quota_text(view, mission)])
    yield from under("Pay", [f"{mission.pay} credits each, for a success" if mission.pay else ""])
    issued = (content.items[key].name for key in mission.issued if key in content.items)
    yield from under("Issued", [listed(issued)])
    moves = (content.moves[key] for key in mission.moves if key in content.moves)
    yield from under("Moves", ([(m.name, BOLD), m.in_short and f": {m.in_short}"] for m in moves))


def quota_text(view: View, mission: Mission) -> RichText:
    if not mission.quota:
        return ""
    quota = f"Bring back {mission.quota} MIASMA."
    if mission.review:
        return f"{quota} The team handed in {mission.review.miasma}."
    if is_running(view.game, mission):
        held = miasma_held(view.game)
        return [quota, (f" The team has {held}.", GOOD if held >= mission.quota else "")]
    return quota

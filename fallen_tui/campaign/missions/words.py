"""A mission in words: what the players are told, and then what only the GM's view has."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import SECRET, Article, Paragraph, clock_lines, under
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import GM, View
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import listed
from fallen_tui.play.words.fight.difficulty import verdict_word
from fallen_tui.rules.campaign import current_mission, is_running, miasma_held
from fallen_tui.rules.difficulty import gauge
from fallen_tui.rules.fitting import as_shown
from fallen_tui.rules.review import result_of
from fallen_tui.text.notes import notes
from fallen_tui.text.spans import BOLD, GOOD, MUTED, RichText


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


def _lines(view: View, mission: Mission) -> Iterator[Paragraph]:
    if not mission.number:
        yield Paragraph("", ("The players cannot see this mission until it begins.", MUTED))
    if review := mission.review:
        paid = f"The pay was {review.pay} credits each, and more for rank. {review.remarks}".strip()
        yield Paragraph("Review", [(f"{standing(view, mission)}. ", BOLD), paid])
    if view.seat == GM and not mission.briefing and not mission.review:
        yield Paragraph("Briefing", ("None yet. Write what the Commander tells the team.", MUTED))
    content, game = view.content, view.game
    yield from under("Briefing", [notes(mission.briefing)])
    clocks = mission.objectives.values()
    objectives = (clock_lines(one, SECRET if one.hidden else "") for one in clocks)
    yield from under("Objectives", (line for lines in objectives for line in lines))
    yield from under("Quota", [_quota(view, mission)])
    yield from under("Pay", [f"{mission.pay} credits each, for a success" if mission.pay else ""])
    issued = (content.items[key].name for key in mission.issued if key in content.items)
    yield from under("Issued", [listed(issued)])
    moves = (content.moves[key] for key in mission.moves if key in content.moves)
    yield from under("Moves", ([(m.name, BOLD), m.summary and f": {m.summary}"] for m in moves))
    fronts, people = content.fronts | game.fronts, content.npcs | game.npcs
    fights = filter(None, (encounter_of(view, key) for key in mission.encounters))
    tables = (one.name for key, one in content.tables.items() if key in mission.tables)
    private = [
        *under("How it plays", [mission.summary]),
        *under("Front", [fronts[mission.front].name if mission.front in fronts else ""]),
        *under("Cast", [", ".join(people[key].name for key in mission.cast if key in people)]),
        *under("Encounters", (_fight(view, one) for one in fights)),
        *under("Tables", [", ".join(tables)]),
        *under("Notes", [notes(mission.notes)]),
    ]
    if private:
        yield Paragraph("", ("Only you see the rest.", MUTED))
    yield from private


def _quota(view: View, mission: Mission) -> RichText:
    if not mission.quota:
        return ""
    quota = f"Bring back {mission.quota} MIASMA."
    if mission.review:
        return f"{quota} The team handed in {mission.review.miasma}."
    if is_running(view.game, mission):
        held = miasma_held(view.game)
        return [quota, (f" The team has {held}.", GOOD if held >= mission.quota else "")]
    return quota


def _fight(view: View, encounter: Encounter) -> RichText:
    found = None if encounter.ended else gauge(view, encounter)
    note = verdict_word(found.verdict) if found else ("ended" if encounter.ended else "", MUTED)
    return [encounter.name, "  ", note]

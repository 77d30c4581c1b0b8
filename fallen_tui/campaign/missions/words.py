"""A mission in words: what the players are told, and then what only the GM's view has."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import SECRET, Article, Paragraph, clock_lines, under
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import GM, View
from fallen_tui.model.mission import Mission, MissionPlaybook
from fallen_tui.model.text import listed
from fallen_tui.play.words.fight.difficulty import verdict_word
from fallen_tui.rules.campaign import is_running, miasma_held
from fallen_tui.rules.difficulty import gauge
from fallen_tui.rules.review import result_of
from fallen_tui.text.spans import BOLD, GOOD, MUTED, RichText


def encounter_of(view: View, key: str) -> Encounter | None:
    return view.game.encounters.get(key) or view.content.encounters.get(key)


def standing(view: View, mission: Mission) -> str:
    if mission.review:
        return result_of(mission.review, view.content).name
    if not is_running(view.game, mission):
        return "no Review" if mission.number else "prepared"
    return f"MIASMA {miasma_held(view.game)}/{mission.quota}" if mission.quota else "under way"


def mission_title(mission: Mission) -> str:
    number = f"Mission {mission.number}"
    return (
        f"{number}: {mission.name}" if mission.number and mission.name != number else mission.name
    )


def campaign_title(view: View) -> str:
    campaign = view.game.campaign
    now = [one for one in view.game.missions.values() if one.number == campaign.mission]
    mission = mission_title(now[0]) if now else f"Mission {campaign.mission}"
    return f"{mission} · Session {campaign.session}"


def mission_article(view: View, mission: Mission) -> Article:
    return Article(mission_title(mission), [*_state(view, mission), *playbook_lines(view, mission)])


def _state(view: View, mission: Mission) -> Iterator[Paragraph]:
    if not mission.number:
        yield Paragraph("", ("The players cannot see this mission until it begins.", MUTED))
    if review := mission.review:
        paid = f"The pay was {review.pay} credits each, and more for rank. {review.remarks}".strip()
        yield Paragraph("Review", [(f"{standing(view, mission)}. ", BOLD), paid])
    if view.seat == GM and not mission.briefing and not mission.review:
        yield Paragraph("Briefing", ("None yet. Write what the Commander tells the team.", MUTED))


def playbook_lines(view: View, book: MissionPlaybook) -> Iterator[Paragraph]:
    content, game = view.content, view.game
    yield from under("Briefing", [book.briefing])
    objectives = (
        clock_lines(one, SECRET if one.hidden else "") for one in book.objectives.values()
    )
    yield from under("Objectives", (line for lines in objectives for line in lines))
    yield from under("Quota", [_quota(view, book)])
    yield from under("Pay", [f"{book.pay} credits each, for a success" if book.pay else ""])
    issued = (content.items[key].name for key in book.issued if key in content.items)
    yield from under("Issued", [listed(issued)])
    moves = (content.moves[key] for key in book.moves if key in content.moves)
    yield from under("Moves", ([(m.name, BOLD), m.summary and f": {m.summary}"] for m in moves))
    fronts, people = content.fronts | game.fronts, content.npcs | game.npcs
    fights = filter(None, (encounter_of(view, key) for key in book.encounters))
    private = [
        *under("How it plays", [book.summary]),
        *under("Front", [fronts[book.front].name if book.front in fronts else ""]),
        *under("Cast", [", ".join(people[key].name for key in book.cast if key in people)]),
        *under("Encounters", (_fight(view, one) for one in fights)),
        *under(
            "Tables", [", ".join(t.name for k, t in content.tables.items() if k in book.tables)]
        ),
        *under("Notes", [book.notes]),
    ]
    if private:
        yield Paragraph("", ("Only you see the rest.", MUTED))
    yield from private


def _quota(view: View, book: MissionPlaybook) -> RichText:
    if not book.quota:
        return ""
    quota = f"Bring back {book.quota} MIASMA."
    if isinstance(book, Mission) and book.review:
        return f"{quota} The team handed in {book.review.miasma}."
    if isinstance(book, Mission) and is_running(view.game, book):
        held = miasma_held(view.game)
        return [quota, (f" The team has {held}.", GOOD if held >= book.quota else "")]
    return quota


def _fight(view: View, encounter: Encounter) -> RichText:
    found = None if encounter.ended else gauge(view, encounter)
    return [
        encounter.name,
        "  ",
        verdict_word(found.verdict) if found else ("ended" if encounter.ended else "", MUTED),
    ]

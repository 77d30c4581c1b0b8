"""The table's encounters and the current mission's, with how hard each looks."""

from collections import Counter
from collections.abc import Iterator

from fallen_tui.campaign.chapter import NEW, Article, Chapter, Paragraph, new_topic, under
from fallen_tui.campaign.missions.words import encounter_of
from fallen_tui.engine.steps import Flow
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, View
from fallen_tui.play.content_lists import status
from fallen_tui.play.flows.fight.encounters import choose_encounter, encounter_actions
from fallen_tui.play.words.fight.difficulty import difficulty_words, intent_words
from fallen_tui.play.words.fight.foes import creature_text
from fallen_tui.rules.battlefield import field_names
from fallen_tui.rules.campaign import current_mission
from fallen_tui.text.spans import BOLD, MUTED, Entry

_WHAT_AN_ENCOUNTER_IS = (
    "An encounter is one fight: a battlefield and its foes. Pick a ready-made one or make your "
    "own, and work on it unseen until the team gets there."
)


def _topics(view: View) -> Iterator[Entry]:
    if view.seat != GM:
        return
    mission = current_mission(view.game)
    keys = dict.fromkeys([*(mission.encounters if mission else ()), *view.game.encounters])
    fights = filter(None, map((view.content.encounters | view.game.encounters).get, keys))
    for one in sorted(fights, key=lambda one: (one.id != view.game.campaign.encounter, one.ended)):
        yield Entry(one.id, one.name, status(one, view))
    yield new_topic("New encounter…")


def _article(view: View, key: str) -> Article:
    if (one := encounter_of(view, key)) is None:
        return Article("A new encounter", [Paragraph("", _WHAT_AN_ENCOUNTER_IS)])
    counts = Counter((foe.kind, _foe_text(foe)) for foe in one.foes.values())
    foes = (
        [(kind + (f" ×{count}" if count > 1 else ""), BOLD), (f"  {text}", MUTED)]
        for (kind, text), count in counts.items()
    )
    missions = (m.name for m in view.game.missions.values() if key in m.encounters)
    lines = [
        *under(
            "How hard", [] if one.ended else [difficulty_words(view, one), intent_words(view, one)]
        ),
        Paragraph("Battlefield", field_names(view).get(one.field, one.field)),
        *under("Foes", foes),
        *under("Mission", [", ".join(missions)]),
        *under("Notes", [one.notes]),
    ]
    return Article(one.name, lines)


def _foe_text(foe: Foe) -> str:
    form = foe.tuning.form.capitalize() if foe.tuning else ""
    return " · ".join(filter(None, [form, creature_text(foe)]))


def _actions(view: View, key: str) -> Flow:
    return choose_encounter(view) if key == NEW else encounter_actions(view, key)


ENCOUNTERS = Chapter("encounters", "Encounters", _topics, _article, _actions)

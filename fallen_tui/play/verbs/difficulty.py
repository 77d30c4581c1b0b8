"""Asking how hard an encounter is, and tuning it."""

import copy
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Kind, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.encounter import Encounter
from fallen_tui.play.content_lists import all_encounters
from fallen_tui.play.context import Play
from fallen_tui.play.words.fight.difficulty import difficulty_words, need_gauge
from fallen_tui.play.words.fight.tuning import cautions, changes, out_of_reach
from fallen_tui.rules.difficulty import Scales, Verdict
from fallen_tui.rules.fitting import as_shown
from fallen_tui.rules.tuning import tuned, untuned
from fallen_tui.text.spans import plain

_AIMS = [
    *(Candidate(one, one.label, one) for one in Verdict),
    Candidate("as-written", "As written", None),
]
AnEncounter = Annotated[Encounter, one_of("ENCOUNTER", "encounter", all_encounters)]
Aim = Annotated[Verdict | None, Kind("VERDICT", "difficulty", options=lambda *_: _AIMS)]


@verb("gauge depot", Access.GM, asks=True)
def gauge(play: Play, encounter: AnEncounter) -> None:
    """Say how hard an encounter looks for those who are present."""
    shown = as_shown(play, encounter)
    found = need_gauge(play, shown)
    play.facts |= {"verdict": found.verdict.value}
    play.say(f"{shown.name} is {plain(difficulty_words(play, shown))}", public="")


@verb("tune depot fair", Access.GM, sets=True)
def tune(play: Play, encounter: AnEncounter, verdict: Aim) -> None:
    """Make an encounter easy, fair, hard or deadly for those present, or put it back as-written."""
    before = as_shown(play, encounter)
    if verdict:
        need_gauge(play, before)
    after = tuned(play, before, verdict, Scales(play)) if verdict else untuned(play, before)
    # A ready-made encounter is shared by every table, so the table is given a copy.
    after = play.game.encounters[after.id] = copy.deepcopy(after)
    after.settled, after.fitted = True, ""
    news = changes(play, before, after)
    if verdict is None:
        headline = "is back as it was written" if news else "has no tuning that can be taken off"
    else:
        reached = need_gauge(play, after).verdict
        play.facts["verdict"] = reached.value
        headline = f"{'is now' if news else 'stays'} {reached.label} for this team"
        if reached is not verdict:
            play.warn(out_of_reach(play, after, verdict, reached))
    play.say(" ".join([f"{after.name} {headline}.", *news]), public="")
    play.warn(*cautions(play, before, after))

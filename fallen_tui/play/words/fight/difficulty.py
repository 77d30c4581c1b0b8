"""How hard an encounter looks, for the GM alone."""

from collections.abc import Iterator

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.text import listed
from fallen_tui.rules import track
from fallen_tui.rules.difficulty import Gauge, Verdict, fighting, gauge
from fallen_tui.rules.fitting import follows_the_team
from fallen_tui.text.spans import BAD, BOLD, GOOD, MUTED, WARY, RichText, spaced

NO_FOES = "It has no foes to fight."
NO_TEAM = "Nobody in the team can fight, so there is no telling how hard it is."
_MOST_NAMED = 3
_MEANING = {
    Verdict.TRIVIAL: (MUTED, "a scratch at most"),
    Verdict.EASY: (GOOD, "a few light wounds"),
    Verdict.FAIR: (GOOD, "real wounds, and someone may fall"),
    Verdict.HARD: (WARY, "someone will probably fall"),
    Verdict.DEADLY: (BAD, "the whole team may fall"),
}


def verdict_word(verdict: Verdict) -> RichText:
    return verdict.label, f"{BOLD} {_MEANING[verdict][0]}"


def difficulty_words(view: Scene, encounter: Encounter) -> RichText:
    if view.seat != GM:
        return ""
    if not fighting(encounter, view.content):
        return NO_FOES, MUTED
    if (found := gauge(view, encounter)) is None:
        return NO_TEAM, MUTED
    verdict = [verdict_word(found.verdict), f" for this team: {_MEANING[found.verdict][1]}."]
    return spaced([verdict, _reason(found), *((note, WARY) for note in _notes(found))], " ")


def need_gauge(scene: Scene, encounter: Encounter) -> Gauge:
    if found := gauge(scene, encounter):
        return found
    raise Refusal(NO_TEAM if fighting(encounter, scene.content) else NO_FOES)


def intent_words(scene: Scene, encounter: Encounter) -> RichText:
    if not encounter.intended or encounter.settled:
        return ""
    meant = f"It is meant to be {Verdict(encounter.intended).label}"
    if not follows_the_team(scene, encounter):
        return f"{meant}.", MUTED
    until = "until you begin it, tune it or change its foes"
    return f"{meant} for a rested team, and is fitted to those present {until}.", MUTED


def _reason(found: Gauge) -> str:
    rolls = round(sum(one.rounds for one in found.matchups))
    length = f"about {rolls} rolls each" if rolls > 1 else "about one roll each"
    length = "many rolls" if rolls > 20 else length
    cost = f"some {min(9, max(1, round(found.toll * 10)))}0% of their unmarked boxes"
    cost = "hardly any of their boxes" if found.verdict is Verdict.TRIVIAL else cost
    reason = f"A straight fight should take {length} and cost {cost}"
    shares: dict[str, float] = {}
    for one, share in zip(found.matchups, found.threats, strict=True):
        shares[one.foe.kind] = shares.get(one.foe.kind, 0) + share
    if len(shares) == 1 or found.verdict is Verdict.TRIVIAL:
        return f"{reason}."
    return f"{reason}. The worst threat is {max(shares, key=shares.__getitem__)}."


def some(every: list[str], joint: str = "and") -> str:
    names = list(dict.fromkeys(every))
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listed(names, joint)


def out_of_reach(found: Gauge | None) -> str:
    """Name the foes that the team can fight in safety, which is why any number is Trivial."""
    matchups = found.matchups if found else ()
    kinds = [one.foe.kind for one in matchups if not any(its.in_reach for its in one.exposures)]
    return f"{some(kinds)} cannot Shift anyone into reach." if kinds else ""


def _notes(found: Gauge) -> Iterator[str]:
    if slowed := [who.name for who in found.team if track.penalty(who.track)]:
        yield f"Wounds already slow {some(slowed)}."
    if proof := [one.foe.kind for one in found.matchups if one.proof]:
        yield f"Nobody can hurt {some(proof, 'or')} with a plain hit."
    sparing: dict[str, list[str]] = {}
    for one in found.matchups:
        if unhurt := found.unhurt_by(one):
            everyone = len(unhurt) == len(found.team) > 1
            whom = "anyone" if everyone else listed((who.name for who in unhurt), "or")
            sparing.setdefault(whom, []).append(one.foe.kind)
    for whom, kinds in sparing.items():
        yield f"{some(kinds)} cannot hurt {whom}."
    if stuck := out_of_reach(found):
        yield stuck
    if crowds := [one.foe.kind for one in found.matchups if one.foe.breakable]:
        yield f"It is easier if they blast or break up {some(crowds)}."

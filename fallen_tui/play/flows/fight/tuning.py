"""Tuning an encounter: one question, whose every answer shows what it would change."""

from fallen_tui.engine.asking import menu, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import View
from fallen_tui.play.flows.fight.menus import need_encounter
from fallen_tui.play.words.fight.difficulty import intent_words, need_gauge, some, verdict_word
from fallen_tui.play.words.fight.tuning import cautions, changes, out_of_reach
from fallen_tui.rules.difficulty import Scales, Verdict
from fallen_tui.rules.tuning import tuned, untuned
from fallen_tui.text.spans import BOLD, MUTED, WARY, RichText, spaced

_OFFERED = (Verdict.EASY, Verdict.FAIR, Verdict.HARD, Verdict.DEADLY)


def tune_shown(view: View) -> Flow:
    return tune(view, need_encounter(view))


def tune(view: View, encounter: Encounter) -> Flow:
    now, scales = need_gauge(view, encounter), Scales(view)

    def verdict_of(one: Encounter) -> Verdict:
        return (scales.of(one) or now).verdict

    def row(
        title: RichText, after: Encounter, aim: str, warning: str = ""
    ) -> tuple[RichText, Send]:
        news = " ".join(changes(view, encounter, after)) or ("No change.", MUTED)
        warnings = ((text, WARY) for text in (warning, *cautions(view, encounter, after)) if text)
        label = [title, "  ", spaced([*warnings, news], " ")]
        return label, send("tune", encounter=encounter.id, verdict=aim)

    rows = []
    for verdict in _OFFERED:
        after = tuned(view, encounter, verdict, scales)
        reached = verdict_of(after)
        warning = "" if reached is verdict else out_of_reach(view, after, verdict, reached)
        rows.append(row(verdict_word(verdict), after, verdict, warning))
    if changes(view, encounter, written := untuned(view, encounter)):
        title = [("As written", BOLD), " (", verdict_word(verdict_of(written)), ")"]
        rows.append(row(title, written, "as-written"))
    team = some([who.name for who in now.team])
    text = spaced(
        [["It is ", verdict_word(now.verdict), f" for {team}."], intent_words(view, encounter)], " "
    )
    at = str(_OFFERED.index(now.verdict) + 1) if now.verdict in _OFFERED else ""
    return (yield from menu(f"Tune {encounter.name}", rows, text, suggested=at))

"""The Endgame on a screen, in the order that a table goes through it."""

from collections.abc import Iterable, Iterator, Mapping

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.campaign.recap.ending import balance, courses, epitaph, reckoning, vignettes
from fallen_tui.campaign.recap.loyalty_chart import chart_lines
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import GM, View
from fallen_tui.model.text import listed
from fallen_tui.rules.endgame import epilogue_questions
from fallen_tui.rules.prompts import questions
from fallen_tui.rules.roster import has_left, is_dead, serving, status
from fallen_tui.text.spans import ACCENT, BOLD, MUTED, Entry, RichText

_TALLIES = {tally.value: tally for tally in (Tally.HOPE, Tally.DESPAIR)}
_BEFORE = (
    "The Endgame closes the campaign, and sums up the future that the team's deeds have made. "
    "The GM can call it at any time. A player announces it when their Loyalty reaches 1 or 13."
)
_STEPS = (
    "1. Each player declares their Loyalty, truthfully.",
    "2. Read the Hope and the Despair aloud.",
    "3. Say together what came of the Fronts, the open stakes, the people and the dead.",
    "4. Answer the questions about the future. Let the greater of the two set the tone.",
    "5. Each player tells their character's epilogue, and speaks for their fallen.",
    "6. Save the chronicle.",
)


def _progress(view: View, when: str, given: Mapping[str, str]) -> RichText:
    asked = questions(view.content, when)
    return f"{sum(one.id in given for one in asked)} of {len(asked)}", MUTED


def endgame_topics(view: View) -> Iterator[Entry]:
    campaign, team = view.game.campaign, view.game.characters.values()
    if campaign.endgame is None:
        yield Entry("endgame", "Not yet begun")
        return
    yield Entry("endgame", "How it stands")
    asked = [who for who in team if who.declared or not has_left(who)]
    yield Entry("loyalties", "Loyalties", (f"{len(courses(view.game))} of {len(asked)}", MUTED))
    for key, tally in _TALLIES.items():
        yield Entry(key, tally.label, (str(campaign.total(tally)), MUTED))
    if matters := campaign.endgame.matters.values():
        answered = f"{sum(bool(one.answer) for one in matters)} of {len(matters)}"
        yield Entry("matters", "What came of it all", (answered, MUTED))
    yield Entry("future", "The future", _progress(view, "future", campaign.endgame.future))
    told = sum(bool(who.epilogue) for who in team)
    yield Entry("epilogues", "Epilogues", (f"{told} of {len(team)}", MUTED))


def _prompts(asked: Iterable[tuple[str, str, str | None]]) -> Iterator[Paragraph]:
    """Each has the id by which this seat can answer it, if it can, then its text and answer."""
    for key, question, answer in asked:
        yield Paragraph("", (question, BOLD), option=key)
        yield Paragraph("", answer or ("Not told yet.", MUTED))
        yield Paragraph("", "")


def _epilogues(view: View) -> Iterator[Paragraph]:
    for who in sorted(view.game.characters.values(), key=lambda one: one.id != view.seat):
        yield Paragraph("", (f"In memory of {who.name}" if is_dead(who) else who.name, ACCENT))
        if is_dead(who):
            yield Paragraph("", epitaph(view.game, who).text)
        if has_left(who) and view.seat not in (GM, who.id):
            yield Paragraph("", (f"It is told from {who.name}'s own sheet, or by the GM.", MUTED))
        asked = epilogue_questions(view.content, who)
        own = who.id == view.seat
        yield from _prompts((q.id if own else "", q.text, who.epilogue.get(q.id)) for q in asked)


def _loyalties(view: View) -> Iterator[Paragraph]:
    for course in courses(view.game):
        yield from chart_lines(course)
        yield Paragraph("", "")
    for who in view.game.characters.values():
        if who.declared is None:
            state = f"has {status(who)}, and need not" if has_left(who) else "has yet to"
            yield Paragraph("", (f"{who.name} {state} declare.", MUTED))
    if any(who.declared is None for who in serving(view.game)):
        advice = "Only its player can declare a Loyalty. Their own sheet now asks them to."
        yield Paragraph("", (advice, MUTED))


def _still_secret(view: View) -> Iterator[Paragraph]:
    names = [one.name for one in view.game.fronts.values() if one.hidden]
    if names and view.seat == GM:
        advice = "The Endgame asks about a Front once you reveal it, in the Campaign."
        yield Paragraph("Secret", (f"The players do not know of {listed(names)}. {advice}", MUTED))


def endgame_article(view: View, key: str) -> Article:
    game, endgame = view.game, view.game.campaign.endgame
    if endgame is None:
        return Article("The Endgame", [Paragraph("", _BEFORE), Paragraph("So far", balance(game))])
    if tally := _TALLIES.get(key):
        lines = [Paragraph(one.lead.rstrip(":"), one.text) for one in vignettes(game, tally)]
        none = Paragraph("", (f"No {tally.label} was recorded.", MUTED))
        return Article(tally.label, lines or [none])
    if key == "loyalties":
        return Article("Loyalties", list(_loyalties(view)))
    if key == "future":
        told = ((q.id, q.text, endgame.future.get(q.id)) for q in questions(view.content, "future"))
        return Article("The future", list(_prompts(told)))
    if key == "matters":
        outcomes = ((one.id, one.question, one.answer) for one in endgame.matters.values())
        return Article("What came of it all", list(_prompts(outcomes)))
    if key == "epilogues":
        return Article("Epilogues", list(_epilogues(view)))
    standing = under("Standing", reckoning(game))
    return Article("The Endgame", [*standing, *_still_secret(view), *under("Steps", _STEPS)])

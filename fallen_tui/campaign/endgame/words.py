"""The Endgame on a screen, in the order that a table goes through it."""

from collections.abc import Iterator, Mapping

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.campaign.recap.ending import balance, courses, reckoning, vignettes
from fallen_tui.campaign.recap.loyalty_chart import chart_lines
from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import View
from fallen_tui.rules.prompts import questions
from fallen_tui.text.spans import ACCENT, BOLD, MUTED, Entry, RichText

_TALLIES = {tally.value: tally for tally in (Tally.HOPE, Tally.DESPAIR)}
_BEFORE = (
    "The Endgame closes the campaign, and sums up the future that the team's deeds have made. "
    "The GM can call it at any time. A player announces it when their Loyalty reaches 1 or 13."
)
_STEPS = (
    "1. Each player declares their Loyalty, truthfully.",
    "2. Read the Hope and the Despair aloud.",
    "3. Answer the questions about the future together. Let the greater of the two set the tone.",
    "4. Each player tells their character's epilogue.",
    "5. Save the chronicle.",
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
    yield Entry("loyalties", "Loyalties", (f"{len(courses(view.game))} of {len(team)}", MUTED))
    for key, tally in _TALLIES.items():
        yield Entry(key, tally.label, (str(campaign.total(tally)), MUTED))
    yield Entry("future", "The future", _progress(view, "future", campaign.endgame.future))
    told = sum(bool(who.epilogue) for who in team)
    yield Entry("epilogues", "Epilogues", (f"{told} of {len(team)}", MUTED))


def _prompts(view: View, when: str, given: Mapping[str, str]) -> Iterator[Paragraph]:
    for one in questions(view.content, when):
        yield Paragraph("", (one.text, BOLD))
        yield Paragraph("", given.get(one.id) or ("Not told yet.", MUTED))
        yield Paragraph("", "")


def _epilogues(view: View) -> Iterator[Paragraph]:
    for who in sorted(view.game.characters.values(), key=lambda one: one.id != view.seat):
        yield Paragraph("", (who.name, ACCENT))
        yield from _prompts(view, "epilogue", who.epilogue)


def _loyalties(view: View) -> Iterator[Paragraph]:
    for course in courses(view.game):
        yield from chart_lines(course)
        yield Paragraph("", "")
    for who in view.game.characters.values():
        if who.declared is None:
            yield Paragraph("", (f"{who.name} has yet to declare.", MUTED))
    if any(who.declared is None for who in view.game.characters.values()):
        advice = "Only its player can declare a Loyalty. Their own sheet now asks them to."
        yield Paragraph("", (advice, MUTED))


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
        return Article("The future", list(_prompts(view, "future", endgame.future)))
    if key == "epilogues":
        return Article("Epilogues", list(_epilogues(view)))
    return Article("The Endgame", [*under("Standing", reckoning(game)), *under("Steps", _STEPS)])

"""The Endgame on a screen, in the order that a table goes through it."""

from collections.abc import Iterator, Mapping

from fallen_tui.model.campaign import Tally
from fallen_tui.model.game import View
from fallen_tui.rules.questions import questions
from fallen_tui.words.campaign.article import Article, Line, under
from fallen_tui.words.campaign.endgame import balance, courses, reckoning, vignettes
from fallen_tui.words.campaign.loyalty_chart import chart_lines
from fallen_tui.words.roles import ACCENT, BOLD, MUTED
from fallen_tui.words.spans import Entry, Piece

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


def _progress(view: View, when: str, given: Mapping[str, str]) -> Piece:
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


def _prompts(view: View, when: str, given: Mapping[str, str]) -> Iterator[Line]:
    for one in questions(view.content, when):
        yield Line("", (one.text, BOLD))
        yield Line("", given.get(one.id) or ("Not told yet.", MUTED))
        yield Line("", "")


def _epilogues(view: View) -> Iterator[Line]:
    """The reader's own comes first."""
    for who in sorted(view.game.characters.values(), key=lambda one: one.id != view.seat):
        yield Line("", (who.name, ACCENT))
        yield from _prompts(view, "epilogue", who.epilogue)


def _loyalties(view: View) -> Iterator[Line]:
    for course in courses(view.game):
        yield from chart_lines(course)
        yield Line("", "")
    for who in view.game.characters.values():
        if who.declared is None:
            yield Line("", (f"{who.name} has yet to declare.", MUTED))
    if any(who.declared is None for who in view.game.characters.values()):
        advice = "Only its player can declare a Loyalty. Their own sheet now asks them to."
        yield Line("", (advice, MUTED))


def endgame_article(view: View, key: str) -> Article:
    game, endgame = view.game, view.game.campaign.endgame
    if endgame is None:
        return Article("The Endgame", [Line("", _BEFORE), Line("So far", balance(game))])
    if tally := _TALLIES.get(key):
        lines = [Line(one.lead.rstrip(":"), one.text) for one in vignettes(game, tally)]
        none = Line("", (f"No {tally.label} was recorded.", MUTED))
        return Article(tally.label, lines or [none])
    if key == "loyalties":
        return Article("Loyalties", list(_loyalties(view)))
    if key == "future":
        return Article("The future", list(_prompts(view, "future", endgame.future)))
    if key == "epilogues":
        return Article("Epilogues", list(_epilogues(view)))
    return Article("The Endgame", [*under("Standing", reckoning(game)), *under("Steps", _STEPS)])

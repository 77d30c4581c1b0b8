"""Answering the Commander's demand for a Loyalty, and recording what is owed."""

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import form, menu, search, send
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Asking, Flow
from fallen_tui.model.character import Character
from fallen_tui.model.game import View, sitter
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import signed
from fallen_tui.play.words.sheet.loyalty import A_LIE, THE_ROLL, findings, owed_text, prospects
from fallen_tui.rules import attempt, dice
from fallen_tui.rules.profiling import HIGHEST, LOWEST, true_loyalty
from fallen_tui.text.spans import MUTED, spaced


def answer_demand(view: View) -> Flow:
    """The truth and a lie end in the very same command."""
    who = sitter(view)
    if (claim := (yield from _claim(view, who))) is None:
        return None
    modifier = attempt.total(view, attempt.Attempt(who=who, trait=Trait.CALM)).modifier
    miss = dice.percent(dice.odds(attempt.throw(view, who, modifier))[Band.MISS])
    rolling = f"Roll Calm at {signed(modifier)}, with a {miss} chance of a miss"
    ways = [
        (rolling, send("testify", record_owed, who=who.id, claim=claim)),
        ("Use real dice…", form("testify", None, record_owed, who=who.id, claim=claim)),
    ]
    outlook = f"For that claim: {prospects(claim, view.content)}."
    return (yield from menu(f"Claim a Loyalty of {claim}", ways, outlook, leave="later"))


def _claim(view: View, who: Character) -> Asking[int | None]:
    truth, title = true_loyalty(who), "The Commander demands a Loyalty"
    # A GM who stands in does not know the truth.
    ways = ([("Tell the truth", True)] if truth is not None else []) + [("Name a number…", False)]
    text = spaced([THE_ROLL, *findings(view.content), (A_LIE, MUTED)], "\n")
    if (honest := (yield from menu(title, ways, text, leave="later"))) is None:
        return None
    if honest:
        return truth
    scores = range(LOWEST, HIGHEST + 1)
    picks = [Candidate(str(n), str(n), n, prospects(n, view.content)) for n in scores]
    pick = yield from search("Which Loyalty do you claim?", picks)
    return pick.value if pick else None


def record_owed(view: View, after: Result | None = None) -> Flow:
    who = sitter(view)
    if who.private is None or not who.loyalty_owed:
        return None
    ways = [
        ("Record it, in secret", send("record-loyalty", who=who.id)),
        ("Put it aside, and change nothing", send("record-loyalty", who=who.id, waive=True)),
    ]
    news = (after.message if after else "", MUTED)
    text = spaced([news, *map(owed_text, who.loyalty_owed.values())], "\n")
    return (yield from menu("Loyalty to record", ways, text, leave="later"))

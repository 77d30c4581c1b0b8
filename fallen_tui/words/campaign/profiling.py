"""Profiling and owed Loyalty in words. None of them holds a true score."""

from collections.abc import Iterator

from fallen_tui.model.character import Character, OwedLoyalty
from fallen_tui.model.content import Content
from fallen_tui.model.game import GM, View
from fallen_tui.model.terms import Band
from fallen_tui.model.text import listed, signed
from fallen_tui.rules.profiling import DOUBT, POINTS_PER_STEP, finding, follows_from
from fallen_tui.words.campaign.article import Article, Line, under
from fallen_tui.words.campaign.review import commander_move_effects
from fallen_tui.words.phrases import BANDS

THE_ROLL = (
    "Name a Loyalty, true or not, and roll +Calm. On a 10+ the profiler writes down what you "
    f"said; on a 7-9, {DOUBT[Band.PARTIAL]} less; on a miss, {DOUBT[Band.MISS]} less."
)
A_LIE = (
    "Nobody is told whether it was true. But you become what you pretend: in secret, your Loyalty "
    f"moves towards a lie by 1 for every {POINTS_PER_STEP} between them, rounded up."
)


def _span(numbers: list[int]) -> str:
    low, high = min(numbers), max(numbers)
    unbroken = len(set(numbers)) == high - low + 1 > 2
    return f"{low} to {high}" if unbroken else listed(map(str, sorted(set(numbers))), "or")


def findings(content: Content) -> Iterator[str]:
    for move in (one for one in content.commander_moves.values() if one.findings):
        effects = commander_move_effects(move)
        yield f"A finding of {_span(move.findings)}: {move.name}{effects and f' ({effects})'}."


def prospects(claim: int, content: Content) -> str:
    """What would come of the claim, by the roll."""
    results: dict[str, list[str]] = {}
    for band, label in BANDS.items():
        if moves := follows_from(finding(claim, Band(band)), content):
            results.setdefault(listed(move.name for move in moves), []).append(label)
    told = (
        f"{what}, whatever the roll"
        if len(on) == len(BANDS)
        else f"{what} if you roll {listed(on, 'or')}"
        for what, on in results.items()
    )
    return "; ".join(told) or "nothing comes of it"


def awaiting_profile(view: View) -> list[Character]:
    return [who for who in view.game.characters.values() if who.profiled]


def profiling_article(view: View) -> Article:
    names = ("you" if who.id == view.seat else who.name for who in awaiting_profile(view))
    lines = [
        Line("", f"The Commander has demanded a Loyalty of {listed(names) or 'nobody'}."),
        Line("The roll", THE_ROLL),
        *under("Findings", findings(view.content)),
        Line("A lie", A_LIE),
    ]
    return Article("Profiling", lines)


def owing(view: View) -> list[Character]:
    """A player is shown only their own."""
    team = view.game.characters.values()
    return [who for who in team if who.loyalty_owed and view.seat in (GM, who.id)]


def owed_text(owed: OwedLoyalty) -> str:
    if owed.claimed is None:
        change = signed(owed.change)
    else:
        change = f"towards {owed.claimed}, unless that was the truth"
    return f"{owed.why}: {change}" if owed.why else change


def owed_article(view: View) -> Article:
    lines = [Line("", "A Loyalty is its player's secret, so only they can record a change to it.")]
    for who in owing(view):
        lines += under(who.name, map(owed_text, who.loyalty_owed.values()))
    return Article("Loyalty to record", lines)

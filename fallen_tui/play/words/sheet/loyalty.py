"""Profiling and owed Loyalty in words. None of them holds a true score."""

from collections.abc import Iterator

from fallen_tui.model.character import OwedLoyalty
from fallen_tui.model.content import Content
from fallen_tui.model.mission import CommanderMove
from fallen_tui.model.terms import Band
from fallen_tui.model.text import listed, signed
from fallen_tui.play.words.phrases import BANDS
from fallen_tui.rules.profiling import DOUBT, POINTS_PER_STEP, finding, follows_from


def commander_move_effects(move: CommanderMove) -> str:
    effect = move.effect
    ranks = f"{signed(move.ranks)} rank" if move.ranks > -7 else "back to Soldat"
    amounts = {"credits": effect.credits, "XP": effect.xp, "Loyalty": effect.loyalty}
    each = " each" if move.team else ""
    parts = [
        f"rating {signed(move.rating)}" if move.rating else "",
        ranks if move.ranks else "",
        "an award" if move.award else "",
        "awards lost" if move.strips_awards else "",
        "demands a Loyalty" if move.profile else "",
        *(f"{signed(amount)} {label}{each}" for label, amount in amounts.items() if amount),
        "the player chooses" if effect.choices else "",
    ]
    return ", ".join(filter(None, parts))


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


def owed_text(owed: OwedLoyalty) -> str:
    if owed.claimed is None:
        change = signed(owed.change)
    else:
        change = f"towards {owed.claimed}, unless that was the truth"
    return f"{owed.why}: {change}" if owed.why else change

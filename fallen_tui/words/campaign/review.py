"""The Review in words: what was asked, and what each result is worth."""

from fallen_tui.model.mission import Mission, Review, ReviewResult
from fallen_tui.model.text import counted, signed


def worth(review: Review, result: ReviewResult) -> str:
    """Such as `100 credits, 1 XP, rating +1, 1 promotion`."""
    parts = [
        counted(review.pay, "credit") if review.pay else "no pay",
        f"{review.xp} XP" if review.xp else "",
        f"rating {signed(review.rating)}" if review.rating else "",
        counted(result.promotions, "promotion") if result.promotions else "",
    ]
    return ", ".join(filter(None, parts))


def handed_in(mission: Mission, amount: int) -> str:
    """Empty where none was asked for and none given."""
    if not mission.quota:
        return f"{amount} MIASMA" if amount else ""
    if amount < mission.quota:
        return f"{amount or 'no'} MIASMA, {mission.quota - amount} short of the quota"
    over = amount - mission.quota
    return f"{amount} MIASMA, " + (f"{over} over the quota" if over else "which meets the quota")

"""The title, and the status line: what waits on the player, and what bears on their rolls."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.rules import attempt, load
from fallen_tui.rules.damage import armour
from fallen_tui.words.roles import BAD
from fallen_tui.words.spans import Piece, figure


def title_name(who: Character) -> str:
    return who.name.upper() + (who.nickname and f' "{who.nickname}"')


def title_figures(who: Character, *, unmasked: bool) -> list[Piece]:
    loyalty = who.private.loyalty if who.private and unmasked else "··"
    return [figure("XP", who.xp), figure("Rift", who.rift), figure("Loyalty", loyalty)]


def unanswered(who: Character) -> list[str]:
    return ["The Stack"] * bool(who.cast) + [prompt.text for prompt in who.pending()]


def silent_penalties(view: View, who: Character) -> list[Piece]:
    """Those that no tag or modifier announces."""
    found: dict[str, None] = {}
    disabled = {mark.kind for mark in who.track.lasting().values()}
    # Only a Disability differs from one trait to the next.
    for trait in [trait for trait in Trait if trait in disabled] or [Trait.ALERT]:
        for term in attempt.terms(view, attempt.Attempt(who=who, trait=trait)):
            if term.key == "disability":
                found[f"{term.value} {trait.label} Disability"] = None
            elif term.key in ("wounds", "load"):
                found[str(term)] = None
    return [(text, BAD) for text in found]


def supply_figures(who: Character) -> list[Piece]:
    carried = f"{load.load(who):g}/{load.capacity(who)}"
    return [
        figure("Armour", armour(who)),
        figure("Ammo", who.ammo, "" if who.ammo else BAD),
        figure("Res", who.resources),
        figure("Load", carried, BAD if load.overloaded(who) else ""),
    ]

"""The title, and the status line: what waits on the player, and what bears on their rolls."""

from textual.content import Content

from fallen_tui.drawing.cells import clip
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.rules import attempt, load
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import armour
from fallen_tui.ui.sheet.conditions import condition_rows
from fallen_tui.ui.sheet.panel import sitter
from fallen_tui.ui.text import ink, joined, packed
from fallen_tui.words.roles import BAD, MUTED, PICKED, STRONG

LINKS = {r"^.*?\S(?=  |$)": "status", r"Armour \d+  Ammo.*": "page('gear')"}
_GAP = "  "


def title(view: View, width: int, *, unmasked: bool) -> tuple[Content, Content]:
    """The figures give way, from the left."""
    who = sitter(view)
    name = clip(who.name.upper() + (who.nickname and f' "{who.nickname}"'), 26)
    job = f"{view.content.playbook_name(who.playbook)} · {who.rank.label}"
    left = joined([(name, STRONG), job])
    loyalty = who.private.loyalty if who.private and unmasked else "··"
    figures = {"XP": who.xp, "Rift": who.rift, "Loyalty": loyalty}
    numbers = [ink((f"{label} ", MUTED), str(value)) for label, value in figures.items()]
    fight = view.encounter.name if view.encounter and width >= 98 else ""
    where = joined([clip(fight, 30), (battlefield(view).place_name(who.id), "bold")], " · ")
    while numbers and joined([*numbers, where]).cell_length > width - left.cell_length - 6:
        numbers.pop(0)
    return left, joined([*numbers, where])


def yet_to_meet(view: View, who: Character) -> bool:
    """Whether the team steps are due. A fight is no time to say so."""
    begun = who.hx or who.hx_reasons or who.cards or who.trust
    return not begun and view.encounter is None and len(view.game.characters) > 1


def waiting(who: Character, room: int) -> Content:
    texts = ["The Stack"] * bool(who.cast) + [prompt.text for prompt in who.pending()]
    if not texts:
        return ink()
    more = f" +{len(texts) - 1}" if len(texts) > 1 else ""
    return ink((f" a: {clip(texts[0], room)}{more} ", PICKED))


def _limits(view: View, who: Character) -> list[Content]:
    """Penalties that no tag or modifier announces."""
    found: dict[str, None] = {}
    disabled = {mark.kind for mark in who.track.lasting().values()}
    # Only a Disability differs from one trait to the next.
    for trait in [trait for trait in Trait if trait in disabled] or [Trait.ALERT]:
        for term in attempt.terms(view, attempt.Attempt(who=who, trait=trait)):
            if term.key == "disability":
                found[f"{term.value} {trait.label} Disability"] = None
            elif term.key in ("wounds", "load"):
                found[str(term)] = None
    return [ink((text, BAD)) for text in found]


def _supplies(who: Character) -> Content:
    carried = f"{load.load(who):g}/{load.capacity(who)}"
    figures = {"Armour": armour(who), "Ammo": who.ammo, "Res": who.resources, "Load": carried}
    styles = {"Ammo": "" if who.ammo else BAD, "Load": BAD if load.overloaded(who) else ""}
    return joined([ink((f"{k} ", MUTED), (str(v), styles.get(k, ""))) for k, v in figures.items()])


def status(view: View, who: Character, width: int) -> tuple[Content, Content]:
    """Explanations give way first, then the supplies. A cut is always marked."""
    limits, supplies = _limits(view, who), _supplies(who)
    conditions = [row.content for row in condition_rows(view, who)]
    spare = width - joined([waiting(who, 1), *limits, *conditions, supplies]).cell_length
    meet = ink(("p n", STRONG), " meet the team") if yet_to_meet(view, who) else ""
    first = [waiting(who, max(spare, width // 3)) or meet, *limits]
    whole = joined([*first, *conditions])
    if whole.cell_length + len(_GAP) + supplies.cell_length <= width:
        return whole, supplies
    brief = [condition.split(" (")[0] for condition in conditions]
    line = packed([*first, *brief], width, gap=_GAP)[0]
    fits = line.cell_length + len(_GAP) + supplies.cell_length <= width
    return (line, supplies) if fits else (whole if whole.cell_length <= width else line, ink())

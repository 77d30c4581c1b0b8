"""The title, and the status line: what waits on the player, and what bears on their rolls."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.terms import Trait
from fallen_tui.rules import attempt, load
from fallen_tui.rules.campaign import in_overtime, session_numbered
from fallen_tui.rules.damage import armour
from fallen_tui.rules.hx import XP_PER_ADVANCE, yet_to_meet
from fallen_tui.rules.miasma import harvest_is_due
from fallen_tui.rules.prompts import only_a_roll, yet_to_declare
from fallen_tui.rules.review import has_downtime_to_use
from fallen_tui.rules.roster import has_left, successor
from fallen_tui.text.spans import BAD, RichText, figure


def title_name(who: Character) -> str:
    return who.name.upper() + (who.nickname and f' "{who.nickname}"')


def title_figures(who: Character, *, unmasked: bool) -> list[RichText]:
    known = who.declared.score if who.declared else "hidden"
    loyalty = who.private.loyalty if who.private and unmasked else known
    return [figure("XP", who.xp), figure("Rift", who.rift), figure("Loyalty", loyalty)]


def waiting(view: View, who: Character) -> list[tuple[str, str]]:
    """Return all that waits for the character, most pressing first: its kind, and what to do.

    Where there can be several of a kind, a colon and an id follow it.
    """
    if has_left(who):
        return [("place", _after_leaving(view, who))]
    found = [("place", "say that you are back at the table")] if who.absent else []
    found += [("answer", "keep your roll, or go to the Stack")] if who.cast else []
    found += [(f"answer:{prompt.id}", asked(view, prompt)) for prompt in who.pending()]
    if any(tag.due for tag in who.tags):
        found.append(("act", "take the next Move, as you are Reckless"))
    if who.tag("reload") and who.ammo:
        found.append(("reload", "reload, for 1 Ammo"))
    if in_overtime(view):
        found.append(("session", f"begin session {view.game.campaign.session + 1}"))
    if who.missed and not who.absent:
        found.append(("missed", "hear what you missed"))
    if not (who.missed or who.absent) and _yet_to_hear(view, who):
        found.append(("last-time", "read what happened last time"))
    if harvest_is_due(view) and not attempt.unable(view, who):
        found.append(("harvest", "harvest the MIASMA"))
    found += [("testify", "answer the Commander's demand for a Loyalty")] if who.profiled else []
    if who.loyalty_owed and who.private:
        found.append(("owed", "record a change of Loyalty"))
    if yet_to_declare(view.game, who):
        found.append(("declare", "declare your Loyalty, for the Endgame"))
    if who.questions_due:
        found.append(("debrief", "answer the session's closing questions"))
    found += [("downtime", "use your Downtime")] if has_downtime_to_use(view, who) else []
    found += [("meet", "meet the team")] if yet_to_meet(view, who) else []
    if who.xp >= XP_PER_ADVANCE and not (view.encounter or has_left(who)):
        found.append(("advance", f"take an advance, with your {who.xp} XP"))
    return found


def _after_leaving(view: View, who: Character) -> str:
    if heir := successor(view.game, who):
        return f"go on as {heir.name}"
    if who.retired:
        return "make a new character, or come out of retirement"
    return "make a new character" if who.mourned else "say farewell, and make a new character"


def _yet_to_hear(view: View, who: Character) -> bool:
    """Last time waits from a session's start, until the player has read it or has rolled."""
    number = view.game.campaign.session
    for line in (one for one in reversed(view.log) if not one.undone):
        own = line.seat == who.id and (line.roll or line.verb in ("caught-up", "session"))
        if own or line.session != number:
            return False
        if line.verb == "session":
            before = session_numbered(view.game, number - 1)
            return before is not None and bool(before.memories or before.left_open)
    return False


def asked(view: View, prompt: Prompt, *, brief: bool = False) -> str:
    rolls = [only_a_roll(choice, view.content) for choice in prompt.choices]
    if len(rolls) != 1 or rolls[0] is None:
        return "make a choice" if brief else f"choose · {prompt.text}"
    name = rolls[0].label if isinstance(rolls[0], Trait) else rolls[0].name
    if brief:
        return f"roll {name}"
    return prompt.text if name in prompt.text else f"roll {name} · {prompt.text}"


def silent_penalties(view: View, who: Character) -> list[RichText]:
    """Return the penalties that no tag or modifier announces."""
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


def supply_figures(who: Character) -> list[RichText]:
    carried = f"{load.load(who):g}/{load.capacity(who)}"
    return [
        figure("Armour", armour(who)),
        figure("Ammo", who.ammo, "" if who.ammo else BAD),
        figure("Resources", who.resources),
        figure("Load", carried, BAD if load.overloaded(who) else ""),
    ]

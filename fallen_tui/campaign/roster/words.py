"""A Cleaner in the making, and a Cleaner's place on the team, in words."""

from collections.abc import Iterator

from fallen_tui.engine.arguments import Candidate
from fallen_tui.model.character import COUNTERS, LOOKS, Character
from fallen_tui.model.game import Game, View
from fallen_tui.model.move import Move, Outcome
from fallen_tui.model.text import counted, listed
from fallen_tui.rules import creation
from fallen_tui.rules.creation import Recruit
from fallen_tui.rules.references import ties_of
from fallen_tui.rules.review import is_lent
from fallen_tui.rules.roster import is_dead
from fallen_tui.text.spans import BAD, GOOD, MUTED, STRONG, WARY, Entry, RichText, figure

STATES = {
    "active": "On the team, and at the table.",
    "absent": "Away, and so left out of fights, loans and pay until they are back.",
    "fallen": "Fallen, and remembered in the Campaign's memorial.",
    "retired": "Retired. The sheet is kept as it was, and nothing on it can be changed.",
}
_RESULTS = {"success": "10 or more", "partial": "7 to 9", "miss": "6 or less"}


def still_to_place(recruit: Recruit) -> list[RichText]:
    left = {
        "Trait points left": creation.points_left(recruit.traits),
        "Moves left": creation.PICKS - len(recruit.moves),
    }
    return [figure(label, n, BAD if n < 0 else WARY if n else GOOD) for label, n in left.items()]


def looks_text(who: Character) -> str:
    return ", ".join(filter(None, (getattr(who.looks, look) for look in LOOKS)))


def outfit_rows(view: View, who: Character) -> list[Entry]:
    moves = ", ".join(map(view.content.move_name, who.moves)) or "none yet"
    return [
        Entry("", ("Moves", MUTED), moves),
        Entry("", ("Kit", MUTED), ", ".join(item.name for item in who.gear.values())),
        Entry("", "", f"Ammo {who.ammo}, Resources {who.resources}"),
    ]


def outcomes(move: Move, key: str) -> list[Entry]:
    """List each result of the roll, and what Hold buys, with its choices as its value."""
    results = [(label, getattr(move, band)) for band, label in _RESULTS.items() if move.trait]
    results += [("For 1 Hold", Outcome(choices=move.spend))] if move.spend else []
    return [
        Entry(key, (f"{label}:", STRONG), one.text, [choice.text for choice in one.choices])
        for label, one in results
        if one.text or one.choices
    ]


def what_would_go(game: Game, who: Character) -> list[str]:
    """Return what goes with the sheet, in a game as it is told. Nothing private is counted."""
    tied = [one.name for one in game.characters.values() if who.id in ties_of(one)]
    memories = (one for session in game.sessions.values() for one in session.memories.values())
    lines = sum(one.moved == who.id and not one.hidden for one in memories)
    gear = sum(not is_lent(item) for item in who.gear.values())
    earned = _amounts(
        (len(who.advances), "advance", "advances"),
        (len(who.mutations), "mutation", "mutations"),
        (len(who.awards), "award", "awards"),
        (who.xp, "XP", "XP"),
        (who.credits, "credit", "credits"),
        (gear, "piece of gear", "pieces of gear"),
    )
    told = _amounts(
        (len(who.journal), "journal entry", "journal entries"),
        (lines, "line on their coming or going", "lines on their comings and goings"),
    )
    fight = game.encounters.get(game.campaign.encounter)
    parts = [
        earned,
        "their notes" if who.notes else "",
        told and f"{told} in the recaps",
        "their epilogue" if who.epilogue else "",
        "their place in the memorial" if is_dead(who) else "",
        f"their place in the fight at {fight.name}" if fight and who.id in fight.positions else "",
        f"the Hx and Trust that {listed(tied)} had with them" if tied else "",
    ]
    return list(filter(None, parts))


def _amounts(*counts: tuple[int, str, str]) -> str:
    return listed(counted(*one) for one in counts if one[0])


def belongings(who: Character) -> Iterator[Candidate]:
    """What the mission has lent goes back to the City."""
    yield from (Candidate(k, x.name, x) for k, x in who.gear.items() if not is_lent(x))
    for key, counter in COUNTERS.items():
        if counter.supply and (amount := getattr(who, key)):
            name = counted(amount, counter.one or counter.label, counter.label)
            yield Candidate(f"all-{key}", name, key, aliases=(counter.label,))

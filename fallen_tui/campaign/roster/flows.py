"""Who is on the team: going away, coming back, retiring, and what was missed meanwhile."""

from collections.abc import Iterator

from fallen_tui.campaign.recap.words import last_time, session_name, session_recap
from fallen_tui.campaign.roster.farewell import farewell, next_in_the_seat
from fallen_tui.campaign.roster.words import STATES, what_would_go
from fallen_tui.engine.asking import Branch, branch, later, menu, read, send
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.character import Character
from fallen_tui.model.game import GM, HOME, View, sitter
from fallen_tui.model.text import listed
from fallen_tui.play.flows.following import about
from fallen_tui.rules import roster
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.review import on_a_mission, unpaid_missions
from fallen_tui.text.spans import BOLD, MUTED, RichText, spaced

_IN_BRIEF = 9  # lines
_RETIRING = (
    "They leave the team, and their playbook is free for someone else. The sheet is kept as it "
    "is, with their journal and an epilogue to come. They can be brought back."
)


def _retire(view: View, who: Character) -> Flow:
    def replace(after: View, _: object) -> Flow:
        return about(for_character, who)(after)

    retire = send("retire", replace if view.seat == who.id else None, who=who.id)
    return menu(f"Retire {who.name}?", [("Not now", None), ("Retire them", retire)], _RETIRING)


def delete(view: View, who: Character, undo: str = "Undo") -> Flow:
    """`undo` is what the front end calls the way back."""
    lost = "; ".join(["the sheet", *what_would_go(view.game, who)])
    text = f"This is for a character who was made by mistake. What would go: {lost}."
    ways: list[tuple[str, Send | None]] = [
        ("Keep them", None),
        (f"Delete; {undo} brings them back", send("delete-character", who=who.id)),
    ]
    if not roster.has_left(who):
        ways.append(("Retire them instead, which keeps all of that", send("retire", who=who.id)))
    return menu(f"Delete {who.name}?", ways, text)


def changes_for(view: View, who: Character) -> Iterator[Branch]:
    """Yield what this seat can do about the character's place on the team."""
    state, name = roster.status(who), who.name
    if view.seat not in (GM, HOME, who.id):
        return
    if state == "active":
        yield f"Mark {name} as away", send("absent", who=who.id)
    elif state == "absent":
        yield f"Mark {name} as back", send("present", _what_was_missed, who=who.id)
    elif state == "fallen":
        yield "Last words, gear and a replacement…", later(lambda new: about(farewell, who)(new))
    else:
        yield next_in_the_seat(view, who)
        yield f"Bring {name} out of retirement", send("unretire", who=who.id)
    if not roster.has_left(who):
        for mission in unpaid_missions(view.game, who) if view.seat == GM else ():
            yield f"Pay them for {mission.name}", send("pay", who=who.id, mission=mission.id)
        yield "Retire, and keep the sheet and the story…", _retire(view, who)
    if view.seat != who.id:
        yield "Delete a character made by mistake…", delete(view, who)


def for_character(view: View, who: Character) -> Flow:
    return branch(who.name, changes_for(view, who), (STATES[roster.status(who)], MUTED))


def own_place(view: View) -> Flow:
    who = sitter(view)
    return (farewell if roster.status(who) == "fallen" else for_character)(view, who)


def pick_from_roster(view: View, *, memorial: bool = False) -> Flow:
    """A player has only their own character to pick."""
    everyone = sorted(view.game.characters.values(), key=roster.has_left)
    team = roster.the_fallen(view.game) if memorial else everyone
    title = "Memorial" if memorial else "Who is here"
    if view.seat != GM:
        own = any(who.id == view.seat for who in team)
        return (yield from own_place(view)) if own else None
    states = {who.id: roster.status(who) for who in team if roster.status(who) != "active"}
    options = [([who.name, (f"  {states.get(who.id, '')}", MUTED)], who) for who in team]
    who = (yield from menu(title, options)) if options else None
    return (yield from for_character(view, who)) if who else None


def _what_was_missed(view: View, _: object) -> Flow:
    return (yield from catch_up(view)) if sitter(view).missed else None


def _in_full(view: View, missed: list[int]) -> Iterator[RichText]:
    for number in missed:
        yield session_name(view.game, number), BOLD
        for one in session_recap(view.game, number).passages:
            yield one.heading, MUTED
            yield from (f"{point.lead} {point.text}".strip() for point in one.points)
    if on_a_mission(view.game) and (mission := current_mission(view.game)) and mission.briefing:
        yield from ((f"The briefing for {mission.name}", BOLD), mission.briefing)


def catch_up(view: View) -> Flow:
    who = sitter(view)
    lines = [line for number in who.missed for line in last_time(view.game, number + 1, most=3)]
    # The recap tells what the team was paid, which they would take for their own.
    missions = listed(one.name for one in reversed(unpaid_missions(view.game, who)))
    unpaid = (
        [f"You were not paid for {missions}, but the GM can still pay you."] if missions else []
    )
    brief = spaced([*lines[-_IN_BRIEF:], *unpaid] or ["Nothing much was written down."], "\n")
    ways: list[tuple[str, Send | str]] = [
        ("I have caught up", send("caught-up", who=who.id)),
        ("Read all of it", "all"),
    ]
    while isinstance(chosen := (yield from menu("While you were away", ways, brief)), str):
        yield from read("While you were away", spaced(_in_full(view, who.missed), "\n"))
    return chosen

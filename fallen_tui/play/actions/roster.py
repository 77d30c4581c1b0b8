"""Characters coming and going: their place in the fight, their loans, and the recap's line."""

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter, Spotlight
from fallen_tui.model.session import COMINGS_AND_GOINGS
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.context import Play
from fallen_tui.play.words.summary import live_marks
from fallen_tui.rules import roster
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import current_mission, current_session
from fallen_tui.rules.review import borrowed_moves, equip, is_lent, on_a_mission


def take_place(play: Play, fight: Encounter, who: Character) -> None:
    """A latecomer has sat out none of the Moves so far, and got no wound here."""
    board = battlefield(play, fight)
    if board.position(who.id) is not None:
        return
    board.place(who.id)
    if made := sum(turn.moves for turn in fight.spotlight.values()):
        fight.spotlight.setdefault(who.id, Spotlight()).last = made
    if fight.id == play.game.campaign.encounter and (marks := live_marks(who)):
        fight.wounded.setdefault(who.id, marks)


def bring_in(play: Play, who: Character) -> None:
    """Give someone who has joined, or come back, the mission's loans and a place in the fight."""
    game = play.game
    if roster.status(who) != "active":
        return
    has_loans = any(map(is_lent, who.gear.values())) or borrowed_moves(play.content, who)
    if on_a_mission(game) and not has_loans:
        equip(play.content, who, current_mission(game))
    if running := game.encounters.get(game.campaign.encounter):
        take_place(play, running, who)


def revive(play: Play, who: Character) -> None:
    """A death has been healed or taken back. What the table did about it stands."""
    with play.unread.in_passing():
        bring_in(play, who)
        heir = roster.successor(play.game, who)
    if heir:
        play.warn(f"{heir.name} took {who.name}'s place, so their player now has both.")


def take_out(play: Play, who: Character) -> None:
    if running := play.game.encounters.get(play.game.campaign.encounter):
        battlefield(play, running).remove(who.id)


def mark_absent(play: Play, who: Character, *, from_the_start: bool = False) -> None:
    """After a session has closed, it is the next one that they will miss."""
    who.absent, session = True, current_session(play.game)
    take_out(play, who)
    if session and session.closed:
        return
    begun = session and any(one.kind not in COMINGS_AND_GOINGS for one in session.memories.values())
    news = " left early" if begun and not from_the_start else " was away"
    remember(play, "away", who, news, event="left", about=who, detail="absent")
    who.missed = sorted({*who.missed, play.game.campaign.session})


def mark_present(play: Play, who: Character) -> None:
    who.absent = False
    if forget_leaving(play, who, "absent"):
        who.missed = [number for number in who.missed if number != play.game.campaign.session]
    elif play.game.campaign.session in who.missed:
        remember(play, "away", who, " came back before the end", event="returned", about=who)
    bring_in(play, who)


def forget_leaving(play: Play, who: Character, how: str) -> bool:
    """If nothing has happened since they left, the recap need not tell of it. Say whether so."""
    memories = session.memories if (session := current_session(play.game)) else {}
    for key, memory in reversed(memories.items()):
        if memory.kind not in COMINGS_AND_GOINGS:
            break
        if (memory.about, memory.detail) == (f"characters/{who.id}", how):
            del memories[key]
            return True
    return False

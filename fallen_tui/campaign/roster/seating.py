"""Seating a character under an id of their own, and finding their teammates by name."""

from fallen_tui.model.character import Character
from fallen_tui.model.game import Game
from fallen_tui.model.text import fresh_id, same_name
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.actions.roster import bring_in
from fallen_tui.play.context import Play
from fallen_tui.rules.references import move_ties, ties_of
from fallen_tui.rules.roster import has_left, successor
from fallen_tui.rules.sight import replace_ids, unseen


def _spoken_for(play: Play, *, by_teammates: bool) -> set[str]:
    """Return ids that have been someone's, and so would bring that someone's ties along."""
    game = play.game
    ids = {"gm", "any", *play.file_ids(), *game.characters}
    ids.update(deed.who for deed in game.campaign.deeds.values())
    for fight in game.encounters.values():
        ids.update(fight.spotlight)
        if fight.id == game.campaign.encounter:
            ids.update(fight.foes.keys() - unseen(play, fight), fight.markers)
    for one in game.characters.values():
        awaited = (key for key, name in one.teammates.items() if name)
        ids.update(ties_of(one) if by_teammates else awaited)
    return ids


def _make_way(play: Play, key: str) -> None:
    """A foe that is out of sight gives up its id, or a number after theirs would betray it."""
    for fight in play.game.encounters.values():
        if key in (tokens := {*fight.foes, *fight.markers}):
            replace_ids(fight, {key: (new := fresh_id(key, {*tokens, *play.file_ids()}, "foe"))})
            (fight.foes.get(new) or fight.markers[new]).id = new


def _has_a_past(game: Game) -> bool:
    """It goes by what players know, so that no seat's arrival tells of a secret entry."""
    memories = (one for session in game.sessions.values() for one in session.memories.values())
    return game.campaign.session > 1 or any(not one.hidden for one in memories)


def take_seat(
    play: Play, character: Character, *, new: bool = False, own_seat: bool = False
) -> None:
    """Add a character under an id that nobody has or has had.

    One that is not `new` comes from another table, and may ask for the id that it had there.
    Only with `own_seat` does it mean someone at this table by the character that it replaces.
    """
    team = play.seen.game.characters
    earlier = team.get(character.replaces)
    if not (own_seat and earlier and has_left(earlier) and not successor(play.seen.game, earlier)):
        character.replaces = ""
    character.absent, character.missed = False, []
    with play.unread.in_passing():  # Every file's name is known, whether or not it can be read.
        taken = _spoken_for(play, by_teammates=new)
        awaited = {} if new else _awaited(play, character)
        taken -= set(awaited.values()) - play.file_ids()
        wanted = character.id if character.id and character.id not in taken else character.name
        character.id = fresh_id(wanted, taken, "cleaner")
        _make_way(play, character.id)
        for key in team:
            _welcome(play.game.characters[key], character, awaited.get(key, ""))
    play.game.characters[character.id] = character
    play.facts["id"] = character.id
    bring_in(play, character)
    # The first team is simply there, and only a later arrival is news.
    if _has_a_past(play.seen.game) and not has_left(character):
        news = f" the {play.content.playbook_name(character.playbook)} joined the team"
        remember(play, "team", character, news, event="joined", about=character)


def in_whose_place(play: Play, arrival: Character) -> str:
    """Return how the news of an arrival ends, which is nothing unless they replace someone."""
    return f", in {play.game.characters[arrival.replaces].name}'s place" if arrival.replaces else ""


def _awaited(play: Play, arrival: Character) -> dict[str, str]:
    return {
        who.id: key
        for who in play.seen.game.characters.values()
        for key, name in who.teammates.items()
        if same_name(name, arrival.name)
    }


def _welcome(who: Character, arrival: Character, known_as: str) -> None:
    if known_as and known_as != arrival.id:
        move_ties(who, known_as, arrival.id)
    who.teammates.pop(arrival.id, None)
    # A namesake may be a stranger, so a secret is confided again at each table.
    if who.private and who.private.confided_to == arrival.id:
        who.private.confided_to = ""


def find_teammates(play: Play, arrival: Character, kept: Character | None = None) -> None:
    """Point a sheet's ties at those who bear the names here. `kept` is the sheet it updates."""
    team = {key: who.name for key, who in play.seen.game.characters.items()}
    taken = {*team, *play.file_ids()}
    ids: dict[str, str] = {}
    for key in sorted(ties_of(arrival)):
        name = arrival.teammates.get(key, "")
        if not name or (kept and key in ties_of(kept)):
            ids[key] = key
        elif twins := [one for one, called in team.items() if same_name(called, name)]:
            ids[key] = key if key in twins else twins[0]
        else:
            others = {*taken, *ids.values(), *ties_of(arrival) - {key}}
            ids[key] = fresh_id(name, others, "cleaner") if key in taken else key
    names = {new: arrival.teammates.get(old, "") for old, new in ids.items() if new not in team}
    # By way of ids that no file can have, since two may change places.
    moved = {old: new for old, new in ids.items() if old != new}
    for old in moved:
        move_ties(arrival, old, f"/{old}")
    for old, new in moved.items():
        move_ties(arrival, f"/{old}", new)
    arrival.teammates = {key: name for key, name in names.items() if name or key == arrival.trust}
    if arrival.private and not kept:
        arrival.private.confided_to = ""

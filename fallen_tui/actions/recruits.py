"""Seating a character under an id of their own."""

from fallen_tui.actions.lending import equip
from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.text import fresh_id
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import current_mission
from fallen_tui.rules.downtime import on_a_mission


def _spoken_for(play: Play, *, by_teammates: bool) -> set[str]:
    """Ids that have been someone's, and so would bring that someone's ties and secrets along."""
    game = play.game
    ids = {"gm", "any", *play.file_ids(), *game.characters}
    ids.update(deed.who for deed in game.campaign.deeds.values())
    ids.update(one.private.confided_to for one in game.characters.values() if one.private)
    for fight in game.encounters.values():
        ids.update(fight.foes, fight.markers, fight.copies, fight.spotlight)
    for one in game.characters.values() if by_teammates else ():
        ids.update(one.hx, one.hx_reasons, [one.trust or ""])
        ids.update(card.author for card in one.cards.values())
    return ids


def take_seat(play: Play, character: Character, wanted: str = "", *, new: bool = False) -> None:
    """Add a character under an id that nobody has or has had.

    One that is not `new` comes from another table, where its teammates may have known it.
    """
    taken = _spoken_for(play, by_teammates=new)
    character.id = fresh_id(wanted or character.name, taken, "cleaner")
    play.game.characters[character.id] = character
    play.facts["id"] = character.id
    if on_a_mission(play.game):
        equip(play.content, character, current_mission(play.game))
    running = play.game.encounters.get(play.game.campaign.encounter)
    if running and play.can_write(f"encounters/{running.id}.toml"):
        battlefield(play, running).place(character.id)

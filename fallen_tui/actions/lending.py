"""The gear and Moves that the team has only for a mission."""

from attrs import evolve

from fallen_tui.commands.play import Play
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.mission import Mission
from fallen_tui.model.move import MISSION
from fallen_tui.model.text import listed
from fallen_tui.rules.review import LENT, is_lent


def _lendable(content: Content) -> list[str]:
    return [key for key, move in content.moves.items() if move.playbook == MISSION]


def equip(content: Content, who: Character, mission: Mission | None) -> None:
    """They end up with just what this mission lends. What they had of it stays as it is."""
    issued, moves = (mission.issued, mission.moves) if mission else ([], [])
    items = {LENT + key: content.items[key] for key in issued if key in content.items}
    lent = _lendable(content)
    who.gear = {k: v for k, v in who.gear.items() if k in items or not is_lent(v)}
    for key, item in items.items():
        who.gear.setdefault(key, evolve(item, id=key, source=item.id, tags=list(item.tags)))
    who.hold = {k: held for k, held in who.hold.items() if k in moves or k not in lent}
    kept = [key for key in who.moves if key not in lent]
    who.moves = kept + [key for key in moves if key in lent]


def lend(play: Play, mission: Mission | None) -> None:
    content, lent = play.content, _lendable(play.content)
    issued, moves = (mission.issued, mission.moves) if mission else ([], [])
    for who in play.game.characters.values():
        equip(content, who, mission)
    if items := [content.items[key].name for key in issued if key in content.items]:
        play.say(f"Everyone is issued {listed(items)}.")
    if names := [content.moves[key].name for key in moves if key in lent]:
        play.say(f"Until the Review, everyone can make {listed(names)}.")
    if lost := [k for k in issued if k not in content.items] + [k for k in moves if k not in lent]:
        play.warn(f"This table has no {listed(lost)} to lend for a mission.")


def take_back(play: Play) -> None:
    team, names = list(play.game.characters.values()), []
    held = [(dict(who.gear), list(who.moves)) for who in team]
    lend(play, None)
    for who, (gear, moves) in zip(team, held, strict=True):
        names += [item.name for key, item in gear.items() if key not in who.gear]
        names += [play.content.move_name(key) for key in moves if key not in who.moves]
    if names:
        play.say(f"The City takes back what it lent: {listed(dict.fromkeys(names))}.")

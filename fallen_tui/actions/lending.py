"""The gear and Moves that the team has only for a mission."""

from fallen_tui.commands.play import Play
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import listed
from fallen_tui.rules.review import equip, lendable


def lend(play: Play, mission: Mission | None) -> None:
    content, lent = play.content, lendable(play.content)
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

"""A character's weapon landing on a foe: its bonuses, its scatter, and its blast."""

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import LooseBlast
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.prompt import Situation
from fallen_tui.model.terms import Blast
from fallen_tui.play.actions.damage import hurt
from fallen_tui.play.context import Play
from fallen_tui.rules import charges
from fallen_tui.rules.aim import standing_foes
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow, against_foe, attack_blow
from fallen_tui.rules.grid import GridField


def strike(
    play: Play, who: Character, foe: Foe, weapon: Item | None, situation: Situation, bonus: int
) -> None:
    blow, size = attack_blow(who, weapon, situation, bonus, play.content)
    if situation.doubles and "scatter" in blow.tags and _scatter(play, foe, blow):
        return
    hurt(play, foe, blow)
    if size:
        _loose(play, who, foe, blow, size)
    if weapon:
        weapon.tags = charges.unshaped(weapon.tags)


def _scatter(play: Play, target: Foe, blow: Blow) -> bool:
    """Spread what would reach the target over it and the foes beside it. Returns if it could."""
    board = battlefield(play)
    fellows = (foe for foe in standing_foes(play) if foe is not target and foe.side == target.side)
    others = [foe for foe in fellows if board.beside(foe.id, target.id)]
    dealt = against_foe(board.softened(target.id, blow), target)
    shares = dealt.shared(1 + len(others))
    if len(shares) < 2:
        return False
    play.say(f"Doubles: the shot Scatters its {dealt}.", masked="Doubles: the shot Scatters.")
    for foe, share in zip([target, *others], shares, strict=False):
        hurt(play, foe, share)
    return True


def _loose(play: Play, who: Character, struck: Foe, blow: Blow, size: Blast) -> None:
    """The target has had its share. Who else is caught is for the GM to lay out."""
    if not isinstance(battlefield(play), GridField):
        play.warn(f"That is a {size.in_words} blast: the GM says who else is caught.")
        return
    whole, tags = blow.summed(), sorted(blow.tags - set(Blast))
    play.fight().blasts[who.id] = LooseBlast(
        size=size, harm=whole.harm, stress=whole.stress, tags=tags, struck=struck.id
    )
    play.say(f"It is a {size.in_words} blast, and the GM lays out who else is caught.")

"""What a character's attack does: the blow on a foe, a shaped charge and a resisted Shift."""

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import LooseBlast
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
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
    """Spread what would reach the target over it and the foes beside it, or return False."""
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


Charge = Item | LooseBlast


def _charge(play: Play, who: Character, named: str) -> Charge | None:
    """Prefer the charge named, then a blast yet to be laid out, a device, and a carried one."""
    carried, devices = charges.carried(who), charges.devices(play, who)
    if item := who.gear.get(named):
        # What was set from it stands for it.
        laid = (d.item for d in devices if d.item and d.item.name == item.name)
        if found := next(laid, item if item in carried else None):
            return found
    if play.encounter and who.id in play.encounter.blasts:
        return play.encounter.blasts[who.id]
    if devices:
        devices[0].item = devices[0].item or Item(name=devices[0].name)
        return devices[0].item
    return next(iter(carried), None)


def _size(charge: Charge) -> Blast:
    return charges.size_of(charge.tags) or Blast.SAOE if isinstance(charge, Item) else charge.size


def _name(who: Character, charge: Charge) -> str:
    return f"The blast of the {charge.name}" if isinstance(charge, Item) else f"{who.name}'s blast"


def _resize(play: Play, who: Character, charge: Charge, steps: int) -> None:
    size = charges.stepped(_size(charge), steps)
    if size is _size(charge):
        play.warn(f"No blast is {'bigger' if steps > 0 else 'smaller'} than {size.in_words}.")
    elif isinstance(charge, Item):
        charge.tags = charges.resized(charge.tags, size)
    else:
        charge.size = size
    play.say(f"{_name(who, charge)} is now {size.in_words}.")


def _further(play: Play, shaping: str, size: Blast) -> tuple[str, list[Choice]]:
    if shaping == "spare":
        places = battlefield(play).places().items()
        return "Leave which Block untouched?", [
            Choice(text=f"Leave {name} untouched", spare=key) for key, name in places
        ]
    ways = (1, -1) if shaping == "either" else range(-1, -len(Blast), -1)
    # Counted from the far end, so that each size keeps the fewest steps that reach it.
    steps = {charges.stepped(size, step): step for step in reversed(ways)}
    choices = [
        Choice(text=f"Make it {'bigger' if step > 0 else 'smaller'}: {new.in_words}", resize=step)
        for new, step in reversed(steps.items())
        if new is not size
    ]
    if shaping == "either" or not choices:
        return f"The blast is {size.in_words}. Which way?", choices
    return "Smaller still?", [*choices, Choice(text=f"Keep it {size.in_words}")]


def shape(play: Play, who: Character, choice: Choice, situation: Situation) -> None:
    charge = _charge(play, who, situation.weapon)
    if charge is None:
        play.warn(f"{who.name} has no charge to shape, carried or set.")
        return
    if choice.resize:
        _resize(play, who, charge, choice.resize)
    if choice.spare:
        charge.tags = charges.sparing(charge.tags, choice.spare)
        place = battlefield(play).places().get(choice.spare, choice.spare)
        play.say(f"{_name(who, charge)} will leave {place} untouched.")
    if choice.shape:
        text, choices = _further(play, choice.shape, _size(charge))
        if choices:
            about = evolve(situation)
            prompt = Prompt(id="shape", text=text, choices=choices, situation=about, from_roll=True)
            play.ask(who, prompt)
        elif choice.shape == "spare":
            play.warn("No battlefield is laid out, so tell the GM whom the blast spares.")


def grid_of(play: Play) -> GridField:
    play.fight()
    board = battlefield(play)
    if not isinstance(board, GridField):
        raise Refusal("That needs one of the Fallen Cities grids, and this encounter has none.")
    return board


def resist_shift(play: Play, who: Character, start: str, blocks: int) -> None:
    board = battlefield(play)
    here = board.position(who.id)
    if not isinstance(board, GridField) or here is None or start not in board.places():
        play.warn("There is no Shift on record to take back, so move the token by hand.")
        return
    way = [start, *(board.route(start, here, shafts=True) or [])]
    board.place(who.id, way[max(0, len(way) - 1 - blocks)])
    play.say(f"{who.name} ends up in {board.place_name(who.id)}.")

"""Shaping a charge: making its blast bigger or smaller, or leaving a Block out of it."""

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import LooseBlast
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Blast
from fallen_tui.play.context import Play
from fallen_tui.rules import charges
from fallen_tui.rules.battlefield import battlefield

Charge = Item | LooseBlast


def _charge(play: Play, who: Character, named: str) -> Charge | None:
    """The one named, a blast that is yet to be laid out, a device, or else one that is carried."""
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
    """What is still for the player to say."""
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

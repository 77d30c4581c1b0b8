"""Healing, repairs, and the track's extra boxes."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.terms import Care, Damage
from fallen_tui.model.text import counted, listed, slug
from fallen_tui.model.track import Box, Lasting
from fallen_tui.rules import healing, marking, track
from fallen_tui.verbs.kinds import Given, Pick, choose, flag, number, one_of, phrases, terms, words
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.standing import report, standing
from fallen_tui.verbs.subjects import Carried, Fighter, Who
from fallen_tui.verbs.wounds import BOX, AWound


def _lasting(_: Scene, given: Given) -> Iterator[Pick]:
    for box, mark in given["who"].track.lasting().items() if "who" in given else ():
        yield Pick(box.id, mark.label, box, box.label)


ACare = Annotated[Care, terms("CARE", "kind of care", Care)]
LastingBox = Annotated[Box, one_of("MARK", "Disability or permanent wound", _lasting)]
Some = Annotated[int, number(1, MOST, "how many boxes")]


def treat(
    play: Play,
    who: Character,
    wound: track.Wound,
    amount: int,
    care: Care,
    *,
    boxes: Sequence[Box] = (),
    erase: bool = False,
) -> None:
    before = standing(who)
    if before[0] == "dead":
        play.warn(f"{who.name} was dead.")
    if why := healing.obstacle(wound, care):
        carer = "A Hospitalier's First Aid" if care is Care.HOSPITALIER else care.label
        play.warn(f"{carer} cannot treat that wound: {why}.")
    healed = healing.heal(who.track, boxes or wound.boxes, amount, erasing=erase)
    by = "" if care is Care.FIRST_AID else f" ({care.label})"
    play.say(f"{who.name} heals {counted(healed, 'box', 'boxes')}{by}.")
    if healed < amount:
        play.warn(f"Healing treats one wound, so {amount - healed} of it went unused.")
    report(play, who, before)


@verb("heal ash 1 wound=1", Access.ANYONE)
def heal(
    play: Play,
    who: Fighter,
    amount: Some,
    *,
    wound: AWound | None = None,
    erase: Annotated[bool, flag("rub the marks out, leaving no O")] = False,
    by: ACare = Care.FIRST_AID,
    boxes: Annotated[Sequence[str], phrases("the boxes to heal", BOX.options)] = (),
) -> None:
    """Heal one wound: by default the rightmost that this care can treat."""
    if isinstance(who, Foe):
        who.damage = max(0, who.damage - amount)
        play.say(f"{who.name} recovers: {who.damage} of {who.boxes}.", about=who)
        return
    picked = [choose(word, BOX.picks(play, {"who": who}), "box").value for word in boxes]
    holders = [w for w in track.wounds(who.track) if any(box in w.boxes for box in picked)]
    if stray := [box for box in picked if not any(box in w.boxes for w in holders)]:
        raise Refusal(f"There is no wound to heal in {stray[0].label}.")
    if len(holders) > 1:
        play.warn("Healing treats one wound, and those boxes are in several.")
    wound = next(iter(holders), wound) or healing.most_urgent(who.track, by)
    if wound is None:
        raise Refusal(f"{who.name} has no wound to heal.")
    treat(play, who, wound, amount, by, boxes=list(dict.fromkeys(picked))[::-1], erase=erase)


@verb("lift ash alert", Access.ANYONE)
def lift(play: Play, who: Who, mark: LastingBox, *, by: ACare = Care.HOSPITAL) -> None:
    """Remove a Disability or a permanent wound."""
    lasting, before = who.track.marks[mark], standing(who)
    assert isinstance(lasting, Lasting)
    if not healing.lifts(by, lasting):
        play.warn(f"{by.label} does not lift that ({lasting.label}); the hospital does.")
    marking.erase(who.track, [mark])
    play.say(f"{who.name}'s {lasting.label} is lifted ({by.label}).")
    report(play, who, before)


def mend(play: Play, who: Character, amount: int) -> int:
    """Repair Broken items, then suit boxes. Returns how many repairs were made."""
    broken = [item for item in who.gear.values() if item.has("broken")][:amount]
    for item in broken:
        item.tags = [tag for tag in item.tags if slug(tag) != "broken"]
    before = standing(who)
    dents = healing.repair_suit(who.track, amount - len(broken))
    done = [item.name for item in broken] + [counted(dents, "suit box", "suit boxes")] * bool(dents)
    if done:
        play.say(f"Repaired for {who.name}: {listed(done)}.")
        report(play, who, before)
    return len(broken) + dents


def unjam(play: Play, who: Character) -> int:
    """Returns how many items were Jammed."""
    jammed = [item for item in who.gear.values() if item.has("jammed")]
    for item in jammed:
        item.tags = [tag for tag in item.tags if slug(tag) != "jammed"]
        play.say(f"{item.name} is no longer Jammed.")
    return len(jammed)


@verb("repair ash 1 resources", Access.ANYONE)
def repair(
    play: Play,
    who: Who,
    amount: Some = 1,
    *,
    item: Carried | None = None,
    resources: Annotated[bool, flag("pay 1 Resource a box, as in camp")] = False,
) -> None:
    """Repair suit boxes, or one Broken or Jammed item."""
    if item:
        if not item.has("broken", "jammed"):
            raise Refusal(f"{item.name} is neither Broken nor Jammed.")
        item.tags = [tag for tag in item.tags if slug(tag) not in ("broken", "jammed")]
        play.say(f"{who.name}'s {item.name} works again.")
        return
    before = standing(who)
    if not (dents := healing.repair_suit(who.track, amount)):
        raise Refusal(f"{who.name} has no marked suit box. To repair gear, name it with item=.")
    cost = f" for {counted(dents, 'Resource')}" if resources else ""
    play.say(f"{who.name} repairs {counted(dents, 'suit box', 'suit boxes')}{cost}.")
    if resources:
        if who.resources < dents:
            play.warn(f"{who.name} had only {counted(who.resources, 'Resource')}.")
        who.resources = max(0, who.resources - dents)
    report(play, who, before)


@verb("boxes ash downtime=stress one-use=2")
def boxes(
    play: Play,
    who: Who,
    *,
    downtime: Annotated[str, words("kind of Downtime box", "harm", "stress", "none")] = "",
    one_use: Annotated[int, number(0, 99, "one-use Stress boxes")] | None = None,
) -> None:
    """Set the extra boxes that Downtime gives."""
    if not downtime and one_use is None:
        raise Refusal("Say which: downtime=harm, downtime=stress, downtime=none or one-use=N.")
    if downtime:
        kind = None if downtime == "none" else Damage(downtime)
        marking.set_downtime_box(who.track, kind)
        play.say(f"{who.name} has {f'a {kind.label}' if kind else 'no'} Downtime box.")
    if one_use is not None:
        who.track.one_use_stress = one_use
        play.say(
            f"{who.name} has {counted(one_use, 'one-use Stress box', 'one-use Stress boxes')}."
        )

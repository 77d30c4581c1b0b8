"""Healing, repairs, and the track's extra boxes."""

from collections.abc import Sequence
from typing import Annotated

from fallen_tui.engine.arguments import choose, flag, number, phrases, terms, words
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.limits import MOST
from fallen_tui.model.terms import Care, Damage
from fallen_tui.model.text import counted, slug
from fallen_tui.play.actions.healing import lift_mark, set_downtime_box, set_one_use_boxes, treat
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import BOX, AWound, Carried, Fighter, LastingBox, Who
from fallen_tui.rules import healing, track

ACare = Annotated[Care, terms("CARE", "kind of care", Care)]
Some = Annotated[int, number(1, MOST, "how many boxes")]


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
        masked = f"{who.name} recovers, and looks {who.look}."
        play.say(f"{who.name} recovers: {who.damage} of {who.boxes}.", masked=masked, about=who)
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
    lift_mark(play, who, mark, by=by)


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
        raise Refusal(f"{who.name} has no marked suit box. To repair gear, name the item.")
    cost = f" for {counted(dents, 'Resource')}" if resources else ""
    play.say(f"{who.name} repairs {counted(dents, 'suit box', 'suit boxes')}{cost}.")
    if resources:
        if who.resources < dents:
            play.warn(f"{who.name} had only {counted(who.resources, 'Resource')}.")
        who.resources = max(0, who.resources - dents)
    report(play, who, before)


@verb("boxes ash downtime=stress one-use=2", sets=True)
def boxes(
    play: Play,
    who: Who,
    *,
    downtime: Annotated[str, words("kind of Downtime box", "harm", "stress", "none")] = "",
    one_use: Annotated[int, number(0, 99, "one-use Stress boxes")] | None = None,
) -> None:
    """Set the extra boxes that Downtime gives."""
    if not downtime and one_use is None:
        raise Refusal("Choose a kind of Downtime box, or a number of one-use boxes.")
    if downtime:
        set_downtime_box(play, who, None if downtime == "none" else Damage(downtime))
    if one_use is not None:
        set_one_use_boxes(play, who, one_use)

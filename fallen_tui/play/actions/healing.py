"""Treating wounds, lifting lasting marks, repairing gear and adding boxes."""

from collections.abc import Sequence

from fallen_tui.model.character import Character
from fallen_tui.model.terms import Care, Damage
from fallen_tui.model.text import counted, listed, slug
from fallen_tui.model.track import Box, Lasting
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.context import Play
from fallen_tui.rules import healing, marking, track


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
    if before.state == "dead":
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


def lift_mark(play: Play, who: Character, mark: Box, *, by: Care = Care.HOSPITAL) -> None:
    lasting, before = who.track.marks[mark], standing(who)
    assert isinstance(lasting, Lasting)
    if not healing.lifts(by, lasting):
        play.warn(f"{by.label} does not lift that ({lasting.label}); the hospital does.")
    marking.erase(who.track, [mark])
    play.say(f"{who.name}'s {lasting.label} is lifted ({by.label}).")
    report(play, who, before)


def mend(play: Play, who: Character, amount: int) -> int:
    """Repair Broken items, then suit boxes, and return how many repairs were made."""
    broken = [item for item in who.gear.values() if item.has("broken")][:amount]
    for item in broken:
        item.tags = [tag for tag in item.tags if slug(tag) != "broken"]
    before = standing(who)
    dents = healing.repair_suit(who.track, amount - len(broken))
    done = [item.name for item in broken]
    done += [counted(dents, "suit box", "suit boxes")] if dents else []
    if done:
        play.say(f"Repaired for {who.name}: {listed(done)}.")
        report(play, who, before)
    return len(broken) + dents


def unjam(play: Play, who: Character) -> int:
    """Return how many items were Jammed."""
    jammed = [item for item in who.gear.values() if item.has("jammed")]
    for item in jammed:
        item.tags = [tag for tag in item.tags if slug(tag) != "jammed"]
        play.say(f"{item.name} is no longer Jammed.")
    return len(jammed)


def set_downtime_box(play: Play, who: Character, kind: Damage | None) -> None:
    marking.set_downtime_box(who.track, kind)
    box = f"a Downtime box: one extra wound box, for {kind.label}" if kind else "no Downtime box"
    play.say(f"{who.name} has {box}.")


def set_one_use_boxes(play: Play, who: Character, count: int) -> None:
    who.track.one_use_stress = count
    play.say(f"{who.name} has {counted(count, 'one-use Stress box', 'one-use Stress boxes')}.")

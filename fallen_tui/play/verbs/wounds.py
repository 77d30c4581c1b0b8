"""Taking damage, trading it away, and correcting the track."""

from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Kind, flag, number, terms, words
from fallen_tui.engine.verb import verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.limits import MOST
from fallen_tui.model.terms import Damage
from fallen_tui.model.text import slug
from fallen_tui.model.track import Injury, Lasting, Row
from fallen_tui.play.actions.damage import hurt, land
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.actions.trades import ATrade, break_item, mark_lasting
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import (
    ABox,
    Amount,
    ATrait,
    AWound,
    Carried,
    Fighter,
    WeaponTags,
    Who,
)
from fallen_tui.rules import marking, track
from fallen_tui.rules.damage import Blow

ADamage = Annotated[Damage, terms("harm|stress", "kind of damage", Damage)]
Raw = Annotated[bool, flag("skip armour and conditions")]
Also = Annotated[int, number(0, MOST, "the other damage, in the same blow")]


def _taken_back(who: Character, wound: track.Wound | None, most: int = MOST) -> list[Injury]:
    """Rub out the end of a wound that is being traded."""
    if wound is None:
        return []
    if who.track.overflow:
        raise Refusal(
            f"While {who.name} is dying, all is one wound. Undo the blow and trade it as it lands."
        )
    marking.erase(who.track, wound.boxes[-most:])
    return list(wound.injuries[-most:])


@verb("harm ash 2 ap", in_play=True)
def harm(
    play: Play,
    who: Fighter,
    amount: Amount,
    *,
    ap: Annotated[bool, flag("armour piercing")] = False,
    raw: Raw = False,
    stress: Also = 0,
    tags: WeaponTags = (),
    trade: ATrade | None = None,
) -> None:
    """Deal Harm to a character or foe, less armour."""
    marks = frozenset([*map(slug, tags), *(["ap"] if ap else [])])
    hurt(play, who, Blow(harm=amount, stress=stress, tags=marks, raw=raw), trade)


@verb("stress ash 1", in_play=True)
def stress(
    play: Play,
    who: Fighter,
    amount: Amount,
    *,
    raw: Raw = False,
    tags: WeaponTags = (),
    trade: ATrade | None = None,
) -> None:
    """Deal Stress to a character or foe."""
    hurt(play, who, Blow(stress=amount, tags=frozenset(map(slug, tags)), raw=raw), trade)


@verb("afflict ash poison 1")
def afflict(
    play: Play,
    who: Who,
    kind: Annotated[Injury, terms("KIND", "kind of mark", list(Injury)[2:6])],
    amount: Amount = 1,
) -> None:
    """Mark Poison, Fatigue, Disease or a Bleeder on the main six."""
    play.say(f"{who.name} takes {amount} {kind.label}.")
    land(play, who, [kind] * amount)


@verb("disability ash alert")
def disability(play: Play, who: Who, trait: ATrait, *, wound: AWound | None = None) -> None:
    """Mark a Disability, in place of a whole wound if one is named."""
    mark_lasting(play, who, Lasting(trait), _taken_back(who, wound))


@verb("permanent ash harm")
def permanent(play: Play, who: Who, kind: ADamage, *, wound: AWound | None = None) -> None:
    """Mark a permanent wound, in place of 2 of a wound if one is named."""
    mark_lasting(play, who, Lasting(kind), _taken_back(who, wound, 2))


@verb("sacrifice ash pistol")
def sacrifice(play: Play, who: Who, item: Carried, *, wound: AWound | None = None) -> None:
    """Break an item in place of one box of a wound, by default the last."""
    found = track.wounds(who.track)
    if not found:
        raise Refusal(f"{who.name} has no wound to pass on to {item.name}.")
    before = standing(who)
    if who.track.overflow:
        who.track.overflow.pop()
    else:
        _taken_back(who, wound or found[-1], 1)
    play.say(f"{who.name} rubs out 1 box.")
    break_item(play, item)
    report(play, who, before)


_MARKS = [Candidate(one, one.label, (one,), one.symbol, (one.symbol,)) for one in Injury]
_MARKS.append(Candidate("empty", "Empty", ()))


@verb("mark ash 3 stress row=bottom", sets=True)
def mark(
    play: Play,
    who: Who,
    box: ABox,
    mark: Annotated[tuple[Injury, ...], Kind("MARK", "mark", options=lambda *_: _MARKS)],
    *,
    row: Annotated[str, words("row", "top", "bottom")] = "",
) -> None:
    """Correct one box by hand. Marks side by side on a row are one wound."""
    injury, before = next(iter(mark), None), standing(who)
    if injury and injury is not Injury.HEALING and not marking.takes(who, box, injury):
        play.warn(f"By the rules, {box.label} does not take {injury.label}.")
    marking.write(who.track, box, injury, Row[row.upper()] if row else None)
    now = injury.label if injury else "empty"
    play.say(f"{who.name}'s track is corrected: {box.label} is {now}.")
    report(play, who, before)

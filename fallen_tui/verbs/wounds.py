"""Taking damage, trading it away, and correcting the track."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Damage
from fallen_tui.model.text import counted, signed, slug
from fallen_tui.model.track import Box, Injury, Lasting, Row
from fallen_tui.rules import marking, track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import Blow, Reckoning, against_character, against_foe
from fallen_tui.rules.tags import rule_for
from fallen_tui.verbs.kinds import Given, Kind, Pick, flag, number, phrases, terms, words
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import verb
from fallen_tui.verbs.standing import report, standing
from fallen_tui.verbs.subjects import Amount, ATrait, Carried, Fighter, Who
from fallen_tui.verbs.tags import gain_tag
from fallen_tui.verbs.trades import ATrade, Trade, break_item, mark_lasting, trade_breaches, traded


def _wounds(_: Scene, given: Given) -> Iterator[Pick]:
    who = given.get("who")
    for index, wound in enumerate(track.wounds(who.track) if isinstance(who, Character) else [], 1):
        marks = "".join(injury.symbol for injury in wound.injuries)
        yield Pick(str(index), str(index), wound, marks + (" complex" if wound.complex else ""))


def _boxes(_: Scene, given: Given) -> list[Pick]:
    who = given.get("who")
    shown = track.boxes(who) if isinstance(who, Character) else []
    return [Pick(box.id, box.id, box, box.label) for box in shown]


AWound = Annotated[track.Wound, Kind("K", "wound", options=_wounds)]
BOX = Kind("BOX", "box", options=_boxes)
ADamage = Annotated[Damage, terms("harm|stress", "kind of damage", Damage)]
Raw = Annotated[bool, flag("skip armour and conditions")]
Also = Annotated[int, number(0, MOST, "the other damage, in the same blow")]
WeaponTags = Annotated[Sequence[str], phrases("the attack's tags, such as carbon or electric")]


def hurt(play: Play, who: Character | Foe, blow: Blow, trade: Trade | None = None) -> None:
    """Work out a blow, and land it."""
    known = [rule for name in sorted(blow.tags) if (rule := rule_for(name, play.content))]
    spellings = {slug(name) for rule in known for name in (rule.id, *rule.aliases)}
    blow = evolve(blow, tags=blow.tags | spellings)
    blow = battlefield(play).softened(who.id, blow)
    if isinstance(who, Foe):
        if trade:
            raise Refusal("Only a character can trade damage away.")
        _hurt_foe(play, who, against_foe(blow, who))
        return
    if isinstance(trade, Move):
        play.warn(*trade_breaches(play, who, trade, blow))
    dealt = against_character(blow, who, play.content)
    play.say(f"{who.name} takes {dealt}.")
    _land(play, who, traded(play, who, dealt.points, trade) if trade else dealt.points)
    if dealt.total and not blow.raw:
        for name in dict.fromkeys(rule.inflicts for rule in known if rule.inflicts):
            gain_tag(play, who, name)


def _hurt_foe(play: Play, foe: Foe, dealt: Reckoning) -> None:
    if foe.state != "up":
        play.warn(f"{foe.name} was already {'gone' if foe.state == 'gone' else 'out of action'}.")
    foe.damage = min(foe.boxes, foe.damage + dealt.total)
    out = ", out of action" if foe.state == "out" else ""
    play.say(f"{foe.name} takes {dealt}: {foe.damage} of {foe.boxes}{out}.", about=foe)


def _land(play: Play, who: Character, points: Sequence[Injury]) -> None:
    before = standing(who)
    landing = marking.take_blow(who, points)
    if landing.reopened:
        play.say(f"{counted(landing.reopened, 'healing box re-opens', 'healing boxes re-open')}.")
    if landing.soaked:
        play.say(
            f"{counted(landing.soaked, 'one-use Stress box is', 'one-use Stress boxes are')} used."
        )
    report(play, who, before)
    if landing.beyond_death:
        play.warn(f"{who.name}'s track is full, with {landing.beyond_death} left over.")
    for modifier in list(who.modifiers.values()) if points else ():
        if slug(modifier.until) == "wounded":
            del who.modifiers[modifier.id]
            play.say(f"{signed(modifier.value)} {modifier.kind.title()} ends.")


def _taken_back(who: Character, wound: track.Wound | None, most: int = MOST) -> list[Injury]:
    """Rub out the end of a wound that is being traded."""
    if wound is None:
        return []
    if who.track.overflow:
        raise Refusal(
            f"While {who.name} is dying, all is one wound. Undo the blow and take it with trade=."
        )
    marking.erase(who.track, wound.boxes[-most:])
    return list(wound.injuries[-most:])


@verb("harm ash 2 ap")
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
    marks = frozenset([*map(slug, tags), *["ap"] * ap])
    hurt(play, who, Blow(harm=amount, stress=stress, tags=marks, raw=raw), trade)


@verb("stress ash 1")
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
    _land(play, who, [kind] * amount)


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


_MARKS = [Pick(i, i.label, (i,), i.symbol, (i.symbol,)) for i in Injury] + [
    Pick("empty", "Empty", ())
]


@verb("mark ash 3 stress row=bottom")
def mark(
    play: Play,
    who: Who,
    box: Annotated[Box, BOX],
    mark: Annotated[tuple[Injury, ...], Kind("MARK", "mark", options=lambda *_: _MARKS)],
    *,
    row: Annotated[str, words("row", "top", "bottom")] = "",
) -> None:
    """Correct one box by hand. Marks side by side on a row are one wound."""
    injury, before = next(iter(mark), None), standing(who)
    if injury and injury is not Injury.HEALING and not marking.takes(who, box, injury):
        play.warn(f"By the rules, {box.label} does not take {injury.label}.")
    marking.write(who.track, box, injury, Row[row.upper()] if row else None)
    play.say(
        f"{who.name}'s track is corrected: {box.label} is {injury.label if injury else 'empty'}."
    )
    report(play, who, before)

"""A sheet or a table as headed lists of labelled lines. Every export is set from these."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from attrs import frozen

from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import printable, signed
from fallen_tui.model.track import Part
from fallen_tui.play.words import phrases
from fallen_tui.play.words.phrases import origin_label
from fallen_tui.play.words.sheet.gear import supply_rows
from fallen_tui.rules import load, track
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import clocks_in_play, current_mission
from fallen_tui.rules.miasma import moves_of
from fallen_tui.rules.roster import party, status
from fallen_tui.rules.sight import is_waiting
from fallen_tui.text.spans import RichText, plain, spans

LabelledText = tuple[str, RichText]
WOUNDS = "wounds"  # the id of the section that the track is drawn in


class Detail(NamedTuple):
    label: str
    words: RichText = ""  # without any, it is left to be written in by hand
    ticked: bool | None = None  # None if it has no box to tick

    @property
    def text(self) -> str:
        return plain(self.words)


@frozen
class Section:
    id: str
    title: str
    lines: tuple[Detail, ...]


def section(key: str, lines: Iterable[Detail], title: str = "") -> Section:
    """Leave out any character that a terminal would act on."""

    def safe(line: Detail) -> Detail:
        words = [(printable(text), role) for text, role in spans(line.words)]
        return Detail(printable(line.label), words, line.ticked)

    return Section(key, title or key.capitalize(), tuple(map(safe, lines)))


def _sections(**parts: Iterator[LabelledText]) -> list[Section]:
    made = (section(key, (Detail(*one) for one in lines if one[1])) for key, lines in parts.items())
    return [one for one in made if one.lines]


def full_name(who: Character) -> str:
    return f'{who.name} "{who.nickname}"' if who.nickname else who.name


def heading(who: Character, scene: Scene) -> str:
    playbook = scene.content.playbook_name(who.playbook)
    return printable(f"{full_name(who)}, {playbook}, {who.rank.label}")


def sheet(who: Character, scene: Scene, *, private: bool = False) -> list[Section]:
    return _sections(
        traits=((trait.label, signed(who.traits[trait])) for trait in Trait),
        wounds=_wounds(who),
        conditions=_conditions(who, scene),
        moves=_moves(who, scene),
        gear=((i.name, phrases.item_summary(i, scene) or "carried") for i in who.gear.values()),
        supplies=_supplies(who),
        looks=((phrases.field_label(look), getattr(who.looks, look)) for look in LOOKS),
        team=_team(who, scene),
        story=_story(who),
        private=_private(who) if private else iter(()),
    )


def _wounds(who: Character) -> Iterator[LabelledText]:
    penalty = track.penalty(who.track)
    yield "State", phrases.margin(who) + (f"; {penalty} on rolls" if penalty else "")
    for number, wound in enumerate(track.wounds(who.track), 1):
        yield f"Wound {number}", phrases.wound_text(wound)
    for box, mark in who.track.lasting().items():
        yield f"Box {box.number}", mark.label
    marks = {box: who.track.marks[box] for box in track.boxes(who) if box in who.track.marks}
    yield "Healing", ", ".join(box.label for box, mark in marks.items() if not mark.live)
    dents = sum(mark.live for box, mark in marks.items() if box.part is Part.SUIT)
    yield "Suit", f"{dents} of 2 boxes marked" if dents or who.augmented else ""
    yield "Downtime box", who.track.downtime_box.label if who.track.downtime_box else ""
    yield "One-use Stress boxes", str(who.track.one_use_stress or "")


def _conditions(who: Character, scene: Scene) -> Iterator[LabelledText]:
    yield "Tags", ", ".join(phrases.tag_text(tag, scene) for tag in who.tags)
    yield "Modifiers", ", ".join(phrases.modifier_text(m, scene) for m in who.modifiers.values())
    yield "Holding", ", ".join(phrases.hold_text(*held, scene) for held in who.hold.items())
    yield "Action tokens", str(who.tokens or "")
    yield "Emotion", who.emotion and f"{who.emotion} {who.emotion_level}"
    for prompt in who.prompts.values():
        numbered = (f"{n}, {choice.text}." for n, choice in enumerate(prompt.choices, 1))
        yield "To answer", " ".join([prompt.text, *numbered])


def _moves(who: Character, scene: Scene) -> Iterator[LabelledText]:
    mutated = [move.id for one in who.mutations for move in moves_of(one, scene.content)]
    for key in dict.fromkeys([*who.moves, *mutated]):
        if move := scene.content.moves.get(key):
            notes = ", ".join(filter(None, [phrases.rolled_with(move), origin_label(move)]))
            yield f"{move.name} ({notes})", phrases.move_in_full(move) or "no text"
        else:
            yield key, phrases.MISSING


def _supplies(who: Character) -> Iterator[LabelledText]:
    yield from ((plain(row.label), row.detail) for row in supply_rows(who))
    yield "Load", f"{load.load(who):g} of {load.capacity(who)}"


def _team(who: Character, scene: Scene) -> Iterator[LabelledText]:
    for other, score in who.hx.items():
        reason = who.hx_reasons.get(other)
        yield f"Hx with {scene.name_of(other)}", signed(score) + (f", {reason}" if reason else "")
    yield "Trusts", scene.name_of(who.trust or "")


def _story(who: Character) -> Iterator[LabelledText]:
    yield "XP", str(who.xp)
    yield "Rift", str(who.rift)
    yield "Advances", "; ".join(who.advances)
    yield "Mutations", "; ".join(who.mutations)
    for card in who.cards.values():
        yield f"{card.kind.title()} card", card.text + (" (played)" if card.played else "")
    yield "Notes", who.notes


def _private(who: Character) -> Iterator[LabelledText]:
    if who.private:
        yield "Loyalty", str(who.private.loyalty)
        for change in who.private.history:
            yield change.date or "Change", phrases.loyalty_change_text(change)
        yield from (("Secret", secret) for secret in who.private.secrets)


def table(scene: Scene) -> list[Section]:
    return _sections(party=_party(scene), encounter=_encounter(scene), table=_campaign(scene))


def _party(scene: Scene) -> Iterator[LabelledText]:
    board = battlefield(scene)
    for who in party(scene):
        penalty, place = track.penalty(who.track), board.place_name(who.id)
        parts = [
            scene.content.playbook_name(who.playbook),
            "away" if status(who) == "absent" else "",
            phrases.margin(who),
            f"{penalty} on rolls" if penalty else "",
            *(phrases.tag_text(tag, scene) for tag in who.tags),
            place and f"in {place}",
        ]
        yield who.name, "; ".join(filter(None, parts))


def _encounter(scene: Scene) -> Iterator[LabelledText]:
    encounter, board = scene.encounter, battlefield(scene)
    if encounter is None:
        return
    yield "Being prepared" if scene.preparing else "Running", f"{encounter.name}, on {board.name}"
    for key in [*encounter.foes, *encounter.markers]:
        parts = [board.place_name(key) and f"in {board.place_name(key)}"]
        if foe := encounter.foes.get(key):
            hurt = foe.masked_as or f"{foe.damage} of {foe.boxes} boxes marked"
            parts = [hurt, phrases.eyes_text(foe), *phrases.foe_state(foe, scene), *parts]
            if is_waiting(board, foe):
                parts.append("waiting")
            elif foe.alias and not foe.hidden:
                parts.append(f"the players know it as {foe.alias.name}, token {foe.alias.number}")
        elif npc := encounter.markers[key].npc:
            parts.insert(0, npc)
        yield scene.name_of(key), "; ".join(filter(None, parts)) or "off the board"


def _campaign(scene: Scene) -> Iterator[LabelledText]:
    campaign = scene.game.campaign
    yield from ((tally.label, str(campaign.total(tally) or "")) for tally in Tally)
    if mission := current_mission(scene.game):
        yield f"Mission {mission.number}", mission.name
    for clock in clocks_in_play(scene.game).values():
        yield clock.name, f"{clock.filled} of {clock.segments}"
    yield "GM Moves owed", "; ".join(campaign.owed.values())
    yield "GM clock", str(campaign.gm_clock) if scene.uses(Option.GM_CLOCK) else ""
    yield "Optional rules", ", ".join(campaign.rules)

"""Short phrases for things on a sheet, worded the same wherever they appear."""

import re
from collections.abc import Sequence

from fallen_tui.model.campaign import Clock, Tally
from fallen_tui.model.character import COUNTERS, Character, LoyaltyChange
from fallen_tui.model.conditions import Modifier, Tag
from fallen_tui.model.content import TagRule
from fallen_tui.model.foe import EYES, Foe, Nature
from fallen_tui.model.game import Scene
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.prompt import RolledDice
from fallen_tui.model.terms import Blast, Care, Option, Origin, Trait
from fallen_tui.model.text import counted, listed, sentence, signed
from fallen_tui.model.track import Injury
from fallen_tui.rules import healing, marking, tags, track
from fallen_tui.rules.damage import describe
from fallen_tui.text.marks import Gauge, Tick
from fallen_tui.text.spans import BOLD, GOOD, RichText, spaced


def _mixed(entry: Move | TagRule) -> bool:
    return entry.origin is Origin.HOUSE and bool(entry.from_book.strip())


def origin_label(entry: Move | TagRule) -> str:
    return "partly house" if _mixed(entry) else entry.origin


def book_part(entry: Move | TagRule) -> str:
    part = entry.from_book.strip().rstrip(".")
    stop = "" if part.endswith(("!", "?")) else "."
    return f"From the rulebook: {part}{stop} The rest is a house rule." if _mixed(entry) else ""


def with_origin(entry: Move | TagRule) -> str:
    return f"{entry.text} ({book_part(entry) or entry.origin})"


BANDS = {"success": "10+", "partial": "7-9", "miss": "6-"}
FLIGHT = "", "fleeing", "nearly away", ""  # by level of Escape
_SHAPED = {f"shaped to {size.label}": f"shaped to {size.in_words}" for size in Blast}
MISSING = "missing from this table"


def field_label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def job(who: Character, scene: Scene) -> str:
    return f"{scene.content.playbook_name(who.playbook)} · {who.rank.label}"


def loyalty_change_text(change: LoyaltyChange) -> str:
    return ", ".join(filter(None, [signed(change.change), change.place, change.why]))


def declaration_text(who: Character) -> str:
    if who.declared is None:
        return f"{who.name} takes back a declaration of Loyalty."
    return f"{who.name} declares a Loyalty of {who.declared.score}."


def rolled_with(move: Move) -> str:
    return f"+{move.trait.label}" if move.trait else ""


def move_heading(move: Move) -> str:
    return move.name + (f" {rolled_with(move)}" if move.trait else "")


def item_summary(item: Item, scene: Scene) -> str:
    parts = [
        describe(item.harm, item.stress),
        f"armour {item.armour}" if item.armour else "",
        "" if item.uses is None else f"{item.uses} left",
        *(_SHAPED.get(tag) or tags.label(tag, scene.content) for tag in item.tags),
        "stowed" if item.stowed else "",
    ]
    return ", ".join(filter(None, parts))


def modifier_text(modifier: Modifier, scene: Scene, *, brief: bool = False) -> str:
    on = scene.content.move_name(modifier.on)
    parts = [
        f"{signed(modifier.value)} {modifier.kind.title()}",
        on and f"on {on.title() if on in list(Trait) else on}",
        modifier.until and f"until {modifier.until}",
        "" if brief else modifier.source and f"({scene.content.move_name(modifier.source)})",
    ]
    return " ".join(filter(None, parts))


def tag_text(tag: Tag, scene: Scene, *, brief: bool = False) -> str:
    rule = tags.rule_for(tag.name, scene.content)
    effects = ", ".join(tags.effects(tag, rule)) if rule and not brief else ""
    return tags.label(tag.name, scene.content) + (effects and f" ({effects})")


def hold_text(source: str, held: int, scene: Scene, *, brief: bool = False) -> str:
    whence = "" if brief or source == "hold" else f" ({scene.content.move_name(source)})"
    return f"Hold {held}{whence}"


def _states(said: str, amount: int, label: str) -> bool:
    """The word alone is not enough: "Hold the line" says nothing of Hold."""
    number = "1|an?|one" if abs(amount) == 1 else abs(amount)
    return bool(re.search(rf"\b({number}) {label.lower().removesuffix('s')}s?\b", said))


def choice_text(choice: Choice) -> str:
    """Return the choice's words, and whatever it costs or gives that they leave out."""
    said = choice.text.lower()
    hurts = {"Harm": choice.harm, "Stress": choice.stress}
    amounts = {"Forward": choice.forward, "Ongoing": choice.ongoing, "Hold": choice.hold}
    amounts |= {one.label: getattr(choice, key, 0) for key, one in COUNTERS.items()}
    amounts |= {"Drugs": choice.drugs, "Loyalty": choice.loyalty}
    amounts |= {tally.label: getattr(choice, tally) for tally in Tally} | {"rating": choice.rating}

    def left_out(changes: dict[str, int]) -> list[tuple[str, int]]:
        return [
            (label, amount)
            for label, amount in changes.items()
            if amount and not _states(said, amount, label)
        ]

    unsaid = [f"take {amount} {label}" for label, amount in left_out(hurts)]
    unsaid += [f"{signed(amount)} {label}" for label, amount in left_out(amounts)]
    if choice.draw and not re.search(r"\bdraw", said):
        unsaid.append("a draw from a random table")
    return f"{choice.text} ({', '.join(unsaid)})".strip() if unsaid else choice.text


def move_in_full(move: Move) -> RichText:
    """Spell out each result, for a sheet that is read away from the program."""

    def offer(lead: str, choices: list[Choice]) -> str:
        texts = "; ".join(choice_text(choice).rstrip(".") for choice in choices)
        return texts and f"{lead}: {texts}."

    parts: list[RichText] = [
        move.text or move.summary,
        sentence(choice_text(move.use)) if move.use and move.use.text else "",
    ]
    for band, label in BANDS.items():
        outcome = getattr(move, band)
        if move.trait and ((text := choice_text(outcome)) or outcome.choices):
            parts += [(f"{label}:", BOLD), text, offer(f"Pick {outcome.picks}", outcome.choices)]
    return spaced([*parts, offer("For 1 Hold", move.spend), book_part(move)], " ")


def margin(character: Character) -> str:
    state, distance = track.state(character.track), distance_to_worse(character)
    return distance if state == "up" else ", and ".join(filter(None, [state, distance]))


def distance_to_worse(character: Character) -> str:
    state = track.state(character.track)
    if state == "dying":
        left = len(track.return_leg(character.track)) - len(character.track.overflow)
        return f"{left} more is death"
    if state == "dead":
        return ""
    harm, stress = (marking.room(character, kind) + 1 for kind in (Injury.HARM, Injury.STRESS))
    more = f"{harm} Harm or Stress" if harm == stress else f"{harm} Harm or {stress} Stress"
    return f"{more} from dying"


def first_aid(character: Character) -> str:
    wounds = dict(enumerate(track.wounds(character.track), 1))
    if not wounds:
        return ""
    easy, medic = (
        [number for number, wound in wounds.items() if not healing.obstacle(wound, care)]
        for care in (Care.FIRST_AID, Care.HOSPITALIER)
    )
    if not (easy or medic):
        return f"First Aid cannot treat {'these wounds' if len(wounds) > 1 else 'this wound'}"
    who, numbers = ("First Aid", easy) if easy else ("Only a Hospitalier", medic)
    if len(numbers) == len(wounds) > 1:
        return f"{who} can treat any of these"
    return f"{who} can treat wound{'s' if len(numbers) > 1 else ''} {listed(map(str, numbers))}"


def injuries_text(injuries: Sequence[Injury]) -> str:
    return listed(f"{injuries.count(kind)} {kind.label}" for kind in dict.fromkeys(injuries))


def wound_text(wound: track.Wound) -> str:
    return injuries_text(wound.injuries) + (", complex" if wound.complex else "")


def foe_state(foe: Foe, scene: Scene) -> list[str]:
    parts = [
        {"out": "out of action", "gone": "gone"}.get(foe.state, ""),
        FLIGHT[foe.escape],
        "hidden" if foe.hidden else "",
        f"Advantage {foe.advantage}" if foe.advantage else "",
        *(tags.label(tag, scene.content) for tag in foe.tags),
    ]
    return list(filter(None, parts))


def eyes_text(foe: Foe) -> str:
    return f"{counted(EYES - foe.eyes_lost, 'Eye')} left" if foe.nature is Nature.ALIEN else ""


def dice_text(cast: RolledDice) -> str:
    kept = f" keeps {cast.kept[0]}+{cast.kept[1]}" if len(cast.dice) > 2 else ""
    return ("," if kept else "+").join(map(str, cast.dice)) + kept


OPTIONS = {
    Option.DICE_POOL: "modifiers add dice instead of points",
    Option.GM_CLOCK: "rolls wind a clock that gives the GM Moves",
    Option.ROUNDS: "rounds, with -1 for each action token held",
    Option.TOKEN_CAP: "with rounds: at most Alert+1 tokens",
    Option.STACK: "reroll a die by adding one to a real stack",
    Option.STACK_HOPE: "with the Stack: 8 high resets it for 1 Hope",
    Option.STACK_CUP: "with the Stack: add no die unless one of ten dice shows a 6",
    Option.PLUS_THREE: "traits may reach +3",
    Option.EMOTIONS: "each character has one emotion, level 0 to 2",
    Option.MASK_FOES: "players see how hurt a foe looks, not its numbers",
}


def clock_box(clock: Clock) -> RichText:
    if clock.objective and clock.segments == 1:
        return Tick(bool(clock.filled), GOOD)
    # Unframed, an empty clock reads as an ellipsis.
    return Gauge(clock.filled, clock.segments, 8, framed=True)

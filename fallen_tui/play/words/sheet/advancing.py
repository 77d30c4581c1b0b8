"""What a Move, a raised trait, a mutation or an extra box would mean for one character."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Band, Damage, Origin, Trait
from fallen_tui.model.text import listed, signed
from fallen_tui.model.track import Injury, Track
from fallen_tui.play.words.phrases import BANDS, book_part, rolled_with
from fallen_tui.play.words.sheet.moves import move_text
from fallen_tui.play.words.track import bare_rows
from fallen_tui.rules import load, marking
from fallen_tui.rules.advancing import highest_trait, hit_chance, raised, usual_odds
from fallen_tui.rules.attempt import known_moves
from fallen_tui.rules.dice import percent
from fallen_tui.rules.miasma import moves_of
from fallen_tui.text.marks import ForTerminal
from fallen_tui.text.spans import BAD, BOLD, GOOD, MUTED, WARY, Entry, RichText, passage, spaced

_BOXES = {Trait.BODY: Damage.HARM, Trait.RESOLVE: Damage.STRESS}
_ORIGINS = {Origin.HOUSE: "It is a house rule.", Origin.RULEBOOK: "It is from the rulebook."}
_WHEN = ("Now", "   "), ("After", " ")  # each with the gap that lines its track up
_MOST_BOXES = 2  # from one trait


def before_and_after(before: object, after: object, role: str = GOOD) -> RichText:
    return [(f"{before} → ", MUTED), (str(after), f"{BOLD} {role}")]


def rolled_at(view: View, who: Character, move: Move) -> RichText:
    """Return its trait and its chance of a hit, for the Move's row in a list."""
    return (
        move.trait and f"{rolled_with(move)} {percent(hit_chance(view, who, move))}"
    ) or "", MUTED


def about_move(view: View, who: Character, move: Move) -> list[Entry]:
    chances: dict[str, str] = {}
    odds: RichText = ""
    if move.trait:
        usual = dict(usual_odds(view, who, move))
        usual[Band.SUCCESS] += usual[Band.CRITICAL]
        chances = {label: f"({percent(usual[Band(band)])})" for band, label in BANDS.items()}
        score, hit = signed(who.traits[move.trait]), percent(1 - usual[Band.MISS])
        lead = f"Roll {rolled_with(move)}. Unhurt, at {score}, {who.name} would hit "
        odds = [lead, (hit, f"{BOLD} {GOOD}"), " of the time."]
    text, *results = move_text(move, chances)
    origin = "" if book_part(move) else _ORIGINS.get(move.origin, "It is homebrew."), MUTED
    others = (
        passage(("Chance of a hit:", BOLD), rolls) if (rolls := _rolls(view, who, move)) else []
    )
    return [text, *passage(odds), *others, *results, *passage(origin)]


def _rolls(view: View, who: Character, move: Move) -> list[RichText]:
    """Return what having the Move does to the odds of others."""
    changes = dict.fromkeys(move.boosts, move.bonus) | dict.fromkeys(move.hinders, -1)
    lines: list[RichText] = []
    for key, bonus in changes.items():
        if not (bonus and (other := view.content.moves.get(key)) and other.trait):
            continue
        before, after = (hit_chance(view, who, other, by) for by in (0, bonus))
        odds = before_and_after(percent(before), percent(after), GOOD if bonus > 0 else BAD)
        if before == after:
            odds = f"stays at {percent(before)}, since only the best bonus counts", WARY
        lacking = "" if who.knows(other) else f", if {who.name} learns it", WARY
        lines.append([f"{other.name} ", odds, lacking])
    return lines


def about_mutation(view: View, who: Character, mutation: str) -> list[Entry]:
    moves = moves_of(mutation, view.content)
    effects = [entry for move in moves for entry in about_move(view, who, move)]
    return [*passage((mutation, BOLD)), *(effects or passage("It changes no sums."))]


def over_the_limit(view: View, who: Character, trait: Trait) -> str:
    if who.traits[trait] < (highest := highest_trait(view)):
        return ""
    option = " An optional rule lets traits reach +3." if highest < 3 else ""
    return f"Traits stop at +{highest} at this table.{option}"


def about_trait(view: View, who: Character, trait: Trait) -> list[Entry]:
    after, rule = raised(who, trait), view.content.tags.get(trait)
    scores = before_and_after(*(signed(one.traits[trait]) for one in (who, after)))
    hits = before_and_after(*(percent(hit_chance(view, one, trait)) for one in (who, after)))
    limit = over_the_limit(view, who, trait)
    last = not limit and over_the_limit(view, after, trait)
    rolled = listed(move.name for move in known_moves(view, who) if move.trait is trait)
    return [
        *passage((limit, WARY)),
        *passage([f"{trait.label} ", scores, "\nChance of a hit, unhurt: ", hits]),
        *_boxes_from(trait, who, after),
        *passage(rolled and f"{who.name} rolls it for {rolled.rstrip('.')}."),
        *passage(("That is as high as a trait goes at this table." if last else "", MUTED)),
        *passage((rule.text if rule else "", MUTED)),
    ]


def _boxes_from(trait: Trait, who: Character, after: Character) -> Iterator[Entry]:
    if kind := _BOXES.get(trait):
        if 0 < after.traits[trait] <= _MOST_BOXES:
            yield from passage(
                f"It adds a wound box that takes only {kind.label}, and fills first."
            )
            yield from tracks_compared(who, after)
        else:
            rule = f"{trait.label} gives a wound box at +1 and another at +{_MOST_BOXES}"
            yield from passage(f"{rule}, so this adds none.")
    if (carried := load.capacity(after)) != load.capacity(who):
        yield from passage(
            ["Load that can be carried: ", before_and_after(load.capacity(who), carried)]
        )


def _unhurt(who: Character) -> Character:
    extras = Track(downtime_box=who.track.downtime_box, one_use_stress=who.track.one_use_stress)
    return evolve(who, track=extras)


def tracks_compared(who: Character, after: Character) -> Iterator[Entry]:
    """Set an unmarked track beside what it would become, with what it takes to fell each."""
    pair = _unhurt(who), _unhurt(after)
    now, then = (bare_rows(one)[0] for one in pair)
    if now != then:
        labels: list[RichText] = [[(word, MUTED), ForTerminal(gap, "\n")] for word, gap in _WHEN]
        yield from passage([labels[0], now, "\n", labels[1], then])
    lines: list[RichText] = []
    for injury in (Injury.HARM, Injury.STRESS):
        was, will_be = (marking.room(one, injury) + 1 for one in pair)
        if was != will_be:
            change = before_and_after(was, will_be, GOOD if will_be > was else BAD)
            lines.append([f"{injury.label} from unhurt to dying: ", change])
    yield from passage(spaced(lines, "\n"))

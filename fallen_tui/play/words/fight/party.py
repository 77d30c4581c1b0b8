"""A character as the GM sees them: in a row, and in more detail."""

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Spotlight
from fallen_tui.model.game import Scene, View
from fallen_tui.model.terms import Option, Trait
from fallen_tui.model.text import counted, signed
from fallen_tui.play.words.phrases import distance_to_worse
from fallen_tui.play.words.sheet.conditions import condition_entries
from fallen_tui.play.words.track import condition, standing
from fallen_tui.rules import tags, track
from fallen_tui.rules.damage import armour
from fallen_tui.rules.prompts import only_a_roll
from fallen_tui.rules.roster import has_left, present, status
from fallen_tui.rules.tags import INCAPACITATED
from fallen_tui.text.spans import ACCENT, HARM, MUTED, WARY, RichText, plain, spaced


def _turn(scene: Scene, who: Character) -> Spotlight:
    return (scene.encounter.spotlight.get(who.id) if scene.encounter else None) or Spotlight()


def moves_made(scene: Scene, who: Character) -> int:
    return _turn(scene, who).moves


def longest_waiting(scene: Scene) -> Character | None:
    """Return whoever is up and has waited longest, once anyone has moved."""
    able = [
        who
        for who in present(scene.game)
        if track.state(who.track) == "up" and not who.tag(INCAPACITATED)
    ]
    if len(able) < 2 or not any(moves_made(scene, who) for who in able):
        return None
    return min(able, key=lambda who: _turn(scene, who).last)


_LONG_WAIT = 3


def left_out(view: View) -> RichText:
    """Nobody is named until they have sat out as many Moves as there are characters."""
    waiting = longest_waiting(view)
    if waiting is None or view.encounter is None:
        return ""
    since = sum(one.moves for one in view.encounter.spotlight.values()) - _turn(view, waiting).last
    if since < max(_LONG_WAIT, len(present(view.game))):
        return ""
    return f"{waiting.name} sat out {since} Moves", MUTED


def awaited(view: View, who: Character) -> str:
    """Return what the table is waiting for them to do, if anything."""
    if has_left(who):
        return ""
    if not (who.cast or who.prompts):
        return "being profiled" if who.profiled else ""
    choices = [choice for prompt in who.prompts.values() for choice in prompt.choices]
    rolls_only = choices and all(only_a_roll(choice, view.content) for choice in choices)
    chooses = who.cast or any(len(prompt.choices) != 1 for prompt in who.prompts.values())
    return "asked to roll" if rolls_only and not chooses else "choosing"


def wounds_text(who: Character) -> RichText:
    """These words stand for the track, where that is blank or there is no room for it."""
    if wounds := track.wounds(who.track):
        return counted(len(wounds), "wound"), HARM
    return "no wounds" if track.cells(who.track) else "unhurt", MUTED


def state_words(view: View, who: Character) -> list[RichText]:
    content = view.content
    borne = sorted(who.tags, key=lambda tag: tag.name not in (tags.ATTENTION, "reckless"))
    busy = tags.why_busy(who, content) and not who.tag("busy") and track.state(who.track) == "up"
    words: list[RichText] = [
        ("away" if status(who) == "absent" else "", MUTED),
        standing(who),
        (awaited(view, who), ACCENT),
        ("Busy" if busy else "", WARY),
        *((tags.label(tag.name, content), WARY) for tag in borne),
        (counted(who.tokens, "token") if who.tokens and view.uses(Option.ROUNDS) else "", MUTED),
        (f"Hold {sum(who.hold.values())}" if who.hold else "", MUTED),
    ]
    return list(filter(plain, words))


def character_facts(view: View, who: Character) -> list[RichText]:
    state = [word for word in state_words(view, who) if word != standing(who)]
    facts: list[RichText] = [
        view.content.playbook_name(who.playbook),
        f"armour {armour(who)}" if armour(who) else "no armour",
        standing(who, " from wounds"),
        distance_to_worse(who),
        *state,
        (f"Ammo {who.ammo}", MUTED),
        (f"Resources {who.resources}", MUTED),
    ]
    return list(filter(plain, facts))


def character_lines(view: View, who: Character) -> list[RichText]:
    figures = f"Armour {armour(who)}, Ammo {who.ammo}, Resources {who.resources}"
    scores = ", ".join(f"{t.label} {signed(who.traits[t])}" for t in Trait if who.traits[t])
    return [
        condition(who),
        spaced([(scores, MUTED), (figures, MUTED)], ("; ", MUTED)),
        *(entry.label for entry in condition_entries(view, who)),
        *([("To answer: ", ACCENT), prompt.text] for prompt in who.prompts.values()),
    ]

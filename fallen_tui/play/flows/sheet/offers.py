"""What can be done with each kind of thing on the sheet. Each action names its key."""

from collections.abc import Callable, Sequence

from attrs import frozen

from fallen_tui.engine.asking import Branch, ending, form, keyed, later, read, send
from fallen_tui.engine.steps import Ask, Flow, Option, Send, resume
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View, sitter
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, Situation
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import Box, Lasting, Part, Row
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.miasma import INJECT, can_inject, inject
from fallen_tui.play.flows.sheet import advancing, boxes, conditions, gear, moves, story
from fallen_tui.play.flows.sheet.choices import after_roll
from fallen_tui.play.flows.sheet.roll_setup import set_up
from fallen_tui.play.flows.sheet.team_steps import team_steps
from fallen_tui.play.words.phrases import wound_text
from fallen_tui.play.words.sheet.conditions import condition_entries, explanation
from fallen_tui.play.words.sheet.gear import damage_text, item_text
from fallen_tui.play.words.sheet.moves import move_title
from fallen_tui.play.words.sheet.party import teammate_text
from fallen_tui.play.words.sheet.story import story_advice, story_rows
from fallen_tui.rules import track
from fallen_tui.rules.aim import standing_foes, weapons_for
from fallen_tui.rules.attempt import attempt_at, breaches, known_moves
from fallen_tui.rules.healing import wound_at
from fallen_tui.rules.matching import foe_is, item_is
from fallen_tui.text.spans import MUTED, RichText, plain, spaced


@frozen
class Offer:
    """An offer holds the actions for one thing on the sheet, the likeliest first."""

    title: str
    branches: Sequence[Branch]
    text: RichText = ""


Offering = Callable[[View], Offer]


def _dose(view: View, who: Character) -> list[Branch]:
    return [(INJECT, later(inject, who))] if can_inject(view, who) else []


def for_box(view: View, box: Box, row: Row) -> Offer:
    who = sitter(view)
    mark, number = who.track.marks.get(box), wound_at(who.track, box)
    title, branches = "Wounds", list[Branch]()
    if isinstance(mark, Lasting):
        branches.append((keyed("Lift this lasting mark", "Treat"), later(boxes.treat, box)))
    elif mark and box.part is Part.SUIT:
        branches.append((keyed("Repair the suit", "Treat"), later(boxes.treat, box)))
    elif number:
        title = f"Wound {number}: {wound_text(track.wounds(who.track)[number - 1])}"
        branches.append((keyed("Heal this wound", "Heal"), later(hurting.treat, who, number)))
        branches.append((keyed("Heal just this box", "One box"), later(boxes.heal_box, box)))
    elif track.wounds(who.track):
        branches.append((keyed("Heal a wound", "Heal"), later(hurting.treat, who)))
    for kind in Damage:
        label = keyed(f"Take {kind.label}", kind.label)
        branches.append((label, later(hurting.damage_from_list, who, kind)))
    trade = keyed("Disabilities, permanent wounds, Poison, extra boxes…", "Trade…")
    branches.append((trade, later(boxes.trade, box)))
    branches.append(("Correct this box by hand…", later(boxes.pick_correction, box, row)))
    branches += _dose(view, who)
    return Offer(title, branches, "X is Harm, / is Stress, and O is healing.")


def for_trait(view: View, trait: Trait) -> Offer:
    name, rule = trait.label, view.content.tags.get(trait)
    branches = [
        (keyed(f"Roll {name}", "Roll it"), later(moves.roll, trait)),
        (keyed(f"Raise {name} by 1", "Raise"), later(moves.change_trait, trait, 1)),
        (keyed(f"Lower {name} by 1", "Lower"), later(moves.change_trait, trait, -1)),
    ]
    return Offer(name, branches, rule.text if rule else "")


def for_move(view: View, key: str) -> Offer:
    move, branches = view.content.moves.get(key), list[Branch]()
    if move and (move.trait or move.use):
        label = "Roll it" if move.trait else "Use it"
        branches.append((keyed(label, "Make it"), later(moves.make, key)))
    if move:
        branches.append((keyed("Read it in full", "Read"), later(moves.read, key)))
    branches.append((keyed("Learn or write another Move", "Add Move"), later(moves.add)))
    if key in sitter(view).moves:
        branches.append((keyed("Take it off the sheet", "Forget"), later(moves.forget, key)))
    if move is None:
        return Offer(key, branches, "This table has no such Move.")
    return Offer(move_title(move), branches, move.text or move.summary)


def for_gear(view: View, carried: Item | str) -> Offer:
    who = sitter(view)
    counting: list[Branch] = [
        (keyed("One fewer", "Fewer"), later(gear.count, carried, -1)),
        (keyed("One more", "More"), later(gear.count, carried, 1)),
    ]
    edit, add = later(gear.edit, carried), (keyed("Add an item", "Add item"), later(gear.add))
    if not isinstance(carried, Item):
        title = f"{carried.title()} {getattr(who, carried)}"
        counting.append((keyed("Set the number", "Edit"), edit))
        if carried == "ammo":
            counting.append(("Reload, for 1 Ammo", send("reload", who=who.id)))
        return Offer(title, [*counting, add])
    branches = [
        *gear.uses(view, carried),
        *(attacks_with(view, carried) if carried.is_weapon and view.encounter else ()),
        *(counting if carried.uses is not None else ()),
        (keyed("Stow, jam, repair or hand it over…", "Handle…"), later(gear.handle, carried)),
        (keyed("Change its name or numbers", "Edit"), edit),
        (keyed("Drop it", "Drop"), later(gear.drop, carried)),
        add,
    ]
    return Offer(carried.name, branches, item_text(view, who, carried))


def for_condition(view: View, key: str) -> Offer:
    who = sitter(view)
    add = keyed("Add a condition", "Add"), later(conditions.add)
    entry = next((one for one in condition_entries(view, who) if one.key == key), None)
    if entry is None:
        return Offer("Conditions", [add])
    branches: list[Branch] = []
    if use := conditions.use_of(key):
        branches.append((keyed(use, "Use"), later(conditions.use, key)))
    giving_up = "Give up 1 Hold" if key.startswith("hold:") else "End it now"
    branches += [(keyed(giving_up, "End"), later(conditions.end, key)), add]
    return Offer(plain(entry.label), branches, explanation(view, who, key))


def change_hx(view: View, one: Character, by: int) -> Flow:
    return ending(send("hx", who=view.seat, other=one.id, change=by))


def dealings(view: View, one: Character) -> list[tuple[str, Send]]:
    who = sitter(view)
    hx = form("hx", only="change why", who=who.id, other=one.id)
    options = [
        ("Change your Hx, with a reason", hx),
        ("Give them a Forward", form("forward", only="value source on", who=one.id)),
        ("Give them a comment card", form("card", only="text", who=one.id)),
    ]
    if who.trust == one.id:
        options.append(("Call a Breach of Trust", send("breach", who=who.id)))
        options.append(("End the Trust quietly", send("breach", who=who.id, quietly=True)))
    else:
        options.append(("Trust them", send("trust", who=who.id, other=one.id)))
    return options


def for_teammate(view: View, one: Character) -> Offer:
    unrolled = "Treat a wound without rolling", later(hurting.treat, one)
    branches: list[Branch] = [
        *([*healing_moves(view, one), unrolled] if track.wounds(one.track) else []),
        *_dose(view, one),
        (keyed("Raise your Hx with them", "Hx up"), later(change_hx, one, 1)),
        (keyed("Lower your Hx with them", "Hx down"), later(change_hx, one, -1)),
        *dealings(view, one),
        (keyed("Meet the team: Hx, Trust and three questions", "Team steps"), later(team_steps)),
    ]
    return Offer(one.name, branches, teammate_text(sitter(view), one))


def for_story(view: View, key: str, *, unmasked: bool) -> Offer:
    rows = story_rows(view, sitter(view), unmasked=unmasked)
    if (row := next((one for one in rows if one.key == key), None)) is None:
        raise Refusal("That is no longer there.")
    kind, title, value = key.partition(":")[0], plain(row.label).strip(), row.value
    changes = {
        "notes": "Write in your notes",
        "set": "Change it",
        "count": "Set the number",
        "card": "Play the card",
        "mask": "Change your Loyalty" if sitter(view).private else "Set your Loyalty again",
    }
    branches: list[Branch] = []
    if key == "count:xp":
        branches.append(("Take an advance…", later(advancing.advance)))
    elif key == "count:rift":
        branches.append(("Take a mutation…", later(advancing.mutate)))
        branches.append(("Learn a Rift power…", later(advancing.rift_powers)))
    if kind == "count":
        branches.append((keyed("Gain 1", "Gain"), later(story.count, key, 1)))
        branches.append((keyed("Lose 1", "Lose"), later(story.count, key, -1)))
    if kind == "secret":
        correct = Option("", "Correct it", shortcut="Change", means=plain(row.detail))
        branches.append((correct, later(story.edit, key)))
    if kind in changes:
        branches.append((keyed(changes[kind], "Change"), later(story.edit, key)))
    if kind == "notes" and (notes := sitter(view).notes):
        branches.append(("Read them whole", read("Notes", notes)))
    if kind in ("card", "entry", "secret"):
        # The key is a place in a list, which another line may come to have.
        strike = Option("", "Strike it out", shortcut="Strike", means=plain(row.detail))
        branches.append((strike, later(story.strike, key, value)))
    adding = keyed("Add a note, card, advance, mutation or secret", "Add to story")
    return Offer(title, [*branches, (adding, later(story.add))], story_advice(key))


def foe_offer(view: View, foe: Foe) -> Offer:
    if foe.id not in (one.id for one in standing_foes(view)):
        return Offer(foe.name, [], f"{foe.name} is out of the fight.")
    who = sitter(view)
    fitting = [
        move
        for move in _aimed_moves(view)
        if not (move.needs and move.needs.foe) or foe_is(foe, move.needs.foe, view.content)
    ]
    blows = [
        f"{weapon.name} would deal {damage_text(view, who, weapon, foe)}."
        for weapon in weapons_for(view, who, None, foe)
        if weapon.ready
    ]
    # Enter takes the first, so that should be one which the rules allow from here.
    unfit = {move.id for move in fitting if breaches(view, attempt_at(view, who, move, foe))}
    fitting.sort(key=lambda move: (not move.attack, move.id in unfit))
    # As a prompt's, this target does not give way to the last roll's.
    aim = Prompt(text="", situation=Situation(foe=foe.id))
    branches = [(_label(move), later(set_up, move, after_roll, aim)) for move in fitting]
    return Offer(foe.name, branches, spaced(blows, "\n"))


def attacks_with(view: View, weapon: Item) -> list[Branch]:
    return [
        (_label(move), later(with_weapon, move, weapon))
        for move in _aimed_moves(view)
        if move.attack in ("any", weapon.attack)
        and (
            not (move.needs and move.needs.weapon)
            or item_is(weapon, move.needs.weapon, view.content)
        )
    ]


def healing_moves(view: View, ally: Character) -> list[Branch]:
    prompt = Prompt(text="", situation=Situation(ally=ally.id))
    return [
        (["Roll ", _label(move)], later(set_up, move, after_roll, prompt))
        for move in known_moves(view, sitter(view))
        if move.trait and move.target == "ally"
        if any(effect.heal for effect in (move.success, *move.success.choices))
    ]


def with_weapon(view: View, move: Move, weapon: Item) -> Flow:
    resume(setting_up := set_up(view, move, after_roll), None)
    current = resume(setting_up, f"weapon={weapon.id}")
    while isinstance(current, Ask):
        current = resume(setting_up, (yield current))
    return current


def _aimed_moves(view: View) -> list[Move]:
    aimed = [m for m in known_moves(view, sitter(view)) if m.trait and m.target == "foe"]
    return sorted(aimed, key=lambda move: not move.attack)


def _label(move: Move) -> RichText:
    return [move.name, (move.in_short and f": {move.in_short}", MUTED)]

"""What the Library calls each field of an entry. A field without a label is kept, and not shown."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from attrs import Factory, frozen

from fallen_tui.model.content import Stage, TagRule
from fallen_tui.model.foe import DAMAGE, Creature, Group, Nature
from fallen_tui.model.gear import Item
from fallen_tui.model.grid import Grid
from fallen_tui.model.move import CUSTOM, MISSION, MUTATION, RIFT, Choice, Move, Needs, Outcome
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.terms import Blast, Trait
from fallen_tui.rules.damage import describe


@frozen
class Label:
    text: str
    advice: str = ""
    # Given what holds the field: whether it has a row even while it is empty.
    usual: Callable[[Any], object] = lambda _: False
    words: Mapping[str, str] = Factory(dict)  # how its values read; the empty one is for none
    long: bool = False
    section: str = ""  # of the content, if it names entries that `rules/mentions.py` does not list
    read: Callable[[str], str] = str
    show: Callable[[Any], str] = str


def _usual(text: str, advice: str = "", **more: Any) -> Label:
    return Label(text, advice, lambda _: True, **more)


def _read_damage(typed: str) -> str:
    short = re.sub(r"(?i)(h)arm|(s)tress", r"\1\2", typed)
    return re.sub(r"(?i)and|,", "+", short)


def _show_damage(attack: str) -> str:
    amounts = DAMAGE.fullmatch(attack)
    harm, stress = map(int, amounts.groups("0")) if amounts else (0, 0)
    return describe(harm, stress) or "no damage"


_NAME = _usual("Name")
_ORIGIN = _usual("Source", words={"house": "A house rule", "rulebook": "The rulebook"})
_FROM_BOOK = Label("The part that is the rulebook's")
_TRAITS = {trait.value: trait.label for trait in Trait}
_GAINED = "A number, with a minus sign if it is lost."
_MODIFIER = "A number, such as 1 or -1."
_ON_DICE = {"any": "Any roll", "hit": "A hit", "miss": "A miss"}
_FOES = {**{one.value: one.label for one in Nature}, "group": "A group", "fleeing": "Fleeing"}


def _secret(until: str) -> Label:
    return _usual("Players", words={"yes": f"Cannot find it until {until}", "no": "Can look it up"})


_CREATURE = {
    "name": _NAME,
    "boxes": _usual("Wound boxes", "The damage that puts it out."),
    "armour": _usual("Armour", "It comes off each blow."),
    "attack": _usual("Deals", "Such as 2 Harm, or 2H+1S.", read=_read_damage, show=_show_damage),
    "shift": _usual("Shifts", "Blocks that it can push someone: 4, or 2*2 for two people by 2."),
    "size": _usual("Size", "A human is 1."),
    "nature": _usual("Nature"),
    "group": _usual("Group", words={"": "No, it is one", **{g.value: g.label for g in Group}}),
    "tags": _usual("Tags", "Add a tag"),
    "vulnerable": _usual("Weak to", "Add a weakness", words={"harm": "Harm", "stress": "Stress"}),
    "specials": _usual("Specials", "Add a special Move"),
    "miasma": _usual("MIASMA", "What a harvest yields.", words={"": "by its size, if an Alien"}),
    "notes": _usual("Your notes", long=True),
    "origin": _ORIGIN,
}

_ITEM = {
    "name": _NAME,
    "harm": _usual("Harm", "What it deals. With the tag Range or Thrown, it does so from afar."),
    "stress": _usual("Stress", "What it deals."),
    "armour": _usual("Armour", "The Harm that it stops."),
    "tags": _usual("Tags", "Add a tag"),
    "uses": _usual("Uses", "Leave it empty for no limit.", words={"": "no limit"}),
    "use": _usual("When used", "What happens. It takes one of the uses."),
    "price": _usual("Price", "In credits, at the quartermaster's.", words={"0": "not for sale"}),
    "rating": _usual("Rating", "What a team needs in order to buy it."),
    "notes": _usual("Notes", long=True),
    "hidden": _secret("one of them has it"),
    "origin": _ORIGIN,
}

_OWNERS = {
    MISSION: "Nobody, until a mission lends it",
    CUSTOM: "Anyone who learns it",
    "": "Everyone",
    RIFT: "Anyone who learns it as a Rift power",
    MUTATION: "Anyone with its mutation",
}


def _band(text: str) -> Label:
    return Label(text, "What happens.", lambda move: move.trait)


_MOVE = {
    "name": _NAME,
    "text": _usual("When", long=True),
    "summary": _usual("In short", "A few words, for lists."),
    "playbook": _usual("Who has it", words=_OWNERS, section="playbooks"),
    "trait": _usual("Rolls", words={"": "Nothing", **{k: f"+{v}" for k, v in _TRAITS.items()}}),
    "success": _band("10+"),
    "partial": _band("7-9"),
    "miss": _band("6-"),
    "spend": Label("1 Hold buys", "Add a way to spend Hold", lambda move: move.trait),
    "use": Label("When used", "What happens, with no roll.", lambda move: not move.trait),
    "origin": _ORIGIN,
    "target": Label("Aimed at", words={"": "Nobody", "foe": "A foe", "ally": "An ally"}),
    "attack": Label(
        "An attack with", words={"": "No weapon", "melee": "A melee weapon",
        "ranged": "A ranged weapon", "any": "Any weapon"},
    ),
    "blast": Label("Its damage is a blast", words={one.value: one.in_words for one in Blast}),
    "downtime": Label("It is made in Downtime"),
    "mutation": Label("The mutation that gives it", "As it is worded in the list of mutations."),
    "hx": Label("Hx with the ally may be added"),
    "comms": Label("It needs comms"),
    "beside": Label("The ally must be within reach"),
    "trusted": Label("The ally must Trust the roller"),
    "needs": Label("Only if"),
    "spend_needs": Label("Hold is spent only if"),
    "boosts": Label("Having it helps the Move"),
    "bonus": Label("Bonus to the Moves that it helps", _MODIFIER),
    "extra_hold": Label("Extra Hold from the Moves that it helps"),
    "remote": Label("The Moves that it helps work by radio"),
    "hinders": Label("Having it is -1 on the Move"),
    "melee_harm": Label("Harm added to melee attacks"),
    "stars_ignored": Label("Stars that a long gun ignores"),
    "from_book": _FROM_BOOK,
}  # fmt: skip

_EFFECTS = {
    "deal": Label("Deal the weapon's damage, plus", "0 is a plain hit."),
    "suffer": Label("Take the foe's damage, plus", "0 is its plain blow."),
    "hold": Label("Hold", _GAINED),
    "forward": Label("Forward", _MODIFIER),
    "ongoing": Label("Ongoing", _MODIFIER),
    "on": Label("That Forward or Ongoing is for", words={**_TRAITS, "shot": "Any ranged attack"}),
    "harm": Label("Take Harm", "Armour does not stop it."),
    "stress": Label("Take Stress"),
    "tags": Label("Gain the tag"),
    "shed": Label("Lose the tag"),
    "gm_move": Label("The GM makes a Move"),
    "advantage": Label("Advantage on the foe", _GAINED),
    "foe_tags": Label("The foe gains the tag"),
    "pierce": Label("Deal damage that ignores armour"),
    "pierce_as": Label("The damage that ignores armour is"),
    "heal": Label("Heal boxes of one wound", "The ally's, or the roller's if there is no ally."),
    "care": Label("The healing counts as"),
    "give": Label("Give the ally Forward", _MODIFIER),
    "cure": Label("The ally loses the tag"),
    "block_tags": Label("Everyone in the ally's Block gains the tag"),
    "repair": Label("Repair items or suit boxes"),
    "ammo": Label("Ammo", _GAINED),
    "resources": Label("Resources", _GAINED),
    "salvage": Label("Salvage", _GAINED),
    "drugs": Label("Drugs", _GAINED),
    "rift": Label("Rift", _GAINED),
    "xp": Label("XP", _GAINED),
    "credits": Label("Credits", _GAINED),
    "loyalty": Label("Loyalty", _GAINED),
    "hope": Label("The team's Hope", _GAINED),
    "despair": Label("The team's Despair", _GAINED),
    "miasma": Label("The team's MIASMA", _GAINED),
    "rating": Label("The team's rating", _GAINED),
    "deed": Label("How the team's record tells it"),
    "draw": Label("Draw from the random table"),
    "roll": Label("Then roll", words=_TRAITS),
    "weapon_tags": Label("The weapon gains the tag"),
    "unjam": Label("Clear Jammed gear"),
    "shrug": Label("Shrug off Harm just taken"),
    "resist": Label("Win back Blocks of a Shift"),
    "one_use": Label("Top up one-use Stress boxes to"),
    "box": Label("Gain the Downtime box for"),
    "disability": Label("Take a Disability in"),
    "fatal": Label("The roller dies"),
    "eyes": Label("Destroy an Alien's Eyes"),
    "catch": Label("Steps that a fleeing foe loses"),
    "let_go": Label("Another fleeing foe gets away"),
    "study": Label("Learn what the foe is Vulnerable to"),
    "break_group": Label("Break a group in two"),
    "device": Label("Set the device", words={"carried": "One that they carry"}),
    "lure": Label("Blocks that their device moves towards the Target"),
    "expend": Label("Their device is used up"),
    "resize": Label("Sizes that the blast grows", _GAINED),
    "shape": Label(
        "The player shapes the blast", words={"either": "One size up or down",
        "smaller": "Any size down", "spare": "Sparing a Block"},
    ),
    "needs": Label("Only if"),
}  # fmt: skip

_CONDITIONS = {
    "tags": Label("they have the tag"),
    "not_tags": Label("they lack the tag"),
    "playbook": Label("their playbook is", section="playbooks"),
    "weapon": Label("their weapon is"),
    "gear": Label("they carry"),
    "after": Label("they have just", words={"hit": "Hit this foe"}),
    "foe": Label("the foe is", words=_FOES),
    "not_foe": Label("the foe is not", words=_FOES),
    "within": Label("the foe is within this many Blocks"),
    "melee": Label("the foe is near enough for melee"),
    "sight": Label("the foe is in sight"),
    "answers": Label("the foe's attack reaches them"),
    "teammate": Label("the ally is someone else"),
    "ally": Label("the ally is", words={"dying": "Dying"}),
    "once": Label("it is the first time for that ally in this mission"),
}

_BEARERS = {
    "condition": "A character or a foe, as a condition",
    "gear": "An item",
    "foe": "A foe, as what it is",
    "term": "Nothing: it is only in the glossary",
}
_ENDINGS = {
    "removed": "It is taken off",
    "encounter": "The fight ends",
    "hit": "The bearer's next 7+",
    "move": "The bearer's next roll",
    "other": "Anyone else's next roll",
}
_TAG = {
    "name": _NAME,
    "text": _usual("Means", long=True),
    "kind": _usual("Goes on", words=_BEARERS),
    "until": Label("Lasts until", usual=lambda tag: tag.kind == "condition", words=_ENDINGS),
    "penalty": _usual("On rolls", "Added to the bearer's rolls, or to those made with the item."),
    "hidden": _secret("it is in play"),
    "origin": _ORIGIN,
    "aliases": Label("Also called"),
    "busy": Label("The bearer may not take the next Move"),
    "stops": Label("The bearer makes no Moves"),
    "extra": Label("The bearer takes 1 more"),
    "twice": Label("Gaining it again calls for", words=_TRAITS),
    "stages": Label("A stage as it gets worse"),
    "clears": Label("It removes the tag"),
    "doubles": Label("When a roll with the item shows doubles"),
    "doubles_on": Label("Doubles count on", words=_ON_DICE),
    "used": Label("After any roll with the item"),
    "used_on": Label("That counts after", words=_ON_DICE),
    "certain": Label("What the item does happens without asking"),
    "inflicts": Label("Whoever it hurts gains the tag"),
    "within": Label("An attack with it reaches this many Blocks"),
    "needs": Label("An attack works only if"),
    "eases": Label("Against such a foe, +1 on"),
    "hinders": Label("Against such a foe, its modifier is on"),
    "from_hiding": Label("An attack from hiding calls for", words=_TRAITS),
    "from_book": _FROM_BOOK,
}

_CHOICES = Label("A choice", "What the player may pick. Then give it effects of its own.")
LABELS: dict[type, dict[str, Label]] = {
    Creature: _CREATURE,
    Item: _ITEM,
    Move: _MOVE,
    TagRule: _TAG,
    RandomTable: {"name": _NAME, "text": _usual("When", "When to draw from it.")},
    Grid: {
        "name": _NAME,
        "note": _usual("Note", "A line about the place, which players can read."),
        "backdrop": _usual("Backdrop", words={"rubble": "Rubble", "ground": "Ground"}),
    },
    Choice: _EFFECTS,
    Outcome: {"choices": _CHOICES, "picks": Label("How many choices are taken"), **_EFFECTS},
    Stage: {"penalty": Label("On rolls", _MODIFIER), "choices": _CHOICES},
    Needs: _CONDITIONS,
}

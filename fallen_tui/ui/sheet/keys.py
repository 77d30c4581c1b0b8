"""The keys that work from any of the sheet's panels."""

from fallen_tui.model.terms import Trait
from fallen_tui.ui.keys import key, page_keys, quiet

KEYS = [
    key("h", "damage('harm')", "Harm", "Then a digit: take that much, less armour"),
    key("s", "damage('stress')", "Stress", "Then a digit: take that much"),
    key("e", "heal", "Heal", "Heal a wound"),
    key("r", "roll", "Roll", "Roll any Move or trait; 1 to 6 roll a trait at once"),
    key("t", "tag", "Tag", "Gain a condition (a tag), or end one"),
    key("k", "tools", "Field", "This battlefield's own controls"),
    key("comma,less_than_sign", "advance(True)", "Closer", "A step towards the foes", pair="Move"),
    key("full_stop,greater_than_sign", "advance(False)", "Away", "A step back", pair="Move"),
    key("d", "downtime", "Downtime", "Rest, heal, repair and restock between missions"),
    key("J", "campaign", "Campaign", "The briefing, the people you have met, and your journal"),
    key("f", "forward", "Forward", "Gain a modifier for your next roll"),
    key("a", "answer", "Answer", "Make a choice or a roll that is waiting", bar=False),
    key("L", "unmask", "Loyalty", "Show or mask your Loyalty and secrets", bar=False),
    key("X", "switch", "Switch", "Switch to your other character", bar=False),
    *page_keys(w="wounds", m="moves", g="gear", c="conditions"),
    *page_keys(p="party", y="story", b="battlefield", o="foes"),
    quiet("enter", "offer"),
    quiet("left", "beside(-1)"),
    quiet("right", "beside(1)"),
    *(quiet(str(number), f"trait('{trait}')") for number, trait in enumerate(Trait, 1)),
]

# No flow stands for these, so the list of actions words them here, by the names of their keys.
MOVING = {
    "closer": "A step closer to the foes",
    "away": "A step away from the foes",
    "go": "See the battlefield, and go anywhere on it",
    "field": "Use this battlefield's own controls",
}
LOOKING = {
    "campaign": "The briefing, people and your journal",
    "log": "Read the log",
    "glossary": "Look up a term",
    "loyalty": "Show or mask your Loyalty and secrets",
    "switch": "Switch to your other character",
    "help": "See every key",
    "quit": "Quit",
}

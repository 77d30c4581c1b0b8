"""The one vocabulary of commands, a file for each topic. Each is imported when first wanted."""

import importlib

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.verbs.registry import VERBS, Verb

# By topic, which file holds which verbs, in the order that help lists them. A test keeps it true.
_EVERYWHERE = {
    "Wounds": {
        "wounds": "harm stress afflict disability permanent sacrifice mark",
        "healing": "heal lift repair boxes",
    },
    "Rolls": {
        "rolls": "roll odds",
        "plain_dice": "throw",
        "answers": "choose dismiss spend use",
        "stack": "keep reroll sent fell",
    },
    "Tags and modifiers": {
        "modifiers": "forward ongoing drop hold advantage",
        "tags": "tag untag reload explain",
    },
    "The sheet": {
        "recruits": "new retire",
        "imports": "compare import",
        "sheet": "set gain learn forget invent",
        "notes": "note notes",
    },
    "Gear": {"gear": "gear refit uses drugs discard"},
    "The team": {"team": "hx trust breach card play advance mutate strike promote emotion"},
    "Loyalty and secrets": {"private": "loyalty secret unsecret confide"},
    "Downtime": {"downtime": "downtime hospital workshop restock"},
    "Encounters": {
        "encounters": "encounter prepare duplicate scrap pause end",
        "notes": "gm-notes",
    },
    "Foes": {
        "foes": "foe amend hide reveal eyes break escape",
        "bestiary": "bestiary paste",
        "attacks": "attack",
    },
    "The grid": {
        "movement": "move remove arrive range",
        "shifts": "shift swallow",
        "blasts": "area blast fizzle",
        "devices": "captive device lure rig trigger",
    },
    "Running the table": {
        "running": "rule round rest",
        "gm_moves": "gm-move ask",
        "clocks": "clock tick unclock wind",
        "deeds": "hope despair miasma mission say",
    },
    "Undo": {"history": "undo redo"},
}
_OTHER_BATTLEFIELDS = {
    "Zone maps": {"zones.maps": "zone unzone link unlink line scale"},
    "Skirmish zones": {
        "zones.turns": "turn act boost stance react",
        "zones.weapons": "aim pattern volley",
        "zones.objectives": "objective score cancel",
    },
    "Rated zones": {
        "zones.travel": "route travel hurry cross",
        "zones.hazards": "wait defend search",
    },
    "Engagement": {"contact": "engage disengage"},
    "T13 action spaces": {
        "t13.sums": "difficulty stride reach measure within ruler",
        "t13.spaces": "space spot apart height centre",
        "t13.drawing": "sketch squares paint",
    },
    "Kept maps": {"layouts": "save-map load-map"},
}
_INDEX = [
    (name, topic, file)
    for topic, files in (_EVERYWHERE | _OTHER_BATTLEFIELDS).items()
    for file, names in files.items()
    for name in names.split()
]
_TOPICS = {name: topic for name, topic, _ in _INDEX}
_FILES = {name: file for name, _, file in _INDEX}


def topic_of(name: str) -> str:
    """Empty for what is no verb, such as the log's `join`."""
    return _TOPICS.get(name, "")


def is_verb(name: str) -> bool:
    return name in _FILES


def find_verb(name: str) -> Verb:
    if file := _FILES.get(name.lower()):
        importlib.import_module(f"{__name__}.{file}")
        return VERBS[name.lower()]
    import difflib

    near = difflib.get_close_matches(name.lower()[:60], _FILES, 1)
    advice = f"Did you mean `{near[0]}`?" if near else "`fallen commands` lists them."
    raise Refusal(f'There is no command "{name[:60]}". {advice}')


def all_verbs() -> list[Verb]:
    return [find_verb(name) for name in _FILES]


def verbs_for(scene: Scene) -> list[Verb]:
    """Those that help and completion offer to this seat."""
    from fallen_tui.rules.battlefield import other_field

    field = other_field(scene)
    known = [find_verb(name) for name, topic in _TOPICS.items() if field or topic in _EVERYWHERE]
    return [
        verb for verb in known if verb.open_to(scene.seat) and (not verb.on or field in verb.on)
    ]


def by_topic(verbs: list[Verb]) -> dict[str, list[Verb]]:
    topics: dict[str, list[Verb]] = {}
    for verb in verbs:
        topics.setdefault(topic_of(verb.name), []).append(verb)
    return topics

"""The one vocabulary of commands, a file for each topic. Each is imported when first wanted."""

import importlib

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.verbs.registry import VERBS, Verb

# Which file holds which verbs, in the order that help lists them. A test keeps it true.
_EVERYWHERE = {
    "wounds": "harm stress afflict disability permanent sacrifice mark",
    "healing": "heal lift repair boxes",
    "rolls": "roll odds",
    "answers": "choose dismiss spend use",
    "stack": "keep reroll sent fell",
    "modifiers": "forward ongoing drop hold advantage",
    "tags": "tag untag reload explain",
    "recruits": "new retire",
    "imports": "compare import",
    "sheet": "set gain note notes learn forget invent",
    "gear": "gear refit uses drugs discard",
    "team": "hx trust breach card play advance mutate strike promote emotion",
    "private": "loyalty secret unsecret confide",
    "downtime": "downtime hospital workshop restock",
    "encounters": "encounter prepare duplicate scrap pause end gm-notes",
    "foes": "foe amend hide reveal eyes break escape",
    "bestiary": "bestiary paste",
    "movement": "move remove arrive range shift swallow",
    "blasts": "area blast fizzle attack",
    "devices": "captive device lure rig trigger",
    "running": "rule round rest gm-move ask clock tick unclock wind hope despair miasma "
    "mission say",
    "history": "undo redo",
}
_OTHER_BATTLEFIELDS = {
    "zones.maps": "zone unzone link unlink line scale",
    "zones.turns": "turn act boost stance react",
    "zones.weapons": "aim pattern volley",
    "zones.objectives": "objective score cancel",
    "zones.travel": "route travel hurry cross",
    "zones.hazards": "wait defend search",
    "contact": "engage disengage",
    "t13.sums": "difficulty stride reach measure within ruler",
    "t13.spaces": "space spot apart centre",
    "t13.drawing": "sketch squares paint",
    "layouts": "save-map load-map",
}
_FILES = {
    name: file
    for file, names in (_EVERYWHERE | _OTHER_BATTLEFIELDS).items()
    for name in names.split()
}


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
    known = [find_verb(name) for name, file in _FILES.items() if field or file in _EVERYWHERE]
    return [
        verb for verb in known if verb.open_to(scene.seat) and (not verb.on or field in verb.on)
    ]


def by_topic(verbs: list[Verb]) -> dict[str, list[Verb]]:
    topics: dict[str, list[Verb]] = {}
    for verb in verbs:
        topics.setdefault(verb.topic, []).append(verb)
    return topics

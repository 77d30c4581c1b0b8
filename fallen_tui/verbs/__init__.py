"""The one vocabulary of commands, a file for each topic."""

import difflib
import importlib

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.rules.battlefield import other_field
from fallen_tui.verbs.registry import VERBS, Verb

_TOPICS = (
    "wounds healing rolls answers stack modifiers tags recruits imports sheet gear team private "
    "downtime encounters foes bestiary movement blasts devices running history"
)
# Loaded on first use, so that a table which keeps to the grid does not wait for them.
_OTHER_GAMES = (
    "zones.maps zones.turns zones.weapons zones.objectives zones.travel zones.hazards contact "
    "t13.sums t13.spaces t13.drawing layouts"
)


def _load(topics: str) -> None:
    for topic in topics.split():
        importlib.import_module(f"{__name__}.{topic}")


_load(_TOPICS)


def find_verb(name: str) -> Verb:
    if name.lower() not in VERBS:
        _load(_OTHER_GAMES)
    if verb := VERBS.get(name.lower()):
        return verb
    near = difflib.get_close_matches(name.lower()[:60], VERBS, 1)
    advice = f"Did you mean `{near[0]}`?" if near else "`fallen commands` lists them."
    raise Refusal(f'There is no command "{name[:60]}". {advice}')


def _loaded() -> list[Verb]:
    """In the order of the topics above, whichever happened to be imported first."""
    order = {f"{__name__}.{name}": n for n, name in enumerate(f"{_TOPICS} {_OTHER_GAMES}".split())}
    return sorted(VERBS.values(), key=lambda verb: order.get(verb.function.__module__, len(order)))


def all_verbs() -> list[Verb]:
    _load(_OTHER_GAMES)
    return _loaded()


def verbs_for(scene: Scene) -> list[Verb]:
    """Those that help and completion offer to this seat."""
    field = other_field(scene)
    known = all_verbs() if field else _loaded()
    return [
        verb for verb in known if verb.open_to(scene.seat) and (not verb.on or field in verb.on)
    ]


def by_topic(verbs: list[Verb]) -> dict[str, list[Verb]]:
    topics: dict[str, list[Verb]] = {}
    for verb in verbs:
        topics.setdefault(verb.topic, []).append(verb)
    return topics

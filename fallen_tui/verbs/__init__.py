"""The one vocabulary of commands, a file for each topic."""

import difflib
import importlib

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.verbs.registry import VERBS, Verb

_TOPICS = (
    "wounds healing rolls answers stack modifiers tags recruits imports sheet gear team private "
    "downtime encounters foes bestiary movement blasts devices running history"
)
for _topic in _TOPICS.split():
    importlib.import_module(f"{__name__}.{_topic}")


def find_verb(name: str) -> Verb:
    if verb := VERBS.get(name.lower()):
        return verb
    near = difflib.get_close_matches(name.lower()[:60], VERBS, 1)
    advice = f"Did you mean `{near[0]}`?" if near else "`fallen commands` lists them."
    raise Refusal(f'There is no command "{name[:60]}". {advice}')


def all_verbs() -> list[Verb]:
    return list(VERBS.values())


def verbs_for(scene: Scene) -> list[Verb]:
    """Those that help and completion offer to this seat."""
    return [verb for verb in VERBS.values() if verb.open_to(scene.seat)]


def by_topic(verbs: list[Verb]) -> dict[str, list[Verb]]:
    topics: dict[str, list[Verb]] = {}
    for verb in verbs:
        topics.setdefault(verb.topic, []).append(verb)
    return topics

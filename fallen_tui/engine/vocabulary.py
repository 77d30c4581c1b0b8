"""A set of verbs by topic, found in their modules when they are first wanted."""

import difflib
import importlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from attrs import frozen

from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene

Topics = Mapping[str, Sequence[str]]  # the modules that hold each topic's verbs


@cache
def _verbs_in(module: str) -> dict[str, Verb]:
    defined = vars(importlib.import_module(module)).values()
    return {one.name: one for one in defined if isinstance(one, Verb)}


@frozen
class Vocabulary:
    everywhere: Topics
    of_battlefields: Topics  # not loaded for a table that keeps to the grid

    field_of: Callable[[Scene], str]  # the battlefield in use, unless it is a grid

    def _lookup(self, name: str) -> tuple[str, Verb | None]:
        """No more modules are loaded than it takes to find it."""
        for topic, modules in {**self.everywhere, **self.of_battlefields}.items():
            for module in modules:
                if found := _verbs_in(module).get(name):
                    return topic, found
        return "", None

    def find(self, name: str) -> Verb:
        if found := self._lookup(name.lower())[1]:
            return found
        near = difflib.get_close_matches(name.lower()[:60], [verb.name for verb in self.all()], 1)
        advice = f"Did you mean `{near[0]}`?" if near else "`fallen commands` lists them."
        raise Refusal(f'There is no command "{name[:60]}". {advice}')

    def get(self, name: str) -> Verb | None:
        return self._lookup(name)[1]

    def topic_of(self, name: str) -> str:
        """What is no verb, such as the log's `join`, has no topic."""
        return self._lookup(name)[0]

    def all(self, *, of_battlefields: bool = True) -> list[Verb]:
        topics = {**self.everywhere, **(self.of_battlefields if of_battlefields else {})}
        modules = (module for own in topics.values() for module in own)
        return [verb for module in modules for verb in _verbs_in(module).values()]

    def offered(self, scene: Scene) -> list[Verb]:
        """Return the verbs that help and completion offer to this seat."""
        field = self.field_of(scene)
        known = self.all(of_battlefields=bool(field))
        return [one for one in known if one.open_to(scene.seat) and (not one.on or field in one.on)]

    def by_topic(self, verbs: Sequence[Verb]) -> dict[str, list[Verb]]:
        topics: dict[str, list[Verb]] = {}
        for verb in verbs:
            topics.setdefault(self.topic_of(verb.name), []).append(verb)
        return topics

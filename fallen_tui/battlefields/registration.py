"""How the catalogue makes a family of battlefields known, without loading any of it."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import Factory, frozen

from fallen_tui.model.sections import SECTIONS
from fallen_tui.rules.battlefield import FIELD_KINDS, FieldKind

FIELD_TOPICS: dict[str, list[str]] = {}  # the modules that hold each topic's verbs


class Member(NamedTuple):
    name: str
    rules: str  # a Battlefield
    painter: str  # a Painter


@frozen
class Family:
    """Modules and classes are named from the package down, a class as `module:Name`."""

    package: str
    members: Mapping[str, Member] = Factory(dict)  # by the id that an encounter's `field` holds
    sections: Mapping[str, str] = Factory(dict)  # by their keys in an encounter's file
    verbs: Mapping[str, str] = Factory(dict)  # by topic: modules, with spaces between
    controls: str = ""  # its Controls, if it has flows of its own


def register(*families: Family) -> None:
    """Lists of battlefields, help's topics and a file's sections all keep this order."""
    for family in families:
        within = f"{family.package}."
        controls = family.controls and within + family.controls
        for key, (name, rules, painter) in family.members.items():
            FIELD_KINDS[key] = FieldKind(name, within + rules, within + painter, controls)
        SECTIONS.update({key: within + path for key, path in family.sections.items()})
        for topic, modules in family.verbs.items():
            more = [within + module for module in modules.split()]
            FIELD_TOPICS[topic] = [*FIELD_TOPICS.get(topic, ()), *more]

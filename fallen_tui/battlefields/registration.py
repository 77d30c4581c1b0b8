"""How the catalogue makes a family of battlefields known, without loading any of it."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import Factory, frozen

from fallen_tui.model.sections import SECTIONS
from fallen_tui.rules.battlefield import FIELD_KINDS, FieldKind

FIELD_TOPICS: dict[str, list[str]] = {}  # Each topic lists the modules that hold its verbs.


class Member(NamedTuple):
    name: str
    rules: str
    painter: str


@frozen
class Family:
    """Modules and classes are named from the package down, a class as `module:Name`."""

    package: str
    # A key is the id that an encounter's `field` holds.
    members: Mapping[str, Member] = Factory(dict)
    # A key is the section's own in an encounter's file.
    sections: Mapping[str, str] = Factory(dict)
    verbs: Mapping[str, str] = Factory(dict)  # Each topic's modules have spaces between them.
    controls: str = ""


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

"""Arbitrary models, built from their fields so that a new field is covered unasked."""

from collections.abc import MutableMapping
from contextlib import suppress
from enum import Enum
from random import Random
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from attrs import NOTHING, evolve, fields, has
from hypothesis import strategies as st

from fallen_tui.model.errors import Invalid
from fallen_tui.model.grid import Block, Grid
from fallen_tui.model.sections import SECTIONS, FieldSection, section_class
from fallen_tui.model.terms import Damage, Trait
from fallen_tui.model.track import BOXES, NUMBERED, Injury, Lasting, Mark, Part, Row, Track
from fallen_tui.model.visibility import stored_type

IDS = ["ash", "bo-2", "灰", "x"]
TEXTS = [
    *("", "Ash", "2H+1S", "2*2", "12", "true", "..#", "Zoé 灰 🙂", "[b]old[/]", "# no comment"),
    *('say "hi"', "back\\slash\\", "two\nlines", '"""\n\'\'\'"', "“curly” – dash", "```\nx\n```"),
]


def track(random):
    made = Track(
        overflow=random.choices([Injury.HARM, Injury.STRESS], k=random.choice([0, 0, 1, 6])),
        downtime_box=random.choice([None, *Damage]),
        one_use_stress=random.randrange(3),
    )
    for box in random.sample(BOXES, random.randrange(len(BOXES) + 1)):
        if box.part is Part.MAIN and random.random() < 0.2:
            made.marks[box] = Lasting(random.choice([*Trait, *Damage]))
        else:
            row = Row.TOP if box.part in (Part.BODY, Part.RESOLVE) else random.choice([*Row])
            wound = random.randint(1, 4) if box in NUMBERED else 0
            made.marks[box] = Mark(random.choice([*Injury]), row, wound)
    made.renumber()
    return made


def grid(random):
    blocks = {"x": Block(id="x", name="X", column=random.randrange(12), target=True)}
    return Grid(name="Grid", start="x", blocks=blocks)


def model(cls, random, depth):
    """From the least that the class accepts, each field is varied if its validators allow."""
    needed = [field for field in fields(cls) if field.default is NOTHING]
    made = grid(random) if cls is Grid else None
    while made is None:
        try:
            made = cls(
                **{field.name: value(stored_type(field.type), random, 0) for field in needed}
            )
        except Invalid:
            continue
    for field in fields(cls):
        if field.name != "id" and random.random() < 0.7:
            with suppress(Invalid):
                made = evolve(
                    made, **{field.name: value(stored_type(field.type), random, depth + 1)}
                )
    return made


def value(kind, random, depth):
    origin, inner = get_origin(kind), get_args(kind)
    size = random.randrange(3 if depth < 4 else 1)
    if origin in (Union, UnionType):
        return value(inner[0], random, depth) if size else None
    if origin is Annotated:
        return random.choice(IDS)
    if origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        return random.choice(inner or [*kind])
    if origin is list:
        return [value(inner[0], random, depth) for _ in range(size)]
    if origin is MutableMapping and inner[1] is FieldSection:
        keys = [key for key in SECTIONS if random.random() < 0.5]
        return {key: model(section_class(key), random, depth) for key in keys}
    if origin is dict:
        keys = [value(inner[0], random, depth) for _ in range(size)]
        return {key: keyed(value(inner[1], random, depth), key) for key in keys}
    if has(kind):
        return track(random) if kind is Track else model(kind, random, depth)
    return random.choice({str: TEXTS, int: [-2, 0, 1, 2, 6, 9999], bool: [True, False]}[kind])


def keyed(entry, key):
    return evolve(entry, id=key) if hasattr(entry, "id") else entry


def models(cls):
    """Seeded by Hypothesis; drawing each field through it would be a hundred times slower."""
    return st.integers(0, 2**32).map(lambda seed: keyed(model(cls, Random(seed), 0), "x"))

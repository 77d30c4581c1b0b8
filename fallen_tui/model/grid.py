"""A combat grid as data: a graph of Blocks, and where to draw each."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.entity import ContentEntry, Entity
from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import between
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import Ref
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Block(Entity):
    distance: Known[str] = ""
    column: Known[int] = field(validator=between(0, 11))
    row: Known[int] = field(default=0, validator=between(0, 11))
    width: Known[int] = field(default=1, validator=between(1, 12))
    height: Known[int] = field(default=1, validator=between(1, 12))
    target: Known[bool] = False  # foes stand here
    sight: Known[bool] = True  # the Target can be shot from here
    solid: Known[bool] = False  # drawn with heavy walls
    note: Known[str] = ""


@define(kw_only=True, slots=False)
class Link:
    start: Known[Ref]
    end: Known[Ref]
    stars: Known[int] = field(default=0, validator=between(0, 9))
    shaft: Known[bool] = False  # one way, and only a Shift can use it


@define(kw_only=True, slots=False)
class Grid(ContentEntry):
    note: Known[str] = ""
    start: Known[Ref]
    backdrop: Known[Literal["", "rubble", "ground"]] = ""
    blocks: Known[dict[Ref, Block]]
    links: Known[list[Link]] = Factory(list)
    blasts: Known[dict[Blast, list[list[Ref]]]] = Factory(dict)

    def __attrs_post_init__(self) -> None:
        named = {self.start}
        named.update(end for link in self.links for end in (link.start, link.end))
        named.update(block for areas in self.blasts.values() for area in areas for block in area)
        if unknown := sorted(named - self.blocks.keys()):
            raise Invalid(f"there is no Block with the id {unknown[0]!r}")
        if not any(block.target for block in self.blocks.values()):
            raise Invalid("one Block needs target = true, for the foes to stand in")
        drawn: dict[tuple[int, int], str] = {}
        for block in self.blocks.values():
            for column in range(block.column, block.column + block.width):
                for row in range(block.row, block.row + block.height):
                    if (other := drawn.setdefault((column, row), block.id)) != block.id:
                        raise Invalid(f"the Blocks {other!r} and {block.id!r} overlap")

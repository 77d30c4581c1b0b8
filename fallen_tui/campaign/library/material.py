"""Telling what a GM's file holds: random tables, creatures or notes."""

import re
from collections.abc import Iterable
from enum import StrEnum

from attrs import evolve

from fallen_tui.engine.command import Command, command
from fallen_tui.model.content import Content
from fallen_tui.model.errors import Refusal
from fallen_tui.model.limits import LONGEST_TEXT
from fallen_tui.model.mission import Mission
from fallen_tui.model.text import id_for
from fallen_tui.rules.stat_block import Reading
from fallen_tui.rules.stat_block_text import NUMBERS, blocks_of
from fallen_tui.rules.table_text.rows import DICE, Layout
from fallen_tui.rules.table_text.tables import layout_of, parts_of

_SPREADSHEETS = (".csv", ".tsv")
_TEXTS = (".md", ".markdown", ".txt", ".text", "")
_A_REMARK = 300  # characters that may stand around a table or a roster without making it notes


class Material(StrEnum):
    TABLE = "table"
    CREATURES = "creatures"
    NOTES = "notes"

    @property
    def label(self) -> str:
        return {"table": "a random table", "creatures": "creatures", "notes": "notes"}[self]


def is_material(text: str, suffix: str = "") -> bool:
    """Anything else is taken for a sheet or a mission, so that a broken one is refused as that."""
    if suffix.lower() in _SPREADSHEETS:
        return True
    toml = r"""(?mi)^[ \t>]*(?:["']?(?:name|playbook|format)["']? *=|\[(?:missions\.|traits\]))"""
    is_toml = re.search(toml, text) or re.match(r"\s*\[[\w.-]+\]\s+[\w-]+ *=", text)
    return suffix.lower() in _TEXTS and bool(text.strip()) and not is_toml


def name_from(file: str) -> str:
    """Return what a table in this file is called if it has no heading."""
    words = " ".join(re.sub(r"\.\w+$|[-_]", " ", file).split())
    return words[:1].upper() + words[1:]


def check_size(text: str) -> None:
    if not text.strip():
        raise Refusal("It is empty.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"It is over the limit of {LONGEST_TEXT:,} characters. Bring it in parts.")


def kinds_of(text: str, suffix: str = "") -> list[Material]:
    """Return what the text could be, the likeliest first. One alone is beyond doubt."""
    check_size(text)
    blocks = [
        block
        for block in blocks_of(text)
        if "w" in block.parts and (block.parts.keys() - {"w"}) & {"name", *NUMBERS}
    ]
    in_tables, around, layouts = _tables_in(text)
    if blocks:
        stray = sum(len(line) for one in blocks for line in (*one.left_out, *one.heading[1:]))
        others = [Material.TABLE] if any(one.dice and one.listed for one in layouts) else []
        mostly_prose = stray > max(_A_REMARK, len(text) // 2)
        return [*([Material.NOTES] if mostly_prose else []), Material.CREATURES, *others]
    if suffix.lower() in _SPREADSHEETS:
        header, _, rows = text.strip().partition("\n")
        if not rows:
            raise Refusal("It has only one row.")
        sure = in_tables or re.search(DICE, header) or not re.search("[,;\t]", header)
        return [Material.TABLE] if sure else [Material.TABLE, Material.CREATURES]
    if in_tables:
        mostly_prose = around > max(_A_REMARK, in_tables // 2)
        return [Material.NOTES, Material.TABLE] if mostly_prose else [Material.TABLE]
    nested = re.search(r"(?m)^[ \t]{2,}(?:[-*+]|\d+[.)]) |^\t[-*+] |\]\(http", text)
    if not nested and layouts and all(one.rows and one.rows[0].spans for one in layouts):
        sure = around <= _A_REMARK and not layouts[1:]
        return [Material.TABLE] if sure else [Material.TABLE, Material.NOTES]
    flat = not layouts[1:] and any(one.listed and not one.about for one in layouts)
    if nested or (re.search(r"(?m)^#+ ", text) and not flat):
        return [Material.NOTES]
    return [Material.TABLE, Material.NOTES] if flat else [Material.NOTES, Material.TABLE]


def _tables_in(text: str) -> tuple[int, int, list[Layout]]:
    """Count the characters in what has dice, ranges or weights, and those around it."""
    inside, outside, layouts = 0, 0, []
    try:
        parts = parts_of(text)
    except Refusal:
        return 0, len(text), []
    for _, part in parts:
        try:
            layouts.append(layout := layout_of(part))
        except Refusal:  # It is a table with a slip in it, which reading it will name.
            inside += len(part.strip())
            continue
        odds = any(r.weight or any(low != high for low, high in r.spans) for r in layout.rows)
        numbered = any(row.spans for row in layout.rows)
        about = sum(map(len, layout.about))
        if odds or (layout.dice and (numbered or not about)) or (numbered and layout.columns):
            inside, outside = inside + len(part.strip()) - about, outside + about
        else:
            outside += about if numbered and not parts[1:] else len(part.strip())
    return inside, outside, layouts


def namesakes(readings: Iterable[Reading], content: Content) -> list[str]:
    """Name the creatures that these would replace with something different."""
    known = content.creatures
    pairs = ((one.creature, known.get(id_for(one.creature.name, known, ""))) for one in readings)
    return [old.name for new, old in pairs if old and evolve(new, id=old.id) != old]


def keeping_notes(text: str, mission: Mission | None, *, shared: bool) -> Command:
    """Notes go after any that the mission has. With no mission, they go in the GM's journal."""
    if mission is None:
        return command("gm-journal", text=text, shared=shared)
    part = "briefing" if shared else "notes"
    whole = f"{getattr(mission, part)}\n\n{text}"
    if len(whole) > LONGEST_TEXT:
        raise Refusal(
            f"That would take the {part} of {mission.name} over the limit of "
            f"{LONGEST_TEXT:,} characters."
        )
    return command("edit-mission", mission=mission.id, **{part: whole})


def as_notes(text: str) -> str:
    """Leave out the settings that some editors keep at the top of a Markdown file."""
    return re.sub(r"\A---\n(?:\w[\w -]*:.*\n(?:[ -] .*\n)*)+---\n", "", text).strip("\n")

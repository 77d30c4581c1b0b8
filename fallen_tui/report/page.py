"""A sheet as one self-contained HTML page, set to print on a single A4 or Letter sheet."""

from collections.abc import Sequence
from html import escape

from fallen_tui.model.character import Character
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import printable
from fallen_tui.model.track import BOXES, Box, Part, Row
from fallen_tui.report.outline import Section
from fallen_tui.rules import track

# Sized for the narrower of the two papers and the shorter of the two.
_STYLE = """
@page { margin: 11mm }
* { box-sizing: border-box }
body { font: var(--size)/1.3 Georgia, serif; color: #1d1413; margin: 0 auto; max-width: 188mm }
@media screen { body { padding: 8mm 0 } }
h1 { font-size: 19pt; margin: 0 0 3mm; padding-bottom: 1mm; border-bottom: 1mm solid #a8321f }
h2 { font: bold .85em sans-serif; letter-spacing: .12em; text-transform: uppercase; color: #a8321f;
  margin: 0 0 .3em; border-bottom: .2mm solid #c9b5ae; break-after: avoid }
.top { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 3mm; margin-bottom: 3mm }
table { border-collapse: collapse; text-align: center; font-family: sans-serif }
th { font: 6.5pt sans-serif; text-transform: uppercase; height: 4mm }
td { border: .25mm solid; width: 6.4mm; height: 6.4mm; padding: 0; font: bold 11pt monospace }
td.first { border-left-width: .7mm } td.gap { border: 0; width: 2mm }
.traits td { width: 13.5mm; height: 12.8mm; font-size: 15pt }
main { columns: var(--columns); column-gap: 6mm }
section { margin-bottom: .9em }
p { margin: 0 0 .25em; white-space: pre-wrap; overflow-wrap: anywhere }
p.rule { display: flex; gap: .5em; height: 1.9em; align-items: end }
p.rule::after { content: ""; flex: 1; border-bottom: .2mm dotted }
"""
BLANK = "\0"  # a value to be written in by hand; no user's text can hold it


def _track(who: Character, *, blank: bool) -> str:
    shown = (
        [b for b in BOXES if b.part is not Part.SUIT or who.augmented]
        if blank
        else track.boxes(who)
    )
    written = track.cells(who.track)
    groups: list[list[Box]] = []
    for box in shown:
        if groups and box.part is groups[-1][0].part and len(groups[-1]) < 2:
            groups[-1].append(box)
        else:
            groups.append([box])
    names = {Part.RESOLVE: "Res", Part.BODY: "Bod", Part.SUIT: "Suit", Part.DOWNTIME: "DT"}
    head = "".join(f'<th colspan="{len(g)}">{names.get(g[0].part, "")}</th>' for g in groups)
    foot = "".join(f'<th colspan="{len(g)}">{"-1" * (g in track.PENALISED)}</th>' for g in groups)
    rows = (
        "".join(
            ("<td class=first>" if box is group[0] else "<td>")
            + (written[box, row].symbol if (box, row) in written else "")
            for group in groups
            for box in group
        )
        for row in Row
    )
    return "<table aria-label='Wound track'><tr>" + "<tr>".join([head, *rows, foot]) + "</table>"


def _line(label: str, value: str) -> str:
    name = f"<b>{escape(label)}</b> " if label else ""
    return f"<p class=rule>{name}</p>" if value == BLANK else f"<p>{name}{escape(value)}</p>"


def _setting(sections: Sequence[Section]) -> tuple[float, int]:
    """The largest type, with its number of columns, at which the text should fit one page."""
    lines = [line for section in sections for line in section.lines]
    for size in (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5):
        columns = 2 if size >= 7.5 else 3
        letters = (188 / columns - 6) / (size * 0.353 * 0.56)
        ems = 2.6 * len(sections) + sum(
            2.15
            if value == BLANK
            else 0.25
            + 1.3 * sum(1 + len(part) // letters for part in f"{label} {value}".split("\n"))
            for label, value in lines
        )
        if ems * size * 0.353 < 205 * columns:
            break
    return size, columns


def as_html(title: str, who: Character, sections: Sequence[Section], *, blank: bool = False) -> str:
    scores = dict(next(section.lines for section in sections if section.title == "Traits"))
    rest = [section for section in sections if section.title != "Traits"]
    size, columns = _setting(rest)
    names = "".join(f"<th>{trait.label}" for trait in Trait)
    values = "".join(f"<td>{scores[trait.label].replace(BLANK, '')}" for trait in Trait)
    body = "\n".join(
        f"<section><h2>{section.title}</h2>{''.join(_line(*line) for line in section.lines)}</section>"
        for section in rest
    )
    title = escape(printable(title))
    return (
        f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>{title}</title>\n'
        f"<style>:root {{ --size: {size}pt; --columns: {columns} }}{_STYLE}</style>\n"
        f"<h1>{title}</h1>\n<div class=top><table class=traits><tr>{names}<tr>{values}</table>\n"
        f"{_track(who, blank=blank)}</div>\n<main>\n{body}\n</main></html>\n"
    )

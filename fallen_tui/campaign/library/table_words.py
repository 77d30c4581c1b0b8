"""A random table with its odds, as it is kept or as a text would be read."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from fallen_tui.campaign.chapter import Paragraph
from fallen_tui.model.game import Scene
from fallen_tui.model.random_table import RandomTable
from fallen_tui.model.text import counted
from fallen_tui.rules.random_tables import chances, flaws
from fallen_tui.rules.table_text.tables import TableReading, with_what_it_names
from fallen_tui.text.spans import ACCENT, BOLD, GUTTER, MUTED, WARY, RichText, spaced


def _percent(chance: Fraction) -> str:
    figure = float(100 * chance)
    rounded = f"{figure:.0f}" if 10 <= figure <= 99 else f"{figure:.2g}" if figure < 10 else ""
    return f"{rounded or f'{figure:.4g}'}%"


def _rows(scene: Scene, table: RandomTable) -> Iterator[tuple[str, str, RichText]]:
    """Yield each result's numbers, chance and text."""
    content = scene.content
    table = with_what_it_names(table, content)
    for number, (one, chance) in enumerate(zip(table.results, chances(table), strict=True), 1):
        brought = filter(None, [content.creatures.get(one.creature), content.items.get(one.item)])
        notes = [(f" (brings {thing.name})", MUTED) for thing in brought]
        yield one.roll if table.dice else str(number), _percent(chance), [one.text, notes]


def table_size(table: RandomTable) -> str:
    size = counted(len(table.results), "result")
    if table.dice:
        return f"{size}, rolled with {table.dice}"
    even = len({one.weight for one in table.results}) == 1 < len(table.results)
    return f"{size}, all equally likely" if even else size


def result_lines(scene: Scene, table: RandomTable) -> Iterator[Paragraph]:
    for flaw in flaws(table):
        yield Paragraph("", (f"{flaw[0].upper()}{flaw[1:]}.", WARY))
    for roll, odds, text in _rows(scene, table):
        yield Paragraph(roll, [text, (f"  {odds}", MUTED)])


def tables_preview(scene: Scene, readings: Sequence[TableReading], editing: str = "") -> RichText:
    """`editing` is the id of the table that is known to be replaced."""
    lines: list[RichText] = []
    for table, doubts in readings:
        lines.append([(table.name, BOLD), f": {table_size(table)}."])
        if table.id != editing and table.id in scene.content.tables:
            lines.append((f"It replaces the {table.name} that this table has.", WARY))
        lines += [*((doubt, WARY) for doubt in doubts), (table.text, MUTED)]
        rows = list(_rows(scene, table))
        width = min(12, max(len(roll) for roll, _, _ in rows))
        lines += (
            [(f"{roll:>{width}} ", ACCENT), (f"{odds:>5}  ", f"{MUTED} {GUTTER}"), text]
            for roll, odds, text in rows
        )
    return spaced(lines, "\n")

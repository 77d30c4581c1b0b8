"""An outline in colour, for a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from fallen_tui.play.words.outline import Section


def print_outline(title: str, sections: Sequence[Section], track: Sequence[str]) -> None:
    # Text objects throughout, so that nobody's name is read as markup.
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold dark_orange", no_wrap=True)
    table.add_column(style="bold", max_width=24, overflow="fold")
    table.add_column(overflow="fold")
    for section in sections:
        drawn = [("", row) for row in track if section.title == "Wounds"]
        for index, (label, value) in enumerate([*drawn, *section.lines]):
            table.add_row(Text("" if index else section.title), Text(label), Text(value))
    console = Console()
    console.print(Text(title, style="bold underline"))
    console.print(table)

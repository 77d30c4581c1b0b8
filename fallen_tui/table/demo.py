"""A scratch copy of the sample table, a few Moves into its fight."""

import shutil
from pathlib import Path

from fallen_tui.catalogue import parse
from fallen_tui.model.game import GM
from fallen_tui.storage.builtin import sample_folder
from fallen_tui.table.local import LocalTable

# The sample comes without a journal, so these give the log something to show.
OPENING = [
    ("ash", "roll ash exchange-violence at=brute weapon=breaching-maul dice=5,4"),
    ("ash", "choose ash 2"),
    ("ash", "choose ash 1"),
    ("bo", "roll bo take-cover dice=5,5"),
]


def demo_table(scratch: Path) -> LocalTable:
    shutil.copytree(sample_folder(), scratch, dirs_exist_ok=True)
    table = LocalTable(scratch, title="Demo table")
    for seat, line in OPENING:
        table.submit(parse(line, table.view(GM)), seat)
    return table

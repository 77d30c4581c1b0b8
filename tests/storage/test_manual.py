import re
from pathlib import Path

from fallen_tui.storage.documents import load

MANUAL = Path(__file__).parents[2] / "docs" / "files.md"


def test_the_manuals_examples_load_without_a_warning():
    examples = re.findall(r"(?s)```toml\n(.*?)```", MANUAL.read_text("utf-8"))
    for name, text in zip(["a.toml", "encounters/a.toml", "table.toml"], examples, strict=True):
        assert load(name, text.encode()).unknown == ()

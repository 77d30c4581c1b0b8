"""A table in a scratch folder, driven by typed commands."""

import shutil
import subprocess
import sys
from datetime import datetime
from random import Random

from attrs import evolve

from fallen_tui.catalogue import parse
from fallen_tui.export import as_json
from fallen_tui.model.game import GM
from fallen_tui.table.local import LocalTable


class Sandbox:
    def __init__(self, root):
        root.mkdir(parents=True, exist_ok=True)
        self.root, self.dice = root, Random(1)
        self.table = LocalTable(
            root, dice=self.dice, clock=lambda: datetime(2030, 5, 4, 20, 0), title="Test table"
        )

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        self.table.refresh(thorough=True)
        return path

    def sheet(self, name, playbook="fusilier", extra="", **traits):
        """The smallest sheet: no kit, so no armour."""
        scores = "".join(f"{trait} = {score}\n" for trait, score in traits.items())
        text = f'name = "{name}"\nplaybook = "{playbook}"\n{extra}\n[traits]\n{scores}'
        return self.write(f"{name.lower()}.toml", text)

    def do(self, *lines, seat=GM):
        """Returns the last command's result."""
        for line in lines:
            result = self.table.submit(parse(line, self.view(seat)), seat)
        return result

    def view(self, seat=GM):
        self.table.refresh(thorough=True)
        return self.table.view(seat)

    def who(self, key):
        return self.view(key).game.characters[key]

    def foe(self, key):
        return self.view().encounter.foes[key]

    def track(self, key):
        return as_json.character(self.who(key))["track"]

    def files(self):
        paths = (path for path in self.root.rglob("*.toml") if ".fallen" not in path.parts)
        return {path: path.read_bytes() for path in paths if path.is_file()}

    def fallen(self, *arguments, stdin=""):
        """The real program, in a process of its own."""
        return subprocess.run(
            [sys.executable, "-m", "fallen_tui", "--table", str(self.root), *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )


def copy_of_stored(table, root):
    """A frozen table keeps its journal in plain sight, since git ignores `.fallen`."""
    shutil.copytree(table, root)
    (root / ".fallen").mkdir()
    (root / "journal.jsonl").rename(root / ".fallen" / "journal.jsonl")
    return Sandbox(root)


def without_ids(view):
    """The ids of log lines are random, so that they count nothing."""
    return evolve(view, log=tuple(evolve(line, id="") for line in view.log))

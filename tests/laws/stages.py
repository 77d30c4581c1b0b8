"""For each verb, the sample table as it must stand for that verb's own example to be carried out.

A new verb needs nothing here unless its example builds on something that the sample lacks.
"""

import shutil
from contextlib import contextmanager
from functools import cache

import pytest

from fallen_tui.catalogue import VERBS, parse
from fallen_tui.engine.verb import Access
from fallen_tui.model.draft import copy_of
from fallen_tui.model.game import GM
from fallen_tui.storage.builtin import builtin_content, sample_folder
from tests.harness import Sandbox

each_verb = pytest.mark.parametrize("verb", VERBS.all(), ids=lambda verb: verb.name)

HOMEBREW = """
[items.oar]
name = "Oar"
harm = 1
[tables.gossip]
name = "Gossip"
results = [
    { text = "The trams are late", weight = 3 },
    { text = "A hound", creature = "fog-hound" },
]
"""
_FOES = ["foe Brute w=99", "foe Hound w=99", "foe Raider w=99"]
_FIELDS = {
    "zones": ["zone Floor", "zone Gantry", "zone Ridge", "link floor gantry", *_FOES],
    "rated": [
        *(f"zone {name} threat=1 resources=1" for name in ("Paths", "Plain", "Keep", "Street")),
        *(f"link paths {name} border=1" for name in ("plain", "keep", "street")),
        "wait 1",
    ],
    "nodes": ["zone Floor", "zone Gantry", *_FOES],
}
_HURT = ["harm ash 2 raw"]
_ROLLED = ["ash> roll ash exchange-violence at=brute weapon=breaching-maul dice=5,4"]
_STACKED = ["rule stack on", "roll ash body dice=1,3"]
_MINE = ["device ash Mine"]
_CANAL = ["grid standard copy=Canal"]
_RIDGE = ["objective Hold the ridge kind=hold zone=ridge goal=2"]
_FIRST = {
    "heal": _HURT,
    "inject": [*_HURT, "miasma 2"],
    "sacrifice": _HURT,
    "lift": ["disability ash alert"],
    "repair": ["mark ash suit1 harm"],
    "choose": _ROLLED,
    "dismiss": _ROLLED,
    "spend": ["hold ash 1 source=suppression"],
    "keep": _STACKED,
    "reroll": _STACKED,
    "sent": _STACKED,
    "drop": ["ongoing ash 1"],
    "untag": ["tag ash winded"],
    "reload": ["tag ash reload"],
    "forget": ["learn ash dig-in"],
    "uses": ["gear ash medkit"],
    "drugs": ["gear ash medkit"],
    "play": ["card ash You never sleep"],
    "strike": ["mutate ash Sees heat"],
    "record-loyalty": ["profile ash", "testify ash 3 dice=6,6"],
    "testify": ["profile ash"],
    "unsecret": ["ash> secret ash Mine"],
    "grid-block": _CANAL,
    "grid-way": _CANAL,
    "library-update": ["library-edit creature brute armour 3"],
    "eyes": ["foe lamplighter"],
    "harvest": ["foe lamplighter", "harm lamplighter 99 raw"],
    "break": ["amend cultists group=medium"],
    "fizzle": [
        "gear ash Bomb harm=1 tags=aoe,range",
        "roll ash exchange-violence at=brute weapon=bomb dice=5,5",
        "choose ash 1",
    ],
    "stance": ["stance ash prepared when=Dawn then=Run"],
    "height": ["height ash 1.7"],
    "lure": _MINE,
    "rig": _MINE,
    "trigger": _MINE,
    "meet": ["meet marsh hide"],
    "declare": ["endgame"],
    "future": ["endgame", "future city It fell"],
    "epilogue": ["endgame", "epilogue ash legacy She is forgotten"],
    "present": ["absent bo"],
    "unretire": ["retire bo"],
    "pay": ["absent bo", "review success"],
    "session-start": ["hope 1", "session", "say Later"],
    **dict.fromkeys(["last-words", "bequeath", "mourn"], ("harm bo 30 raw",)),
    "undo": ["gain ash xp"],
    "take-back": ["gain ash xp"],
    "what-if": ["gain ash xp"],
    "redo": ["gain ash xp", "undo"],
    "score": _RIDGE,
    "cancel": _RIDGE,
    "objective": _RIDGE,
    "disengage": ["engage ash brute"],
    "load-map": ["save-map Old Depot"],
    "spot": ["spot ash by the door"],
    "sketch": ['sketch "+--+\n|  |"'],
}
_RATED = ("route", "travel", "hurry", "cross", "wait", "defend", "search")


def play(box, *lines):
    """A line may begin with its seat, as in `ash> roll body`."""
    for line in lines:
        seat, _, typed = line.rpartition("> ")
        result = box.do(typed, seat=seat or GM)
    return result


def sample(root):
    shutil.copytree(sample_folder(), root, dirs_exist_ok=True)
    (root / "homebrew").mkdir()
    (root / "homebrew" / "own.toml").write_text(HOMEBREW, encoding="utf-8")
    return Sandbox(root)


def staged(root, verb):
    box = sample(root)
    if verb.on:
        field = "rated" if verb.name in _RATED else next(iter(verb.on))
        play(box, f"encounter Trial field={field}", *_FIELDS.get(field, _FOES))
    for line in _FIRST.get(verb.name, ()):
        play(box, line)
    return box


def seat_for(verb):
    return "ash" if verb.access is Access.PRIVATE else GM


def example(box, verb):
    return parse(verb.example, box.view(seat_for(verb)))


@cache
def _as_built():
    return copy_of(builtin_content())


@contextmanager
def on_a_draft(box, seat):
    """A change to what a command was given would be shown, but never saved."""
    given = box.view(seat).game, box.table.folder.scan.models()
    copies, built_in = copy_of(given), _as_built()
    yield
    assert given == copies
    assert builtin_content() == built_in


def put_back(box, files):
    """Return the table's files to an earlier state."""
    now = box.files()
    shutil.rmtree(box.table.folder.backups.root, ignore_errors=True)
    for path in now.keys() - files.keys():
        path.unlink()
        box.table.folder.scan.files.pop(path.relative_to(box.root).as_posix(), None)
    for path, raw in files.items():
        if now.get(path) != raw:
            path.write_bytes(raw)
    box.table.refresh(thorough=True)

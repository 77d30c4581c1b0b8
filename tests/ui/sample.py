"""A table in mid-fight, built by commands so that playing with sheets/ changes no test."""

import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import Sandbox

_TEAM = """
new Ash playbook=grenadier body=1 resolve=1 moves=iron-fist,get-behind-me demeanour=patient
new Bo playbook=fusilier alert=1 calm=1 body=1 presence=-1 moves=marksman,fire-and-movement
new Cleo playbook=hospitalier calm=1 mind=1 moves=field-surgery,steady-hands
new Dov playbook=carbonier alert=1 body=1 moves=killing-edge,footwork
promote ash
gain ash xp 2
hx ash bo 1 why="I carried him out of the drill yard"
hx ash cleo 2 why="She never reported the shakes"
hx bo ash 2 why="Stands between me and everything"
trust ash cleo
card ash "You hum when you are frightened" by=cleo
harm ash 2 raw
stress ash 3 raw
stress bo 1 raw
harm dov 2 raw
stress dov 2 raw
heal dov 1 wound=1
"""
_FIGHT = """
encounter Tram Depot
gm-notes "The cultists want the signalman alive, and will run once they have him."
foe lamplighter
foe brute
foe cultists
foe fog-hound hidden
captive Signalman place=close
clock The last tram leaves
tick the-last-tram-leaves 2
clock Free the signalman segments=1 objective
hope why="Shared rations with the depot children"
move ash hand
move dov close
move cleo detached
harm lamplighter 4
eyes lamplighter 2
tag dov winded
forward ash 1
"""
_LATELY = [
    ("ash", "roll ash exchange-violence at=brute weapon=breaching-maul dice=5,4"),
    ("ash", "choose ash 1"),
    ("ash", "dismiss ash"),
    ("bo", "roll bo take-cover dice=5,5"),
]


@cache
def _original():
    scratch = TemporaryDirectory()
    box = Sandbox(Path(scratch.name))
    box.do(*_TEAM.strip().splitlines(), *_FIGHT.strip().splitlines())
    # A fresh journal, so that the log holds only these few Moves.
    shutil.rmtree(box.root / ".fallen")
    box = Sandbox(box.root)
    for seat, line in _LATELY:
        box.do(line, seat=seat)
    return scratch


def fight(root):
    """A copy in this folder."""
    shutil.copytree(_original().name, root, dirs_exist_ok=True)
    return Sandbox(root)


CROWD = (
    "new Esme playbook=scout alert=1 calm=1",
    "new Farid playbook=sapper mind=1 body=1",
    "new Greta playbook=voltigeur mind=1 resolve=1",
    "new Hugo playbook=technicien mind=1 alert=1",
    "foe cultist count=9",
    "foe raider count=7",
)

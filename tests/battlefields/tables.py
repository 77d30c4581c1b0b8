"""Small fights to test on, and the ready encounter for each kind of battlefield."""

from fallen_tui.rules.battlefield import battlefield
from tests.prepared import prepared

SAMPLES = {
    "zones": "pump-house",
    "rated": "long-way-home",
    "theatre": "last-orders",
    "rings": "salt-flats",
    "shots": "picture-palace",
    "nodes": "metro-tunnels",
    "sketch": "roofless-chapel",
    "board": "goods-yard",
    "scaled": "river-crossing",
    "psychosocial": "hosts-dream",
}
TEAM = {"Ash": "fusilier", "Bo": "fusilier"}


def fight(box, field, *commands):
    """Ash and Bo against a Thing."""
    return prepared(box, TEAM, f"encounter Test field={field}", "foe Thing w=9 d=2H", *commands)


def sample(box, field, *commands):
    return prepared(box, TEAM, f"encounter {SAMPLES[field]}", *commands)


def board(box):
    return battlefield(box.view())


def at(box, token):
    return box.view().encounter.positions.get(token)

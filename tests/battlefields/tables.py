"""Small fights to test on, and the ready encounter for each kind of battlefield."""

from fallen_tui.rules.battlefield import battlefield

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


def fight(box, field, *commands):
    """Ash and Bo against a Thing."""
    box.sheet("Ash")
    box.sheet("Bo")
    box.do(f"encounter Test field={field}", "foe Thing w=9 d=2H", *commands)
    return box


def sample(box, field, *commands):
    box.sheet("Ash")
    box.sheet("Bo")
    box.do(f"encounter {SAMPLES[field]}", *commands)
    return box


def board(box):
    return battlefield(box.view())


def at(box, token):
    return box.view().encounter.positions.get(token)

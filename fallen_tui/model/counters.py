"""The numbers on a sheet that go up and down. Each is also a field of `Character`."""

from typing import NamedTuple


class Counter(NamedTuple):
    label: str
    one: str = ""  # its label after a 1, if that differs
    load: float = 0  # what one of it weighs
    supply: bool = False  # it is listed with the gear
    term: str = ""  # its entry in the glossary


COUNTERS = {
    "ammo": Counter("Ammo", load=0.5, supply=True, term="ammo"),
    "resources": Counter("Resources", "Resource", load=1, supply=True, term="resource"),
    "salvage": Counter("Salvage", load=1, supply=True, term="salvage"),
    "credits": Counter("credits", "credit", supply=True),
    "rift": Counter("Rift"),
    "xp": Counter("XP"),
    "tokens": Counter("tokens", "token"),
}

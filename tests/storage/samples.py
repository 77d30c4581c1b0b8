"""A clean file of each kind, as a person might type it."""

SHEET = """\
name = "Zoé Ash"
playbook = "technicien"
rank = "sergent"
xp = 12
moves = ["iron-fist", "get-behind-me"]

[traits]
body = +1
calm = -1

[track]
rows = ["XX|..|..", "..|/.|.."]

[gear.vest]
name = "Vest"
armour = 1
stowed = true

[hx]
"zoé" = -1

[private]
loyalty = 7
"""

ENCOUNTER = """\
name = "Café Gate"
field = "standard"

[positions]
brute = "target"

[foes.brute]
name = "Brute"
boxes = 9999
nature = "monster"
armour = 1
attack = "2H"
hidden = true
"""

HOMEBREW = """\
[moves.kick]
name = "Kick the Café Door"
playbook = "technicien"
trait = "body"
hx = true
partial = { text = "It hurts", ongoing = -1 }

[creatures.rat]
name = "Rat"
boxes = 2
armour = 1
"""

TABLE = """\
rules = ["dice-pool"]
notes = "Café"

[clocks.fog]
name = "Fog"
filled = 1
hidden = true
"""

FILES = {
    "ash.toml": SHEET,
    "encounters/gate.toml": ENCOUNTER,
    "homebrew/mine.toml": HOMEBREW,
    "table.toml": TABLE,
}

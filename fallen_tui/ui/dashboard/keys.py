"""The dashboard's keys."""

from fallen_tui.ui.keys import key, page_keys, quiet

# The arrows alone reach each of the three lists.
SIDEWAYS = [quiet("left", "screen.next_list(-1)"), quiet("right", "screen.next_list(1)")]

KEYS = [
    key("h", "damage('harm')", "Harm", "Then a digit: Harm to the selection, less armour"),
    key("s", "damage('stress')", "Stress", "Then a digit: Stress to the selection"),
    key("f", "add_foe", "Foe", "Add a foe, stat blocks, a captive or a device"),
    key("a", "attack", "Attack", "The selected foe attacks a character"),
    key("space", "table", "Table…", "List what can be done for the whole table"),
    key("n", "encounters", "Encounter", "Start, prepare, pause or copy an encounter"),
    key("k", "tools", "Field", "This battlefield's own controls"),
    key("S", "shift", "Shift", "The selected foe Shifts characters and captives"),
    key("t", "tag", "Tag", "Give the selection a tag, or take one away"),
    key("g", "gm_move", "GM Move", "Make a GM Move, from a list of prompts"),
    key("O", "optional_rules", "Options", "Switch optional rules on and off"),
    key("H", "hosting", "Host", "Let players join from their own machines"),
    key("m", "move", "Move", "Move the selection to any place", bar=False),
    key("comma,less_than_sign", "advance(True)", "Closer", "Move it one step in", bar=False),
    key("full_stop,greater_than_sign", "advance(False)", "Away", "One step out", bar=False),
    key("b", "blast", "Blast", "Lay a blast on the grid, and see who is caught", bar=False),
    key("e", "heal", "Heal", "Heal the selection", bar=False),
    key("x", "escape", "Escape", "The selected foe flees one step", bar=False),
    key("r", "ask", "Ask", "Ask the selected character for a roll", bar=False),
    key("A", "act_for", "Act for", "Roll or answer for the selected character", bar=False),
    key("C", "clock", "New clock", "Add a countdown clock or an objective", bar=False),
    key("R", "send('round')", "Round", "End the round", bar=False),
    key("E", "end_encounter", "End fight", "End it, with a summary", bar=False),
    key("Z", "send('undo', 'any')", "Undo any", "Take back anyone's last action", bar=False),
    key("N", "notes", "Notes", "Write notes that only you see", bar=False),
    *page_keys(p="party", o="foes", c="clocks", d="battlefield"),
    *(quiet(str(digit), f"number({digit})") for digit in range(10)),
]

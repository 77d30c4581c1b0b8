"""What the game is made of: attrs classes and their invariants.

They do without slots, which halves the time to pickle them: every command works on such a copy.
"""

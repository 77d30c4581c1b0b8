"""What a span of text is for. Each front end decides how a role looks.

A span may have several, with spaces between.
"""

ACCENT = "accent"
STRONG = "strong"
BOLD = "bold"
MUTED = "muted"
FAINT = "faint"
HARM = "harm"
STRESS = "stress"
GOOD = "good"
BAD = "bad"
WARY = "wary"
ALARM = "reverse"
# These three give it a background.
CURSOR = "cursor"
AREA = "area"  # what a blast, a route or a wound takes in
PICKED = "picked"

"""A ruined city in red fog, by night and by day. Colour only repeats what a mark or word says."""

from functools import cache

from textual.theme import Theme

from fallen_tui.text import spans

_STYLES = {
    spans.ACCENT: "$accent",
    spans.STRONG: "bold $accent",
    spans.MUTED: "$muted",
    spans.FAINT: "$line",
    spans.HARM: "bold $harm",
    spans.STRESS: "bold $stress",
    spans.GOOD: "$healing",
    spans.BAD: "$harm",
    spans.WARY: "$stress",
    spans.CURSOR: "on $cursor",
    spans.AREA: "on $area",
    spans.FOUND: "bold underline $accent",
    spans.PICKED: "bold $background on $accent",
}


@cache
def style_of(role: str) -> str:
    """Any other word, such as `underline`, is Textual's own."""
    return " ".join(_STYLES.get(word, word) for word in role.split() if word != spans.GUTTER)


def _theme(name: str, text: str, ground: str, raised: str, accent: str, **inks: str) -> Theme:
    return Theme(
        name=name,
        dark=name == "dark",
        primary=accent,
        secondary=inks["muted"],
        accent=accent,
        foreground=text,
        background=ground,
        surface=raised,
        panel=raised,
        error=inks["harm"],
        warning=inks["stress"],
        success=inks["healing"],
        variables=inks | {"input-selection-background": f"{accent} 35%"},
    )


THEMES = {
    "dark": _theme(
        "dark", "#e9ddd4", "#161011", "#241a1a", "#f2914f",
        muted="#a8938c", line="#6b504b", cursor="#4a2c24", area="#38231e",
        harm="#ff6f61", stress="#e8c566", healing="#86cfa5",
    ),
    "light": _theme(
        "light", "#2b1d1a", "#f8f1ea", "#ecdfd4", "#ad430f",
        muted="#735f58", line="#b09a90", cursor="#f0cdb2", area="#f4dcc8",
        harm="#b81f1a", stress="#7d5a00", healing="#1d6e45",
    ),
}  # fmt: skip

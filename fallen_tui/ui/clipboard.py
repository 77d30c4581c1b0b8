"""What to say after a copy, which a terminal may ignore without telling."""

import os
import sys


def copy_hint(otherwise: str = "") -> str:
    """`otherwise` is the other way, as a clause. By default it is to select the text on screen."""
    otherwise = otherwise or _selecting()
    if _terminal() == "Apple_Terminal":
        return f"Terminal does not let programs copy to the clipboard, so {otherwise}."
    return f"Sent to the clipboard. If your terminal ignores that, {otherwise}."


def _terminal() -> str:
    # iTerm2 names itself in a variable that survives SSH and tmux.
    named = os.environ.get("TERM_PROGRAM", "")
    inherited = named in ("", "tmux") and os.environ.get("LC_TERMINAL") == "iTerm2"
    return "iTerm.app" if inherited else named


def _selecting() -> str:
    """While a program has the mouse, each terminal has its own key for selecting all the same."""
    if key := {"Apple_Terminal": "Fn", "iTerm.app": "Option"}.get(_terminal()):
        return f"select it with {key} held, and press Command-C"
    if sys.platform == "darwin" or "SSH_CONNECTION" in os.environ:
        return "select it with a key held: Fn in macOS Terminal, Option in iTerm2, else Shift"
    return "select it with Shift held"

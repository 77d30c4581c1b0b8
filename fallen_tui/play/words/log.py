"""One line of the log, with its author and its result picked out."""

from fallen_tui.model.game import LogLine, View
from fallen_tui.model.terms import Band
from fallen_tui.text.spans import BAD, BOLD, GOOD, MUTED, WARY, RichText

_BANDS: dict[str, tuple[str, str]] = {
    "": ("", BOLD),
    Band.MISS: ("miss", f"{BOLD} {BAD}"),
    Band.PARTIAL: ("partial success", f"{BOLD} {WARY}"),
    Band.SUCCESS: ("success", f"{BOLD} {GOOD}"),
    Band.CRITICAL: ("critical success", f"{BOLD} {GOOD}"),
}


def author(line: LogLine) -> tuple[str, str]:
    """Split off the author. A line that opens with its author's name does not repeat it."""
    for name in (line.who, f"{line.who}'s") if line.about[:1] in ((), (line.seat,)) else ():
        if line.text.startswith(f"{name} "):
            return name, line.text.removeprefix(f"{name} ")
    return f"{line.who}:", line.text.removeprefix(f"{line.who}: ")


def roll_result(total: int, band: str = "") -> list[RichText]:
    words, role = _BANDS.get(band, _BANDS[""])
    return [(part, role) for part in (str(total), words) if part]


def last_roll(view: View, who: str | None = None) -> LogLine | None:
    """Return the latest roll that stands, by that character or by anyone."""
    standing = (line for line in reversed(view.log) if not line.undone)
    return next((one for one in standing if one.roll and who in (None, one.roll.who)), None)


def what_was_said(line: LogLine) -> RichText:
    said = author(line)[1]
    text: RichText = said
    if line.undone:
        text = [(said, f"strike {MUTED}"), (" (undone)", MUTED)]
    elif line.roll and line.roll.words:
        before, result, after = said.rpartition(line.roll.words)
        text = [before, (result, _BANDS.get(line.roll.band, _BANDS[""])[1]), after]
    # The mark comes first, since a line that is too long loses its end.
    return [("(secret) " if line.secret else "", MUTED), text]

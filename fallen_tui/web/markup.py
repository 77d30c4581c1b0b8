"""The pages' templates, and spans with roles as HTML."""

import re
from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from fallen_tui.model.text import printable
from fallen_tui.play.words.track import LEGEND
from fallen_tui.text.marks import FRAME
from fallen_tui.text.spans import FAINT, HARM, MUTED, RichText, plain, spans
from fallen_tui.web import assets

_TICKS = {"[x]": ("✓", "done"), "[ ]": ("", "not done")}
_KEY_HINT = re.compile(r"\s*\(key \S+\)")


def gauge(filled: int, size: int) -> Markup:
    pips = '<i class="on"></i>' * filled + "<i></i>" * (size - filled)
    return Markup(f'<span class="gauge" role="img" aria-label="{filled} of {size}">{pips}</span>')


def _span(text: str, role: str) -> str:
    classes = " ".join(f"r-{word}" for word in role.split())
    safe = escape(printable(text))
    return f'<span class="{escape(classes)}">{safe}</span>' if classes and text else safe


def _cell(letter: str, role: str) -> str:
    """Of a wound track within a text, which says the same in words."""
    kind, mark = "gap" if letter == "|" else "cell", _span(letter.strip(".|"), role)
    return f'<span class="track-{kind}" aria-hidden="true">{mark}</span>'


def _marked_up(runs: list[tuple[str, str]]) -> Iterator[str]:
    """Gauges, tick boxes and wound tracks come as a terminal's letters, and are drawn instead."""
    has_track = ("|", FAINT) in runs
    runs = [run for run in runs if run not in FRAME]
    while runs:
        text, role = runs.pop(0)
        empty = runs[0][0] if runs and runs[0][1] == MUTED else "x"
        if role == HARM and not text.strip("#") and not empty.strip(".") and text + empty:
            yield gauge(len(text), len(text + runs.pop(0)[0]))
        elif role and text in _TICKS:
            sign, name = _TICKS[text]
            yield f'<span class="tick" role="img" aria-label="{name}">{sign}</span>'
        elif has_track and role and len(text) == 1:
            yield _cell(text, role)
        elif not (role == MUTED and (_KEY_HINT.fullmatch(text) or (has_track and LEGEND in text))):
            yield _span(text, role)


def as_html(piece: RichText) -> Markup:
    """Whatever the text, it stays text."""
    return Markup("".join(_marked_up(list(spans(piece)))))


def letters(piece: RichText) -> Markup:
    """Part of a chart, just as a terminal would have it."""
    return Markup("".join(_span(*run) for run in spans(piece)))


class Loader(PackageLoader):
    """Leaves out the templates' line breaks and indents, which every phone would be sent."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        source, path, _ = super().get_source(environment, template)
        return re.sub(r"\n\s*", "", source), path, None


_TEMPLATES = Environment(
    loader=Loader("fallen_tui.web", "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters |= {
    "as_html": as_html,
    "letters": letters,
    "plain": lambda piece: printable(plain(piece)),
}
_TEMPLATES.globals |= {"asset": assets.address_of}


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)

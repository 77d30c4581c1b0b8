"""The pages' templates, and spans with roles as HTML."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from fallen_tui.model.text import printable
from fallen_tui.text.marks import Comparison, ForTerminal, Gauge, Tick, TrackRow
from fallen_tui.text.notes import Notes, notes_as_html
from fallen_tui.text.spans import RichText, plain, spans
from fallen_tui.web import assets


def classes_of(role: str) -> str:
    return " ".join(f"r-{word}" for word in role.split())


def _span(text: str, role: str) -> str:
    safe = escape(printable(text))
    return f'<span class="{escape(classes_of(role))}">{safe}</span>' if role and text else safe


def _track(row: TrackRow) -> str:
    """A screen reader skips it, since the text around it says the same in words."""
    box = '<span class="track-cell" aria-hidden="true">{}</span>'
    return '<span class="track-gap" aria-hidden="true"></span>'.join(
        "".join(box.format(_span(*mark) if mark else "") for mark in boxes)
        for boxes in row.sections
    )


def _html(piece: RichText) -> str:
    match piece:
        case Gauge(filled, size):
            full, empty = piece.boxes
            pips = '<i class="on"></i>' * full + "<i></i>" * empty
            return f'<span class="gauge" role="img" aria-label="{filled} of {size}">{pips}</span>'
        case Tick(on):
            sign, name = ("✓", "done") if on else ("", "not done")
            return f'<span class="tick" role="img" aria-label="{name}">{sign}</span>'
        case TrackRow():
            return _track(piece)
        case Comparison(headings, rows):
            return render("pictures/comparison.html", headings=headings, rows=rows)
        case ForTerminal():
            return _span(piece.on_a_page, "")
        case Notes(text):
            return printable(notes_as_html(text))
        case list():
            return "".join(map(_html, piece))
    return letters(piece)


def as_html(piece: RichText) -> Markup:
    """Whatever the text, it stays text."""
    return Markup(_html(piece))


def paragraphs(piece: RichText) -> Markup:
    """Set its lines apart, since on a phone most of them wrap."""
    if isinstance(piece, list):
        return Markup().join(map(paragraphs, piece))
    return Markup('\n<span class="break"></span>') if piece == "\n" else as_html(piece)


def _words(piece: RichText) -> str:
    if isinstance(piece, list):
        return "".join(map(_words, piece))
    return printable(piece.on_a_page if isinstance(piece, ForTerminal) else plain(piece))


def letters(piece: RichText) -> Markup:
    """Keep a chart's letters just as a terminal would have them."""
    return Markup("".join(_span(*run) for run in spans(piece)))


class _Loader(PackageLoader):
    """It leaves out the templates' line breaks and indents, which phones need not be sent."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        source, path, _ = super().get_source(environment, template)
        return re.sub(r"\n\s*", "", source), path, None


_TEMPLATES = Environment(
    loader=_Loader("fallen_tui.web", "templates"), autoescape=True, undefined=StrictUndefined
)
_TEMPLATES.filters |= {
    "as_html": as_html,
    "letters": letters,
    "paragraphs": paragraphs,
    "plain": _words,
}
_TEMPLATES.tests["notes"] = lambda piece: isinstance(piece, Notes)
_TEMPLATES.globals |= {"asset": assets.address_of}


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


def picture(template: str, **values: object) -> Markup:
    return Markup(render(template, **values))

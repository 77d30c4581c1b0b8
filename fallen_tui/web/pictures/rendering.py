"""The pictures' templates."""

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from fallen_tui.web.markup import Loader

_TEMPLATES = Environment(
    loader=Loader("fallen_tui.web", "templates/pictures"),
    autoescape=True,
    undefined=StrictUndefined,
)


def render(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))

"""The pictures' templates."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup


class _Loader(PackageLoader):
    """Leaves out the templates' line breaks and indents, which every phone would be sent."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        source, path, _ = super().get_source(environment, template)
        return re.sub(r"\n\s*", "", source), path, None


_TEMPLATES = Environment(
    loader=_Loader("fallen_tui.web", "templates/pictures"),
    autoescape=True,
    undefined=StrictUndefined,
)


def render(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))

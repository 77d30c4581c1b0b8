"""What most things at the table, and most entries of the content, have in common."""

from attrs import define, field

from fallen_tui.model.limits import a_name
from fallen_tui.model.terms import Origin
from fallen_tui.model.visibility import Known


@define(kw_only=True, slots=False)
class Entity:
    id: Known[str] = ""
    name: Known[str] = field(validator=a_name)


@define(kw_only=True, slots=False)
class ContentEntry(Entity):
    origin: Known[Origin] = Origin.HOUSE

"""The map of linked zones that skirmishes, rated zones and T13's node maps share, and pairs."""

from collections.abc import Collection, Set

from attrs import Factory, define, field

from fallen_tui.model.errors import Invalid
from fallen_tui.model.limits import a_name, between
from fallen_tui.model.sections import FieldSection
from fallen_tui.model.terms import Term
from fallen_tui.model.text import Id, Ref
from fallen_tui.model.visibility import Known

MOST_ZONES = 20
HIGHEST_RATING = 20
LONGEST_DISTANCE = 10**9

a_rating = between(0, HIGHEST_RATING)


class Cover(Term):
    NONE = "none"
    SOFT = "soft"
    HARD = "hard"


class Scale(Term):
    PERSONAL = "personal"
    LOCATION = "location"
    CAMPAIGN = "campaign"


class Path(Term):
    """A psychosocial space helps a traveller along a path, or resists them."""

    ASSISTED = "assisted"
    NEUTRAL = "neutral"
    OPPOSED = "opposed"


@define(kw_only=True, slots=False)
class Zone:
    id: Known[str] = ""
    name: Known[str] = field(validator=a_name)
    cover: Known[Cover] = Cover.NONE
    aspects: Known[list[str]] = Factory(list)  # The first is the Defining Aspect.
    terrain: Known[int] = field(default=0, validator=a_rating)
    terrain_is: Known[str] = ""
    resources: Known[int] = field(default=0, validator=a_rating)
    resources_is: Known[str] = ""
    threat: Known[int] = field(default=0, validator=a_rating)
    threat_is: Known[str] = ""


@define(kw_only=True, slots=False)
class ZoneLink:
    start: Known[Ref]
    end: Known[Ref]
    border: Known[int] = field(default=0, validator=a_rating)
    border_is: Known[str] = ""
    line: Known[Ref] = ""
    path: Known[Path] = Path.NEUTRAL  # This holds from start to end.
    back: Known[Path | None] = None  # It is set only if the way back differs.

    def path_from(self, zone: str) -> Path:
        return self.path if zone == self.start else self.back or self.path


@define(kw_only=True, slots=False)
class LinkColour:
    id: Known[str] = ""
    name: Known[str] = ""  # It is set only if the id does not spell it.
    metres: Known[int] = field(default=10, validator=between(0, LONGEST_DISTANCE))
    difficulty: Known[int] = field(default=4, validator=between(0, 999))


@define(kw_only=True, slots=False)
class ZoneMap(FieldSection):
    scale: Known[Scale] = Scale.PERSONAL
    zones: Known[dict[Ref, Zone]] = Factory(dict)
    links: Known[list[ZoneLink]] = Factory(list)
    lines: Known[dict[Ref, LinkColour]] = Factory(dict)

    def __attrs_post_init__(self) -> None:
        if len(self.zones) > MOST_ZONES:
            raise Invalid(f"a map holds {MOST_ZONES} zones at most")
        for link in self.links:
            if link.start == link.end or not {link.start, link.end} <= self.zones.keys():
                raise Invalid("each link needs two different zones of this map")

    def layout(self) -> "ZoneMap":
        return self

    def place_ids(self) -> Collection[str]:
        return self.zones.keys()

    def link(self, one: str, other: str) -> ZoneLink | None:
        return next((link for link in self.links if {link.start, link.end} == {one, other}), None)

    def colour(self, line: str) -> str:
        return self.lines[line].name or line if line in self.lines else line

    def exits(self, zone: str) -> dict[str, ZoneLink]:
        """Return the links out of a zone, by the zone that each leads to."""
        return {
            link.end if link.start == zone else link.start: link
            for link in self.links
            if zone in (link.start, link.end)
        }


@define(kw_only=True, slots=False)
class Pair:
    one: Known[Id]
    other: Known[Id]

    def joins(self, one: str, other: str) -> bool:
        return {self.one, self.other} == {one, other}

    def touches(self, tokens: Set[str]) -> bool:
        return self.one in tokens or self.other in tokens

    def partner(self, token: str) -> str:
        return self.other if token == self.one else self.one

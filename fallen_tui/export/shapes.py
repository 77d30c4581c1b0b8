"""The data that scripts get, as JSON or from Python. A key may be added, and never changed."""

from typing import Literal, NotRequired, TypedDict


class Result(TypedDict):
    """docs/scripting.md says which commands give which keys beyond the first two."""

    message: str
    warnings: list[str]
    id: NotRequired[str]
    dice: NotRequired[list[int]]
    modifier: NotRequired[int]
    total: NotRequired[int]
    band: NotRequired[str]
    narrate: NotRequired[bool]
    difficulty: NotRequired[int]
    metres: NotRequired[float]
    options: NotRequired[list[list[str]]]
    places: NotRequired[list[str]]
    verdict: NotRequired[str]
    time: NotRequired[int]
    result: NotRequired[str]


class Wound(TypedDict):
    size: int
    complex: bool


class Track(TypedDict):
    top: str
    bottom: str
    penalty: int
    state: Literal["up", "dying", "dead"]
    wounds: list[Wound]


class Private(TypedDict):
    loyalty: int
    secrets: list[str]


class Sheet(TypedDict):
    """A sheet holds what one seat may know of a character."""

    id: str
    name: str
    playbook: str
    status: Literal["active", "absent", "fallen", "retired"]
    rank: str
    traits: dict[str, int]
    xp: int
    rift: int
    ammo: int
    resources: int
    salvage: int
    credits: int
    tokens: int
    hx: dict[str, int]
    trust: str | None
    tags: list[str]
    moves: list[str]
    notes: str
    track: Track
    private: NotRequired[Private]


class Foe(TypedDict):
    id: str
    name: str
    boxes: int | None  # these two are None for a player while foes are masked
    damage: int | None
    escape: int
    state: Literal["up", "out", "gone"]
    hidden: bool


class Encounter(TypedDict):
    name: str
    positions: dict[str, str]
    foes: list[Foe]


class Named(TypedDict):
    id: str
    name: str


class Mission(TypedDict):
    number: int
    name: str | None  # None for a mission that has only its number
    result: str | None  # None until the Review


class Endgame(TypedDict):
    loyalties: dict[str, int]  # those that have been declared, by the character's id


class Campaign(TypedDict):
    session: int
    mission: Mission
    fronts: list[Named]
    npcs: list[Named]
    endgame: Endgame | None


class Overview(TypedDict):
    """An overview holds what one seat may know of the whole table."""

    characters: list[Sheet]
    former: list[Named]  # the retired
    gm_clock: int | None
    encounter: Encounter | None
    campaign: Campaign


class LogEntry(TypedDict):
    """An entry tells of one command, as one seat may read it."""

    id: str
    at: str
    who: str
    text: str
    undone: bool

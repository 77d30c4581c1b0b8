"""The journal's records: what each command said and changed."""

from typing import Any, Literal

from attrs import Factory, define, frozen


@define(kw_only=True, slots=False)
class Change:
    """A change is to one value in one document. None stands for what is not there."""

    document: str
    path: list[str] = Factory(list)
    before: Any = None
    after: Any = None
    index: int = 0  # where the key stood, so that undo puts it back in its place
    # For a long text or list, `before` and `after` are only the part that differs.
    start: int = 0  # where that part begins
    rest: int = 0  # how much follows it


@frozen(kw_only=True)
class Roll:
    who: str = ""  # a character's id
    what: str = ""  # a Move's id or a trait, and empty for plain dice
    dice: tuple[int, ...]
    total: int
    band: str = ""
    words: str = ""  # those of its line that tell the result


Phase = Literal["", "mission", "fight", "downtime"]


@define(kw_only=True, slots=False)
class Record:
    id: str
    at: str = ""
    seat: str
    who: str = ""
    verb: str = ""
    text: str = ""
    public: str | None = None  # what other seats read instead; empty if they read nothing
    masked: str = ""  # what they read while foes' numbers are masked, if that differs
    private: bool = False  # for its own seat alone: hidden even from the GM
    warnings: list[str] = Factory(list)
    changes: list[Change] = Factory(list)
    action: str = ""  # the earlier record that this one continues, undoes or redoes
    about: list[str] = Factory(list)  # the characters whom it names, with its subject first
    roll: Roll | None = None
    arguments: dict[str, str] = Factory(dict)  # as its seat would give them again
    luck: dict[str, list[int]] = Factory(dict)  # its random draws, for doing it again
    spilt: dict[str, int] = Factory(dict)  # by id: the damage for which no box was left
    mends: list[str] = Factory(list)  # the records that this one takes back
    instead_verb: str = ""  # what was done in their place, with those arguments
    instead: list[Change] = Factory(list)  # what that changed, on the table as it was then
    overtime: bool = False  # it was play, though its session had closed
    moves_start: int = 0  # the session whose start it moves
    first_line: str = ""  # the record at which that session now begins
    # Where the campaign stood after it. Format 1 did not say.
    session: int = 0
    mission: int = 0
    phase: Phase = ""

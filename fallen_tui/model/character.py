"""A Cleaner: everything on one character sheet."""

from typing import Literal

from attrs import Factory, define, field

from fallen_tui.model.conditions import Hit, Modifier, Tag
from fallen_tui.model.content import Content
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST_CREDITS, a_count, a_name, between
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, RolledDice
from fallen_tui.model.terms import Rank, Trait
from fallen_tui.model.text import Id, Ref, Source, slug
from fallen_tui.model.track import Track

_a_score = between(-9, 9)


@define(kw_only=True, slots=False)
class Traits:
    alert: int = field(default=0, validator=_a_score)
    calm: int = field(default=0, validator=_a_score)
    mind: int = field(default=0, validator=_a_score)
    body: int = field(default=0, validator=_a_score)
    resolve: int = field(default=0, validator=_a_score)
    presence: int = field(default=0, validator=_a_score)

    def __getitem__(self, trait: Trait) -> int:
        score: int = getattr(self, trait)
        return score

    def __setitem__(self, trait: Trait, score: int) -> None:
        setattr(self, trait, score)


@define(kw_only=True, slots=False)
class Looks:
    dress: str = ""
    face: str = ""
    eyes: str = ""
    first_impression: str = ""
    demeanour: str = ""


LOOKS = ("dress", "face", "eyes", "first_impression", "demeanour")


@define(kw_only=True, slots=False)
class Card:
    """What a teammate said of the character. Playing it makes it true."""

    id: str = ""
    text: str
    kind: Literal["comment", "friend", "hope", "despair"] = "comment"
    author: Id = ""
    played: bool = False


@define(kw_only=True, slots=False)
class LoyaltyChange:
    date: str = ""
    place: str = ""
    change: int = 0
    why: str = ""
    mission: int = 0  # set when this was that mission's Downtime step


@define(kw_only=True, slots=False)
class OwedLoyalty:
    """A change that the table has seen come about. Only the player can make it."""

    id: str = ""
    change: int = field(default=0, validator=between(-13, 13))
    why: str = ""
    # A Loyalty claimed under profiling, which draws the true one towards it. It is written down
    # after a true answer too, so that it tells nobody which this was.
    claimed: int | None = field(default=None, validator=between(1, 14))


@define(kw_only=True, slots=False)
class DowntimeMade:
    """The Downtime Moves that a character has made after one mission."""

    mission: int = field(default=1, validator=a_count)
    moves: list[Ref] = Factory(list)


@define(kw_only=True, slots=False)
class Declaration:
    """A Loyalty shown to the table at the Endgame, with the way that it came."""

    score: int = field(validator=between(1, 14))
    history: list[LoyaltyChange] = Factory(list)


@define(kw_only=True, slots=False)
class JournalEntry:
    id: str = ""
    text: str
    date: str = ""
    session: int = field(default=1, validator=a_count)
    mission: int = field(default=1, validator=a_count)


@define(kw_only=True, slots=False)
class Private:
    loyalty: int = field(default=9, validator=between(1, 14))
    history: list[LoyaltyChange] = Factory(list)
    secrets: list[str] = Factory(list)
    confided_to: Id = ""
    journal: dict[Id, JournalEntry] = Factory(dict)  # never confided


@define(kw_only=True, slots=False)
class Character:
    id: str = ""
    name: str = field(validator=a_name)
    nickname: str = ""
    playbook: Ref = ""
    rank: Rank = Rank.SOLDAT
    xp: int = field(default=0, validator=a_count)
    rift: int = field(default=0, validator=a_count)
    ammo: int = field(default=0, validator=a_count)
    resources: int = field(default=0, validator=a_count)
    salvage: int = field(default=0, validator=a_count)
    credits: int = field(default=0, validator=between(0, MOST_CREDITS))
    tokens: int = field(default=0, validator=a_count)
    trust: Id | None = None
    emotion: str = ""
    emotion_level: int = field(default=0, validator=between(0, 2))
    moves: list[Ref] = Factory(list)
    advances: list[str] = Factory(list)
    mutations: list[str] = Factory(list)
    tags: list[Tag] = Factory(list)
    notes: str = ""
    traits: Traits = Factory(Traits)
    track: Track = Factory(Track)
    looks: Looks = Factory(Looks)
    hold: dict[Source, int] = Factory(dict)  # by the Move that gave it
    modifiers: dict[Id, Modifier] = Factory(dict)
    gear: dict[Id, Item] = Factory(dict)
    hx: dict[Id, int] = Factory(dict)
    hx_reasons: dict[Id, str] = Factory(dict)
    hx_placed: dict[Id, int] = Factory(dict)  # the player's own points, as against the questions'
    teammates: dict[Id, str] = Factory(dict)  # the names of those whom it has yet to find
    cards: dict[Id, Card] = Factory(dict)
    prompts: dict[Id, Prompt] = Factory(dict)
    cast: RolledDice | None = None
    last_hit: Hit | None = None
    used_in: dict[Id, int] = Factory(dict)  # the last mission, for what is allowed once in each
    awards: list[str] = Factory(list)
    profiled: bool = False  # the Commander has demanded a Loyalty, and awaits the answer
    loyalty_owed: dict[Id, OwedLoyalty] = Factory(dict)
    questions_due: int = field(default=0, validator=a_count)  # from the session of this number
    downtime: DowntimeMade | None = None
    journal: dict[Id, JournalEntry] = Factory(dict)  # the entries that are shared
    declared: Declaration | None = None
    epilogue: dict[Id, str] = Factory(dict)  # the player's answers, by question
    homebrew: Content | None = None  # what a shared sheet brought along
    private: Private | None = Factory(Private)  # None in the view of a seat that may not know

    def tag(self, tag_id: str) -> Tag | None:
        return next((tag for tag in self.tags if slug(tag.name) == tag_id), None)

    def knows(self, move: Move) -> bool:
        learnt = not move.playbook or move.id in self.moves
        return learnt or any(map(move.comes_with, self.mutations))

    def pending(self) -> list[Prompt]:
        """The last roll's prompts come first."""
        return sorted(self.prompts.values(), key=lambda prompt: not prompt.from_roll)

    @property
    def augmented(self) -> bool:
        return any(item.has("augmented") and not item.stowed for item in self.gear.values())

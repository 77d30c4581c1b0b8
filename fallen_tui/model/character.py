"""A Cleaner: everything on one character sheet."""

from typing import Literal, NamedTuple

from attrs import Factory, define, evolve, field

from fallen_tui.model.conditions import Hit, Modifier, Tag
from fallen_tui.model.content import Content
from fallen_tui.model.entity import Entity
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST_CREDITS, a_count, between
from fallen_tui.model.move import Move
from fallen_tui.model.prompt import Prompt, RolledDice
from fallen_tui.model.terms import Rank, Trait
from fallen_tui.model.text import Id, Ref, Source, next_number, slug
from fallen_tui.model.track import Track
from fallen_tui.model.visibility import Known

_a_score = between(-9, 9)


@define(kw_only=True, slots=False)
class Traits:
    alert: Known[int] = field(default=0, validator=_a_score)
    calm: Known[int] = field(default=0, validator=_a_score)
    mind: Known[int] = field(default=0, validator=_a_score)
    body: Known[int] = field(default=0, validator=_a_score)
    resolve: Known[int] = field(default=0, validator=_a_score)
    presence: Known[int] = field(default=0, validator=_a_score)

    def __getitem__(self, trait: Trait) -> int:
        score: int = getattr(self, trait)
        return score

    def __setitem__(self, trait: Trait, score: int) -> None:
        setattr(self, trait, score)


@define(kw_only=True, slots=False)
class Looks:
    dress: Known[str] = ""
    face: Known[str] = ""
    eyes: Known[str] = ""
    first_impression: Known[str] = ""
    demeanour: Known[str] = ""


LOOKS = ("dress", "face", "eyes", "first_impression", "demeanour")


@define(kw_only=True, slots=False)
class Card:
    """A card is what a teammate said of the character. Playing it makes it true."""

    id: Known[str] = ""
    text: Known[str]
    kind: Known[Literal["comment", "friend", "hope", "despair"]] = "comment"
    author: Known[Id] = ""
    played: Known[bool] = False


@define(kw_only=True, slots=False)
class LoyaltyChange:
    date: Known[str] = ""
    place: Known[str] = ""
    change: Known[int] = 0
    why: Known[str] = ""
    mission: Known[int] = 0  # set when this was that mission's Downtime step


@define(kw_only=True, slots=False)
class OwedLoyalty:
    """The table has seen this change come about, but only the player can make it."""

    id: Known[str] = ""
    change: Known[int] = field(default=0, validator=between(-13, 13))
    why: Known[str] = ""
    # A Loyalty claimed under profiling, which draws the true one towards it. It is written down
    # after a true answer too, so that it tells nobody which this was.
    claimed: Known[int | None] = field(default=None, validator=between(1, 14))


@define(kw_only=True, slots=False)
class DowntimeMade:
    mission: Known[int] = field(default=1, validator=a_count)
    moves: Known[list[Ref]] = Factory(list)


@define(kw_only=True, slots=False)
class Declaration:
    """At the Endgame a Loyalty is shown to the table, with the way that it came."""

    score: Known[int] = field(validator=between(1, 14))
    history: Known[list[LoyaltyChange]] = Factory(list)


@define(kw_only=True, slots=False)
class JournalEntry:
    id: Known[str] = ""
    text: Known[str]
    date: Known[str] = ""
    session: Known[int] = field(default=1, validator=a_count)
    mission: Known[int] = field(default=1, validator=a_count)


@define(kw_only=True, slots=False)
class Private:
    loyalty: Known[int] = field(default=9, validator=between(1, 14))
    history: Known[list[LoyaltyChange]] = Factory(list)
    secrets: Known[list[str]] = Factory(list)
    confided_to: Known[Id] = ""
    journal: Known[dict[Id, JournalEntry]] = Factory(dict)  # never confided

    def joined(self, other: "Private") -> "Private":
        """Add what the other holds, and lose nothing. Its Loyalty counts if it carries this on."""
        if self == Private():
            return other
        known = len(self.history)
        later = len(other.history) > known and other.history[:known] == self.history
        score, journal = other if later else self, dict(self.journal)
        written = {(entry.date, entry.text) for entry in journal.values()}
        for entry in other.journal.values():
            if (entry.date, entry.text) not in written:
                key = next_number(journal)
                journal[key] = evolve(entry, id=key)
        secrets = self.secrets + [one for one in other.secrets if one not in self.secrets]
        return evolve(
            self, loyalty=score.loyalty, history=score.history, secrets=secrets, journal=journal
        )


def private_file(key: str) -> str:
    return f"private/{key}.toml"


@define(kw_only=True, slots=False)
class Character(Entity):
    nickname: Known[str] = ""
    playbook: Known[Ref] = ""
    rank: Known[Rank] = Rank.SOLDAT
    xp: Known[int] = field(default=0, validator=a_count)
    rift: Known[int] = field(default=0, validator=a_count)
    ammo: Known[int] = field(default=0, validator=a_count)
    resources: Known[int] = field(default=0, validator=a_count)
    salvage: Known[int] = field(default=0, validator=a_count)
    credits: Known[int] = field(default=0, validator=between(0, MOST_CREDITS))
    tokens: Known[int] = field(default=0, validator=a_count)
    trust: Known[Id | None] = None
    emotion: Known[str] = ""
    emotion_level: Known[int] = field(default=0, validator=between(0, 2))
    moves: Known[list[Ref]] = Factory(list)
    borrowed: Known[list[Ref]] = Factory(list)  # those of the Moves that the mission has lent
    advances: Known[list[str]] = Factory(list)
    mutations: Known[list[str]] = Factory(list)
    tags: Known[list[Tag]] = Factory(list)
    notes: Known[str] = ""
    traits: Known[Traits] = Factory(Traits)
    track: Known[Track] = Factory(Track)
    looks: Known[Looks] = Factory(Looks)
    hold: Known[dict[Source, int]] = Factory(dict)  # by the Move that gave it
    modifiers: Known[dict[Id, Modifier]] = Factory(dict)
    gear: Known[dict[Id, Item]] = Factory(dict)
    hx: Known[dict[Id, int]] = Factory(dict)
    hx_reasons: Known[dict[Id, str]] = Factory(dict)
    hx_placed: Known[dict[Id, int]] = Factory(dict)  # the player's own points, not the questions'
    teammates: Known[dict[Id, str]] = Factory(dict)  # the names of those whom it has yet to find
    cards: Known[dict[Id, Card]] = Factory(dict)
    prompts: Known[dict[Id, Prompt]] = Factory(dict)
    cast: Known[RolledDice | None] = None
    last_hit: Known[Hit | None] = None
    used_in: Known[dict[Id, int]] = Factory(dict)  # for what is allowed once in each mission
    awards: Known[list[str]] = Factory(list)
    profiled: Known[bool] = False  # the Commander has demanded a Loyalty, and awaits the answer
    loyalty_owed: Known[dict[Id, OwedLoyalty]] = Factory(dict)
    questions_due: Known[int] = field(default=0, validator=a_count)  # from that session
    downtime: Known[DowntimeMade | None] = None
    journal: Known[dict[Id, JournalEntry]] = Factory(dict)  # the entries that are shared
    declared: Known[Declaration | None] = None
    epilogue: Known[dict[Id, str]] = Factory(dict)  # the player's answers, by question
    absent: Known[bool] = False  # its player is away from the table
    missed: Known[list[int]] = Factory(list)  # sessions, until its player has been told of them
    retired: Known[bool] = False
    replaces: Known[Id] = ""  # the character whose seat its player had before
    last_words: Known[str] = ""
    mourned: Known[bool] = False  # its death has been played out, so nobody is asked again
    homebrew: Known[Content | None] = None  # what a shared sheet brought along
    # This is None for a seat that may not know it, and when its file is lost or cannot be read.
    private: Known[Private | None] = Factory(Private)

    def tag(self, tag_id: str) -> Tag | None:
        return next((tag for tag in self.tags if slug(tag.name) == tag_id), None)

    def knows(self, move: Move) -> bool:
        learnt = not move.playbook or move.id in self.moves
        return learnt or any(map(move.comes_with, self.mutations))

    def pending(self) -> list[Prompt]:
        """The last roll's prompts come first."""
        return sorted(self.prompts.values(), key=lambda prompt: not prompt.from_roll)

    @property
    def claims(self) -> dict[str, int]:
        return {key: one.claimed for key, one in self.loyalty_owed.items() if one.claimed}

    def with_secrets(self, private: Private | None, claims: dict[str, int]) -> "Character":
        owed = {k: evolve(one, claimed=claims.get(k)) for k, one in self.loyalty_owed.items()}
        return evolve(self, private=private, loyalty_owed=owed)

    @property
    def augmented(self) -> bool:
        return any(item.has("augmented") and not item.stowed for item in self.gear.values())


class Counter(NamedTuple):
    label: str
    one: str = ""  # its label after a 1, if that differs
    load: float = 0  # what one of it weighs
    supply: bool = False  # it is listed with the gear
    term: str = ""  # its entry in the glossary


COUNTERS = {
    "ammo": Counter("Ammo", load=0.5, supply=True, term="ammo"),
    "resources": Counter("Resources", "Resource", load=1, supply=True, term="resource"),
    "salvage": Counter("Salvage", load=1, supply=True, term="salvage"),
    "credits": Counter("credits", "credit", supply=True),
    "rift": Counter("Rift"),
    "xp": Counter("XP"),
    "tokens": Counter("tokens", "token"),
}

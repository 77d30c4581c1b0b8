"""The rulebook's closed lists."""

from enum import StrEnum


class Term(StrEnum):
    @property
    def label(self) -> str:
        return self.replace("-", " ").title()


class Trait(Term):
    ALERT = "alert"
    CALM = "calm"
    MIND = "mind"
    BODY = "body"
    RESOLVE = "resolve"
    PRESENCE = "presence"

    @property
    def physical(self) -> bool:
        return self in (Trait.ALERT, Trait.BODY, Trait.PRESENCE)


class Damage(Term):
    HARM = "harm"
    STRESS = "stress"


class Band(Term):
    MISS = "miss"
    PARTIAL = "partial"
    SUCCESS = "success"
    CRITICAL = "critical"


class Care(Term):
    """Who or what does the healing decides what can be healed."""

    FIRST_AID = "first-aid"
    HOSPITALIER = "hospitalier"
    SURGERY = "surgery"
    MEDIVAC = "medivac"
    MIASMA = "miasma"
    HOSPITAL = "hospital"
    RIFT = "rift"

    @property
    def label(self) -> str:
        return {Care.MIASMA: "MIASMA", Care.RIFT: "Rift power"}.get(self) or super().label


class Rank(Term):
    SOLDAT = "soldat"
    CAPORAL = "caporal"
    SERGENT = "sergent"
    ADJUTANT_SOUS_OFFICIER = "adjutant-sous-officier"
    ADJUTANT_CHEF = "adjutant-chef"
    SOUS_LIEUTENANT = "sous-lieutenant"
    LIEUTENANT = "lieutenant"
    CAPITAINE = "capitaine"

    @property
    def label(self) -> str:
        return self.title() if self is Rank.ADJUTANT_CHEF else super().label


class Origin(Term):
    RULEBOOK = "rulebook"
    HOUSE = "house"


class Blast(Term):
    SAOE = "saoe"
    AOE = "aoe"
    LAOE = "laoe"
    VAOE = "vaoe"

    @property
    def label(self) -> str:
        return self.upper()

    @property
    def in_words(self) -> str:
        size = ("small", "medium", "large", "very large")[list(Blast).index(self)]
        return f"{size} ({self.label})"


class Option(Term):
    DICE_POOL = "dice-pool"
    GM_CLOCK = "gm-clock"
    ROUNDS = "rounds"
    TOKEN_CAP = "token-cap"
    STACK = "stack"
    STACK_HOPE = "stack-hope"
    STACK_CUP = "stack-cup"
    PLUS_THREE = "plus-three"
    EMOTIONS = "emotions"
    MASK_FOES = "mask-foes"

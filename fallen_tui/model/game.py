"""A whole table's state, and that state as one seat has it."""

from attrs import Factory, define, field, frozen

from fallen_tui.model.campaign import Campaign
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.front import Front, Npc
from fallen_tui.model.journal import Phase, Roll
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import Session
from fallen_tui.model.terms import Option
from fallen_tui.model.visibility import Known

# A player's seat is their character's id. No file's stem holds a slash, so these never clash.
GM = "/gm"
WATCHER = "/watcher"
HOME = "/home"  # anyone may be at the home screen, so it knows no more than a watcher


@define(kw_only=True, slots=False)
class Game:
    characters: Known[dict[str, Character]] = Factory(dict)
    encounters: Known[dict[str, Encounter]] = Factory(dict)
    missions: Known[dict[str, Mission]] = Factory(dict)
    fronts: Known[dict[str, Front]] = Factory(dict)
    npcs: Known[dict[str, Npc]] = Factory(dict)
    sessions: Known[dict[str, Session]] = Factory(dict)
    homebrew: dict[str, Content] = Factory(dict)
    campaign: Known[Campaign] = Factory(Campaign)


@frozen
class Problem:
    file: str
    text: str
    fatal: bool = True  # the file could not be read
    absent: bool = False  # nor is there an earlier state of it to play on with
    copy_of: str = ""  # the file that a sync tool has made this a second copy of

    def __str__(self) -> str:
        return f"{self.file}: {self.text}"


@frozen
class Gap:
    """A gap is a part of the table that a file holds and that cannot be read."""

    problem: Problem
    part: str  # a field of Game, or as in `content.moves` or `ash.journal`
    key: str = ""  # the entry, or a key of table.toml; empty for all of that file
    names: tuple[str, ...] = ()  # what it seems to be called


@frozen
class LogLine:
    at: str
    who: str
    text: str
    verb: str
    warnings: tuple[str, ...] = ()
    undone: bool = False
    secret: bool = False  # not every seat sees it
    id: str = field(default="", repr=False)  # random, so that it counts nothing
    about: tuple[str, ...] = ()
    seat: str = ""
    rewinds: bool = False  # it tells of an undo or a redo
    roll: Roll | None = None
    session: int = 0
    mission: int = 0
    phase: Phase = ""
    overtime: bool = False
    encounter: str = ""  # the one that it changed, which only the GM is told

    def mendable_by(self, seat: str) -> bool:
        return seat in (GM, self.seat) and not (self.undone or self.rewinds)


@define(kw_only=True, slots=False)
class Scene:
    """A scene holds what the rules need in order to answer a question."""

    seat: str
    game: Game
    content: Content
    problems: tuple[Problem, ...] = ()
    # This is the content as it came with the program. Only a table's own folder supplies it.
    built_in: Content = field(factory=Content, eq=False, repr=False)

    @property
    def preparing(self) -> bool:
        return self.seat == GM and self.game.campaign.preparing in self.game.encounters

    @property
    def encounter(self) -> Encounter | None:
        campaign = self.game.campaign
        key = campaign.preparing if self.preparing else campaign.encounter
        return self.game.encounters.get(key)

    def lacking(self, *, in_preparation: bool = True) -> list[Problem]:
        """Return the files that cannot be read, and whose absence can change any answer."""
        campaign = self.game.campaign
        fights = [campaign.encounter, campaign.preparing if in_preparation else ""]
        needed = ("table.toml", "homebrew/", *(f"encounters/{key}.toml" for key in fights))
        return [one for one in self.problems if one.absent and one.file.startswith(needed)]

    def uses(self, option: Option) -> bool:
        return option in self.game.campaign.rules

    def name_of(self, token: str) -> str:
        if character := self.game.characters.get(token):
            return character.name
        encounter = self.encounter
        found = encounter and (encounter.foes.get(token) or encounter.markers.get(token))
        return found.name if found else token


@define(kw_only=True, slots=False)
class View(Scene):
    """A view is a snapshot that holds only what its seat may know, and is never changed."""

    log: tuple[LogLine, ...] = ()


def sitter(view: View) -> Character:
    """An empty sheet stands in for one that has just been taken away."""
    return view.game.characters.get(view.seat) or Character(id=view.seat, name="(sheet removed)")

"""One command in progress: the draft that it changes, and what it has to say."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from attrs import Factory, define

from fallen_tui.model.character import Character, private_file
from fallen_tui.model.content import Content
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.journal import Change, Record, Roll
from fallen_tui.model.prompt import Prompt
from fallen_tui.model.text import fresh_id, slug
from fallen_tui.play.luck import Luck
from fallen_tui.play.unread import Unread
from fallen_tui.rules.battlefield import Event, battlefield
from fallen_tui.rules.homebrew import holder_of
from fallen_tui.rules.sight import is_waiting, public_ids
from fallen_tui.seats.secrecy import as_told

MOST_PENDING = 20
TABLE_HOMEBREW = "table"


class Rewinder(Protocol):
    def undo(self, play: "Play", whose: str | None) -> None: ...

    def redo(self, play: "Play") -> None: ...

    def mend(
        self, play: "Play", line: str, instead: Mapping[str, str] | None, *, trial: bool
    ) -> None: ...

    def backwards(self) -> Iterator[tuple[Record, bool]]:
        """Yield the journal's records, newest first, each with whether it is undone."""

    def continued(self, seat: str, document: str, path: Sequence[str]) -> str: ...


class Intake(Protocol):
    def read_sheet(self, text: str) -> tuple[Character, list[str]]:
        """Return the text's character, and notes on keys that were not understood."""

    def read_homebrew(self, text: str) -> tuple[Content, list[str]]: ...

    def built_in(self) -> Content: ...

    def homebrew_text(self, content: Content) -> str:
        """Return the content as a file, without the entries that every table has."""


class _Line(NamedTuple):
    text: str
    public: str | None
    masked: str
    item: int  # of a list, counted from 1


def _joined(lines: Sequence[_Line], told: Callable[[_Line], str]) -> str:
    """An item of which a seat is told nothing leaves no trace."""
    items = (" ".join(filter(None, map(told, own))) for _, own in groupby(lines, lambda x: x.item))
    return "\n· ".join(filter(None, items))


@define(kw_only=True)
class Play(Scene):
    seen: Scene  # the table as this seat saw it before the command, for looking up names
    unread: Unread
    dice: Luck
    today: str
    files: set[str]  # every TOML file in the folder, readable or not
    former_files: Callable[[], Iterable[str]] = tuple  # every one that it is known to have had
    history: Rewinder
    intake: Intake
    texts: dict[str, str] = Factory(dict)  # for a new file: the text whose comments it keeps
    warnings: list[str] = Factory(list)
    facts: dict[str, Any] = Factory(dict)
    quoted: Sequence[str] = ()  # a player's own words, which are never reworded
    postscript: str = ""  # told in the answer, and kept out of the log
    private: bool = False
    action: str = ""
    about: list[str] = Factory(list)
    roll: Roll | None = None
    noted: dict[str, Any] = Factory(dict)  # further fields of its record
    _lines: list[_Line] = Factory(list)
    _item: int = 0

    def say(
        self, text: str, *, public: str | None = None, masked: str = "", about: object = None
    ) -> None:
        """Players read `public` instead, if it is given, and nothing `about` an unseen foe.

        Where the text holds a foe's numbers, `masked` says the same without them.
        """
        self._lines.append(_Line(text, "" if self.is_unseen(about) else public, masked, self._item))

    def next_item(self) -> None:
        """Whatever is said next begins an item of a list, under what has been said so far."""
        self._item += 1

    def rolled(self, roll: Roll) -> str:
        """Record the dice, and return the words that tell the result."""
        self.roll = roll
        self.facts |= {"dice": list(roll.dice), "total": roll.total}
        self.facts |= {"band": roll.band} if roll.band else {}
        return roll.words

    @property
    def offline(self) -> bool:
        """A command that runs on a player's own machine is given none of the host's sheets."""
        return self.seat in self.game.characters and f"{self.seat}.toml" not in self.files

    def is_unseen(self, thing: object) -> bool:
        return isinstance(thing, Foe) and (thing.hidden or is_waiting(battlefield(self), thing))

    def own_id(self, key: str) -> str:
        """Return the id of the foe or marker that this seat knows by that one."""
        if self.seat == GM:
            return key
        with self.unread.in_passing():
            ids = public_ids(self, self.encounter)
        return next((own for own, known in ids.items() if known == key), key)

    def for_seat(self, text: str) -> str:
        """Reword a warning or a refusal with foes' names as this seat knows them."""
        return text if self.seat == GM else as_told(text, self, veiled=False, quoted=self.quoted)

    def announce(self, news: Iterable[Event]) -> None:
        """Say what the battlefield's own rules have brought about, and ask what they ask."""
        foes = self.encounter.foes if self.encounter else {}
        for item in news:
            secret = any(self.is_unseen(foes.get(token)) for token in item.about)
            self.say(item.text, public="" if secret else None)
            if item.prompt and (who := self.game.characters.get(item.about[0])):
                who.prompts.pop(item.prompt.id, None)
                self.ask(who, item.prompt)

    def warn(self, *texts: str) -> None:
        self.warnings += [text for text in texts if text not in self.warnings]

    def text(self) -> str:
        return _joined(self._lines, lambda line: line.text)

    def public_text(self, *, masked: bool = False) -> str:
        def told(line: _Line) -> str:
            plain = line.masked if masked and line.public != "" else ""
            if line.public is not None:
                return plain or line.public
            if self.preparing:
                return plain or line.text
            # Only the GM can name a hidden foe. Hiding a player's lucky guess would confirm it.
            return as_told(plain or line.text, self, veiled=self.seat == GM, quoted=self.quoted)

        text = _joined(self._lines, told)
        if self.preparing and (unseen := self.encounter):
            names = [unseen.name, *map(self.name_of, [*unseen.foes, *unseen.markers])]
            return "" if any(name in text for name in names) else text
        return text

    def need_the_fight(self) -> None:
        """Refuse even a verb that `touches_others`, if the fight cannot be read."""
        if self.unread.gaps:
            campaign = self.game.campaign
            key = (self.seat == GM and campaign.preparing) or campaign.encounter
            self.unread.need("encounters", key)

    def need_file(self, name: str) -> None:
        for problem in self.problems:
            if problem.fatal and problem.file == name:
                raise self.unread.refusal(problem)

    def need_private_files(self, changes: Iterable[Change]) -> None:
        """A record names only the sheet, even for what is kept in the sheet's private file."""
        for change in (one for one in changes if one.path[:1] == ["private"]):
            self.need_file(private_file(change.document.removesuffix(".toml")))

    def fight(self) -> Encounter:
        self.need_the_fight()
        if self.encounter is None and (running := self.game.campaign.encounter):
            file = f"encounters/{running}.toml"
            raise Refusal(f"No encounter is running: its file, {file}, is missing.")
        if self.encounter is None:
            raise Refusal("No encounter is running. The GM has to start one first.")
        return self.encounter

    def file_ids(self, folder: str = "") -> set[str]:
        """Return the ids that files in this subfolder have, or once had."""
        parts = (name.rpartition("/") for name in (*self.files, *self.former_files()))
        return {stem.removesuffix(".toml") for parent, _, stem in parts if parent == folder}

    def homebrew(self) -> Content:
        """Return the homebrew file that takes whatever is added from the screens."""
        return self.game.homebrew.setdefault(TABLE_HOMEBREW, Content())

    def entry_id(self, name: str, taken: Container[str], fallback: str) -> str:
        """A player's is always signed, as a number would tell them of a secret namesake."""
        signed = f"{slug(name)[:24] or fallback} by {self.seat}"
        return fresh_id(name if self.seat == GM else signed, taken, fallback)

    def keep_entry(self, section: str, entry: Any) -> None:
        """Write an entry of the content in the homebrew file that has it, if one does."""
        holder = holder_of(self.game, section, entry.id) or self.homebrew()
        getattr(holder, section)[entry.id] = entry

    @contextmanager
    def unheard(self) -> Iterator[None]:
        """The players read nothing that is said within this."""
        start = len(self._lines)
        yield
        self._lines[start:] = [line._replace(public="") for line in self._lines[start:]]

    def ask(self, who: Character, prompt: Prompt) -> None:
        prompt.id = fresh_id(prompt.id, who.prompts, "prompt")
        prompt.text = as_told(prompt.text, self, veiled=False)
        who.prompts[prompt.id] = prompt
        _trim(who.prompts)

    def owe_gm(self, who: Character, cause: str, key: str = "") -> None:
        owed = self.game.campaign.owed
        owed[fresh_id(key or who.id, owed, "move")] = cause
        _trim(owed)

    def continue_action(self, who: Character, *path: str) -> None:
        """Join this command to the one that wrote that value, for one undo to take back both."""
        self.action = self.history.continued(self.seat, f"{who.id}.toml", path)


def _trim(pending: dict[str, Any]) -> None:
    """A table that ignores its reminders should not grow its files for ever."""
    for key in list(pending)[:-MOST_PENDING]:
        del pending[key]

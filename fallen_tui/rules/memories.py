"""A memory mentions things by id, so that the recap can tell it as it stands now."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

from attrs import evolve

from fallen_tui.model.campaign import Clock
from fallen_tui.model.character import Character
from fallen_tui.model.draft import to_read
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.front import Front, Npc, Role, Stake, Threat, is_known
from fallen_tui.model.game import Game
from fallen_tui.model.mission import Mission
from fallen_tui.model.session import COMINGS_AND_GOINGS, Memory, Session
from fallen_tui.model.text import as_wish, sentence
from fallen_tui.rules import track
from fallen_tui.rules.campaign import has_begun
from fallen_tui.rules.roster import has_left

Thing = Character | Encounter | Mission | Npc | Front | Clock | Threat | Stake | Role
# Plain words, a thing's name, or its `drive`, `impulse` or `answer`.
Part = str | Thing | tuple[Thing, str]

# A second opening brace marks someone's own words, which only look like a mention.
_MENTION = re.compile(r"\{(\{*)((?:characters|encounters|missions|npcs|fronts|clocks)/[^{}\n]+)\}")
_NAMED_FILES = ("characters", "encounters", "npcs")


class Mention(NamedTuple):
    thing: Any
    words: str
    secret: bool = False


def _in_front(game: Game, front: Front) -> Iterator[tuple[str, Mention]]:
    def part(one: Any, words: str) -> Mention:
        return Mention(one, words, not is_known(front, one))

    yield "", Mention(front, front.name, front.hidden)
    yield "/drive", part(front, as_wish(front.drive))
    for key, threat in front.threats.items():
        yield f"/threats/{key}", part(threat, threat.name)
        yield f"/threats/{key}/impulse", part(threat, as_wish(threat.impulse))
    for key, stake in front.stakes.items():
        yield f"/stakes/{key}", part(stake, stake.question)
        yield f"/stakes/{key}/answer", part(stake, stake.answer)
    for key, clock in front.clocks.items():
        yield f"/clocks/{key}", part(clock, clock.name)
    for key, role in front.cast.items():
        if npc := game.npcs.get(key):
            yield f"/cast/{key}", Mention(role, npc.name, npc.hidden or not is_known(front, role))


def _mentions(game: Game) -> Iterator[tuple[str, Mention]]:
    yield from ((f"characters/{k}", Mention(x, x.name)) for k, x in game.characters.items())
    yield from ((f"encounters/{k}", Mention(x, x.name)) for k, x in game.encounters.items())
    yield from ((f"npcs/{k}", Mention(x, x.name, x.hidden)) for k, x in game.npcs.items())
    for key, clock in game.campaign.clocks.items():
        yield f"clocks/{key}", Mention(clock, clock.name, clock.hidden)
    for key, mission in game.missions.items():
        later = not has_begun(game, mission)
        yield f"missions/{key}", Mention(mission, mission.name, later)
        for name, goal in mission.objectives.items():
            yield f"missions/{key}/{name}", Mention(goal, goal.name, later or goal.hidden)
    for key, front in game.fronts.items():
        yield from ((f"fronts/{key}{rest}", one) for rest, one in _in_front(game, front))


def _literal(words: str) -> str:
    return _MENTION.sub(r"{\g<0>", words)


class Mentions(dict[str, Mention]):
    """This holds everything in a whole game that a memory can mention."""

    def __init__(self, game: Game) -> None:
        super().__init__(_mentions(to_read(game)))
        self._game = game

    def __missing__(self, key: str) -> Mention:
        """Its file is unreadable or was deleted by hand, and may have been a secret."""
        part, _, rest = key.partition("/")
        return Mention(None, rest.title(), part not in ("characters", "encounters"))

    def key_of(self, thing: Thing) -> str:
        # A draft copies a thing when it is first reached for, which may have been since.
        for key, one in chain(self.items(), _mentions(to_read(self._game))):
            if one.thing is thing:
                return key
        raise LookupError(thing)

    def written(self, *parts: Part) -> str:
        """Return the text of a memory that is made of these parts."""

        def written(part: Part) -> str:
            if isinstance(part, tuple):
                return f"{{{self.key_of(part[0])}/{part[1]}}}"
            return _literal(part) if isinstance(part, str) else f"{{{self.key_of(part)}}}"

        return "".join(map(written, parts)).strip()

    def read(self, text: str) -> tuple[str, bool]:
        """Return the text with today's names, and whether it mentions a secret."""
        secret = False

        def words(found: re.Match[str]) -> str:
            nonlocal secret
            secret |= not found[1] and self[found[2]].secret
            return found[0][1:] if found[1] else self[found[2]].words

        return _MENTION.sub(words, text).strip(), secret

    def stands(self, memory: Memory) -> bool:
        """Say whether what it tells has not since been wound back."""
        match memory.event, self[memory.about].thing:
            case "step", Clock(filled=filled):
                return not memory.detail.isdecimal() or filled >= float(memory.detail)
            case "achieved", Clock(full=full):
                return full
            case "answered", Stake(answer=answer):
                return bool(answer)
            case "gained", Character() as who:
                return memory.detail in (*who.advances, *who.mutations)
            case "died", Character() as who:
                return track.state(who.track) == "dead"
        return True

    def bearing(self) -> dict[str, object]:
        """Return all that `stands` and `retold` depend on, which a wound or a move leaves alone."""

        def of(thing: object) -> object:
            if isinstance(thing, Character):
                dead = track.state(thing.track) == "dead"
                return dead, has_left(thing), thing.replaces, thing.advances, thing.mutations
            return None if isinstance(thing, Encounter) else thing

        return {key: (one.words, one.secret, of(one.thing)) for key, one in self.items()}

    def retold(self, memory: Memory) -> Memory:
        """Return the memory in plain words, as it reads now."""
        if memory.kind == "entry":
            return memory
        text, secret = self.read(memory.text)
        who = self[memory.about].thing if memory.event in ("died", "joined") else None
        if memory.event == "joined" and who and who.replaces:
            earlier = self[f"characters/{who.replaces}"].thing
            text += f", in {earlier.name}'s place" if earlier and has_left(earlier) else ""
        text = text if memory.kind == "met" else sentence(text)
        fallen = who.id if who and memory.event == "died" else ""
        moved = memory.about.partition("/")[2] if memory.kind in COMINGS_AND_GOINGS else ""
        return evolve(memory, text=text, hidden=memory.hidden or secret, fallen=fallen, moved=moved)

    def session(self, session: Session) -> Session:
        memories = {k: self.retold(x) for k, x in session.memories.items() if self.stands(x)}
        left_open = [sentence(x) for x, secret in map(self.read, session.left_open) if not secret]
        return evolve(session, memories=memories, left_open=left_open)


def as_it_stands(game: Game) -> Game:
    """Return the game with its sessions retold. Every recap is made from such a game."""
    mentions = Mentions(game)
    return evolve(game, sessions={key: mentions.session(x) for key, x in game.sessions.items()})


def told_alike(before: Game, game: Game) -> bool:
    """Say whether the sessions of the two games read the same, without retelling either."""
    if before.sessions != game.sessions:
        return False
    pair = [evolve(one, npcs={}) if before.npcs == game.npcs else one for one in (before, game)]
    if all(getattr(before, x) == getattr(game, x) for x in ("campaign", "missions", "fronts")):
        pair = [evolve(one, missions={}, fronts={}) for one in pair]
    return Mentions(pair[0]).bearing() == Mentions(pair[1]).bearing()


def settle(memory: Memory, mentions: Mentions) -> None:
    """Fix its words and its secrecy as they are, for the GM to take them over."""
    told = mentions.retold(memory)
    memory.text = told.text if memory.kind == "entry" else _literal(told.text)
    memory.hidden, memory.event, memory.about, memory.detail = told.hidden, "", "", ""


def settle_what_has_gone(before: Game, game: Game) -> None:
    """A deleted thing stays in the recap as it last stood, and its id is free for another."""
    now = to_read(game)
    kept = all(getattr(before, x).keys() <= getattr(now, x).keys() for x in _NAMED_FILES)
    if kept and (before.fronts, before.missions, before.campaign.clocks) == (
        now.fronts, now.missions, now.campaign.clocks
    ):  # fmt: skip
        return
    had = Mentions(before)
    if not (gone := had.keys() - Mentions(game).keys()):
        return

    def settled(text: str) -> tuple[str, bool]:
        lost = [found for found in _MENTION.finditer(text) if not found[1] and found[2] in gone]
        for found in reversed(lost):
            text = text[: found.start()] + _literal(had[found[2]].words) + text[found.end() :]
        return text, any(had[found[2]].secret for found in lost)

    for matter in game.campaign.endgame.matters.values() if game.campaign.endgame else ():
        matter.question, secret = settled(matter.question)
        secret |= matter.about in gone and had[matter.about].secret
        matter.hidden, matter.about = (
            matter.hidden or secret,
            "" if matter.about in gone else matter.about,
        )
    for session in game.sessions.values():
        session.left_open = [text for text, secret in map(settled, session.left_open) if not secret]
        for key, memory in list(session.memories.items()):
            if memory.about in gone:
                if not had.stands(memory):
                    del session.memories[key]
                if memory.event == "briefed":
                    memory.heading = had[memory.about].words
                memory.event, memory.about, memory.detail = "", "", ""
            if memory.kind != "entry":
                memory.text, secret = settled(memory.text)
                memory.hidden |= secret

"""Writing down what the recap will tell. The log may be lost, and holds far too much."""

from functools import partial
from operator import attrgetter

from fallen_tui.model.character import Character
from fallen_tui.model.encounter import Encounter
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.session import Event, Memory, MemoryKind, Session
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.play.context import Play
from fallen_tui.play.words.summary import casualties, in_hindsight
from fallen_tui.rules import track
from fallen_tui.rules.campaign import session_numbered
from fallen_tui.rules.memories import Mentions, Part, Thing

# In bytes. A file too large to save would stop every command that is remembered, such as `end`.
_FULL, _KEYS = 400_000, 80


def this_session(play: Play, number: int | None = None) -> Session:
    """A session's file is made when there is first something to keep in it."""
    number = number or play.game.campaign.session
    if session := session_numbered(play.game, number):
        return session
    files = {name.removeprefix("sessions/").removesuffix(".toml") for name in play.files}
    key = fresh_id(f"session-{number}", {*files, *play.game.sessions}, "session")
    date = play.today if number == play.game.campaign.session else ""
    session = play.game.sessions[key] = Session(id=key, number=number, date=date)
    return session


def is_full(session: Session) -> bool:
    return sum(len(one.text.encode()) + _KEYS for one in session.memories.values()) > _FULL


def mentions_in(play: Play) -> Mentions:
    with play.unread.in_passing():  # Whatever a command mentions is at hand.
        return Mentions(play.game)


def memory_of(
    game: Game,
    kind: MemoryKind,
    *parts: Part,
    event: Event = "",
    about: Thing | None = None,
    detail: str = "",
) -> Memory:
    mentions = Mentions(game)
    return Memory(
        kind=kind,
        text=mentions.written(*parts),
        event=event,
        about=mentions.key_of(about) if about else "",
        detail=detail,
        mission=game.campaign.mission,
    )


def remember(
    play: Play,
    kind: MemoryKind,
    *parts: Part,
    event: Event = "",
    about: Thing | None = None,
    detail: str = "",
) -> str:
    """Returns the line as it reads now. Players read it while it mentions no secret."""
    with play.unread.in_passing():
        memory = memory_of(play.game, kind, *parts, event=event, about=about, detail=detail)
    keep(play, memory)
    return mentions_in(play).retold(memory).text


def of_a_fall(game: Game, who: Character, was: str) -> list[Memory]:
    """`was` is the character's state before the blow."""
    if (state := track.state(who.track)) in (was, "up"):
        return []
    fight = game.encounters.get(game.campaign.encounter)
    where: list[Part] = [" at ", fight] if fight else []
    event: Event = "died" if state == "dead" else "dying"
    fate = " died" if state == "dead" else " was left dying"
    return [memory_of(game, "hurt", who, fate, *where, event=event, about=who)]


def of_a_fight(scene: Scene, fight: Encounter) -> list[Memory]:
    told = partial(memory_of, scene.game)
    return [
        told("happened", fight, f": {in_hindsight(scene, fight)}", event="fought", about=fight),
        *(
            told("hurt", who, " came out of ", fight, f" with {marks}", event="wounded", about=who)
            for who, marks in casualties(scene, fight)
        ),
    ]


def keep(play: Play, memory: Memory) -> None:
    if play.offline:
        return
    session = this_session(play)
    if is_full(session):
        play.warn(f"Session {session.number} is full, so the recap will not have this.")
        return
    memory.id = next_number(session.memories)
    # What comes about again was wound back in between. A fight may be fought again another day.
    if memory.event not in ("", "gained", "dying", "wounded", "left", "returned"):
        same = attrgetter("event", "about", "detail")
        with play.unread.in_passing():
            for one in [session] if memory.event == "fought" else play.game.sessions.values():
                one.memories = {k: x for k, x in one.memories.items() if same(x) != same(memory)}
    session.memories[memory.id] = memory

"""Writing down what the recap will tell. The log may be lost, and holds far too much."""

from operator import attrgetter

from fallen_tui.model.session import Event, Memory, MemoryKind, Session
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.play.context import Play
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


def remember(
    play: Play,
    kind: MemoryKind,
    *parts: Part,
    event: Event = "",
    about: Thing | None = None,
    detail: str = "",
    hidden: bool = False,
) -> str:
    """Returns the line as it reads now. Players read it while it mentions no secret."""
    mentions = mentions_in(play)
    memory = Memory(
        kind=kind,
        text=str(parts[0]) if kind == "entry" else mentions.written(*parts),
        event=event,
        about=mentions.key_of(about) if about else "",
        detail=detail,
        date=play.today if kind == "entry" else "",
        mission=play.game.campaign.mission,
        hidden=hidden,
    )
    if not play.offline:
        _keep(play, memory)
    return mentions.retold(memory).text


def _keep(play: Play, memory: Memory) -> None:
    session = this_session(play)
    if is_full(session):
        play.warn(f"Session {session.number} is full, so the recap will not have this.")
        return
    memory.id = next_number(session.memories)
    # What comes about again was wound back in between. A fight may be fought again another day.
    if memory.event not in ("", "gained"):
        same = attrgetter("event", "about", "detail")
        with play.unread.in_passing():
            for one in [session] if memory.event == "fought" else play.game.sessions.values():
                one.memories = {k: x for k, x in one.memories.items() if same(x) != same(memory)}
    session.memories[memory.id] = memory

"""Writing down what the recap will tell. The log may be lost, and holds far too much."""

from fallen_tui.model.session import Memory, MemoryKind, Session
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.play.context import Play
from fallen_tui.rules.campaign import session_numbered

# In bytes. A file too large to save would stop every command that is remembered, such as `end`.
_FULL, _KEYS = 400_000, 80


def this_session(play: Play, number: int | None = None) -> Session:
    """Or the one of that number. Its file is made when there is first something to keep in it."""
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


def remember(play: Play, kind: MemoryKind, text: str, *, hidden: bool = False) -> None:
    """Unless it is `hidden`, the text is for every player to read."""
    if play.offline:
        return
    session = this_session(play)
    if is_full(session):
        play.warn(f"Session {session.number} is full, so the recap will not have this.")
        return
    key = next_number(session.memories)
    session.memories[key] = Memory(
        id=key,
        kind=kind,
        text=text,
        date=play.today if kind == "entry" else "",
        mission=play.game.campaign.mission,
        hidden=hidden,
    )

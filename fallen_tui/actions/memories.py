"""Writing down what the recap will tell. The log may be lost, and holds far too much."""

from fallen_tui.commands.play import Play
from fallen_tui.model.session import Memory, MemoryKind, Session
from fallen_tui.model.text import fresh_id, next_number
from fallen_tui.rules.campaign import session_numbered


def this_session(play: Play, number: int | None = None) -> Session:
    """Or the one of that number. Its file is made when there is first something to keep in it."""
    number = number or play.game.campaign.session
    if session := session_numbered(play.game, number):
        return session
    files = {name.removeprefix("sessions/").removesuffix(".toml") for name in play.files}
    key = fresh_id(f"session-{number}", {*files, *play.game.sessions}, "session")
    session = play.game.sessions[key] = Session(id=key, number=number, date=play.today)
    return session


def remember(play: Play, kind: MemoryKind, text: str, *, hidden: bool = False) -> None:
    """Unless it is `hidden`, the text is for every player to read."""
    if play.offline:
        return
    session = this_session(play)
    if not play.can_write(f"sessions/{session.id}.toml"):
        play.warn(f"sessions/{session.id}.toml cannot be read, so the recap will not have this.")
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

"""Writing down what the recap will tell. The log may be lost, and holds far too much."""

from fallen_tui.commands.play import Play
from fallen_tui.model.session import Memory, MemoryKind, Session
from fallen_tui.model.text import fresh_id
from fallen_tui.rules.campaign import current_session


def this_session(play: Play) -> Session:
    """Its file is made when there is first something to keep in it."""
    if session := current_session(play.game):
        return session
    number = play.game.campaign.session
    files = {name.removeprefix("sessions/").removesuffix(".toml") for name in play.files}
    key = fresh_id(f"session-{number}", {*files, *play.game.sessions}, "session")
    session = play.game.sessions[key] = Session(id=key, number=number, date=play.today)
    return session


def remember(play: Play, kind: MemoryKind, text: str, *, hidden: bool = False) -> None:
    """Unless it is `hidden`, the text is for every player to read."""
    session = this_session(play)
    if not play.can_write(f"sessions/{session.id}.toml"):
        play.warn(f"sessions/{session.id}.toml cannot be read, so the recap will not have this.")
        return
    key = str(1 + max((int(key) for key in session.memories if key.isdecimal()), default=0))
    session.memories[key] = Memory(
        id=key,
        kind=kind,
        text=text,
        date=play.today if kind == "entry" else "",
        mission=play.game.campaign.mission,
        hidden=hidden,
    )

"""Journals: a character's shared entries, their private diary, and the GM's.

The diary is a verb of its own because a private verb never leaves the player's machine.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated

from fallen_tui.campaign.journal.words import memory_id
from fallen_tui.engine.arguments import Candidate, Given, flag, one_of
from fallen_tui.engine.verb import Access, values_of, verb
from fallen_tui.model.character import Character, JournalEntry
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.session import Memory, Session
from fallen_tui.model.text import next_number, opening
from fallen_tui.play.actions.bonds import private_of
from fallen_tui.play.actions.edits import rewritten
from fallen_tui.play.actions.memories import is_full, keep, mentions_in, this_session
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import LongText, Was, Who
from fallen_tui.rules.memories import settle


def _picks(entries: Mapping[str, JournalEntry]) -> list[Candidate]:
    return [Candidate(n, n, one, opening(one.text, 60), exact=True) for n, one in entries.items()]


def _shared(_: Scene, given: Given) -> list[Candidate]:
    return _picks(given["who"].journal if "who" in given else {})


def _private(_: Scene, given: Given) -> list[Candidate]:
    private = given["who"].private if "who" in given else None
    return _picks(private.journal if private else {})


def _memories(scene: Scene, _: Given) -> Iterator[Candidate]:
    for session in scene.game.sessions.values():
        for memory in session.memories.values():
            key = memory_id(session, memory)
            yield Candidate(key, key, (session, memory), opening(memory.text, 60), exact=True)


Shared = Annotated[JournalEntry, one_of("ENTRY", "entry", _shared)]
Diary = Annotated[JournalEntry, one_of("ENTRY", "private entry", _private)]
Remembered = Annotated[tuple[Session, Memory], one_of("ENTRY", "entry", _memories)]
Delete = Annotated[bool, flag("delete that entry")]


def _check(text: str, entry: object, *, acts_on_one: bool) -> None:
    if entry is None and acts_on_one:
        raise Refusal("Say which entry.")
    if not text and not acts_on_one:
        advice = " To be rid of it, delete it." if entry else ""
        raise Refusal(f"An entry needs some text.{advice}")


def _write(
    play: Play,
    who: Character,
    entries: dict[str, JournalEntry],
    text: str,
    entry: JournalEntry | None,
    *,
    delete: bool,
    was: str | None,
) -> None:
    _check(text, entry, acts_on_one=delete)
    done = "writes" if entry is None else "deletes" if delete else "rewrites"
    play.say(f"{who.name} {done} a {'private' if play.private else 'shared'} journal entry.")
    if entry is None:
        unread = play.unread.keys(f"{who.id}.{'private_' if play.private else ''}journal")
        key, now = next_number([*entries, *unread]), play.game.campaign
        entries[key] = JournalEntry(
            id=key, text=text, date=play.today, session=now.session, mission=now.mission
        )
    elif delete:
        del entries[entry.id]
    else:
        entry.text = rewritten(play, entry.text, text, was)


_ENTRY = values_of("entry", lambda entry: {"text": entry.text})


@verb("journal ash We left the baker behind", edits=_ENTRY)
def journal(
    play: Play,
    who: Who,
    text: LongText = "",
    *,
    entry: Shared | None = None,
    delete: Delete = False,
    was: Was | None = None,
) -> None:
    """Write a journal entry that the whole table can read, or rewrite or delete one."""
    _write(play, who, who.journal, text, entry, delete=delete, was=was)


@verb("diary ash I no longer believe the Commander", Access.PRIVATE, edits=_ENTRY)
def diary(
    play: Play,
    who: Who,
    text: LongText = "",
    *,
    entry: Diary | None = None,
    delete: Delete = False,
    was: Was | None = None,
) -> None:
    """Write a journal entry that only you can read, or rewrite or delete one."""
    private = private_of(play, who)
    _write(play, who, private.journal, text, entry, delete=delete, was=was)


@verb(
    'gm-journal "The tram never arrived" shared',
    Access.GM,
    edits=values_of("entry", lambda one: {"text": one[1].text, "shared": not one[1].hidden}),
)
def gm_journal(
    play: Play,
    text: LongText = "",
    *,
    shared: Annotated[bool, flag("the players can read it, and it goes in their recap")]
    | None = None,
    entry: Remembered | None = None,
    delete: Delete = False,
    was: Was | None = None,
) -> None:
    """Write a GM's entry, secret unless shared. Or change any line that a session remembers."""
    _check(text, entry, acts_on_one=delete or (entry is not None and shared is not None))
    if entry is None:
        if is_full(session := this_session(play)):
            raise Refusal(f"Session {session.number} is full. Begin the next one, and write there.")
        mission = play.game.campaign.mission
        keep(play, Memory(text=text, date=play.today, mission=mission, hidden=not shared))
        kind = "shared" if shared else "secret"
        play.say(f"The GM writes a {kind} journal entry.", public=None if shared else "")
        return
    session, memory = entry
    settle(memory, mentions_in(play))
    was_hidden, memory.hidden = memory.hidden, memory.hidden if shared is None else not shared
    done = "deletes" if delete else "rewrites" if text else "shares" if shared else "hides"
    news = f"The GM {done} an entry of session {session.number}."
    play.say(news, public="" if (was_hidden if delete else memory.hidden) else None)
    if delete:
        del session.memories[memory.id]
    elif text:
        memory.text = rewritten(play, memory.text, text, was, markdown=memory.kind == "entry")

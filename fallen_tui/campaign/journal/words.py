"""The journal: every entry that a seat may read, and the people whom the team has met."""

from collections.abc import Iterator

from attrs import frozen

from fallen_tui.campaign.chapter import Article, Paragraph
from fallen_tui.campaign.recap.words import session_name
from fallen_tui.model.character import Character, JournalEntry
from fallen_tui.model.game import GM, View
from fallen_tui.model.session import Memory, Session
from fallen_tui.model.text import counted, iso_date, opening
from fallen_tui.text.notes import Notes, gist, notes
from fallen_tui.text.spans import BOLD, MUTED, Entry, RichText


@frozen
class Written:
    """An entry from any journal is held with the names by which a command knows it."""

    seat: str  # its author's
    author: str
    id: str
    text: str
    date: str
    session: int
    private: bool

    @property
    def key(self) -> str:
        return f"{'diary' if self.private and self.seat != GM else 'entry'}:{self.id}:{self.seat}"

    @property
    def mark(self) -> str:
        return ("secret" if self.seat == GM else "private") if self.private else ""


def memory_id(session: Session, memory: Memory) -> str:
    return f"{session.number}.{memory.id}"


def from_memory(session: Session, one: Memory) -> Written:
    date = one.date or session.date
    return Written(GM, "GM", memory_id(session, one), one.text, date, session.number, one.hidden)


def _from_sheet(who: Character, one: JournalEntry, *, private: bool) -> Written:
    return Written(who.id, who.name, one.id, one.text, one.date, one.session, private)


def entries(view: View) -> list[Written]:
    found = [
        from_memory(session, one)
        for session in view.game.sessions.values()
        for one in session.memories.values()
        if one.kind == "entry"
    ]
    for who in view.game.characters.values():
        found += (_from_sheet(who, one, private=False) for one in who.journal.values())
        diary = who.private.journal.values() if who.private else ()
        found += (_from_sheet(who, one, private=True) for one in diary)
    return sorted(found, key=lambda one: (one.session, iso_date(one.date)))[::-1]


def entry_at(view: View, key: str) -> Written | None:
    kind, _, rest = key.partition(":")
    name, _, seat = rest.rpartition(":")
    if who := view.game.characters.get(seat):
        private = kind == "diary"
        kept = (who.private.journal if who.private else {}) if private else who.journal
        return _from_sheet(who, kept[name], private=private) if name in kept else None
    number, _, name = name.partition(".")
    for session in view.game.sessions.values():
        if seat == GM and str(session.number) == number and name in session.memories:
            return from_memory(session, session.memories[name])
    return None


def entry_row(one: Written) -> Entry:
    """A list is open to any glance, so a player's private entry shows only its length."""
    lead = one.mark.title() or one.author
    start = opening(gist(one.text) if one.seat == GM else one.text, 40)
    if one.private and one.seat != GM:
        start = counted(len(one.text.split()), "word")
    return Entry(one.key, [(f"{lead}: ", MUTED), start], (one.date, MUTED))


def entry_article(view: View, one: Written) -> Article:
    readers = "Only you" if one.private else "Everyone at the table"
    shown = notes(one.text) if one.seat == GM else one.text
    texts: list[RichText] = [shown] if isinstance(shown, Notes) else [*shown.split("\n")]
    lines = [Paragraph("", text) for text in [*texts, ""]]
    lines.append(Paragraph("Written in", (session_name(view.game, one.session), MUTED)))
    lines.append(Paragraph("Readers", (readers, MUTED)))
    return Article(" · ".join(filter(None, [one.author, one.date])), lines)


def people_met(view: View) -> Iterator[Paragraph]:
    known = (npc for npc in view.game.npcs.values() if not npc.hidden)
    for npc in sorted(known, key=lambda npc: npc.name.casefold()):
        about, where = npc.about and f": {npc.about}", npc.met and f" (met: {npc.met})"
        yield Paragraph("", [(npc.name, BOLD), about, (where, MUTED)])

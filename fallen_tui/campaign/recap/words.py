"""The recap of a session or a mission: what happened, who was hurt, what was won, what is open.

Whoever asks, it holds only what every player may know, unless `secrets` are asked for.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from attrs import frozen

from fallen_tui.campaign.chapter import SECRET, Paragraph, under
from fallen_tui.campaign.recap.loyalty_chart import LoyaltyCourse, chart_lines
from fallen_tui.model.campaign import Clock, Deed, Tally
from fallen_tui.model.character import Character, JournalEntry
from fallen_tui.model.front import is_known
from fallen_tui.model.game import Game
from fallen_tui.model.session import Memory
from fallen_tui.model.text import opening, sentence, signed
from fallen_tui.rules import track
from fallen_tui.rules.campaign import (
    clocks_in_play,
    has_begun,
    is_secret,
    mission_numbered,
    session_numbered,
)
from fallen_tui.rules.memories import Mentions, Part
from fallen_tui.rules.roster import serving
from fallen_tui.seats.revealed import revealed
from fallen_tui.text.notes import Notes, gist, notes
from fallen_tui.text.spans import MUTED, RichText


@frozen
class Point:
    text: str
    lead: str = ""  # whose words they are, or the question that they answer
    secret: bool = False
    markdown: bool = False  # as what the GM writes is

    @property
    def shown(self) -> Notes | str:
        return notes(self.text) if self.markdown else self.text


@frozen
class Passage:
    heading: str
    label: str  # the heading in a word or two
    points: Sequence[Point] = ()
    courses: Sequence[LoyaltyCourse] = ()
    brief: int = 0  # how many of its latest points a table will listen to next time


@frozen
class Account:
    title: str
    note: str = ""  # such as its dates
    passages: Sequence[Passage] = ()


def passage(
    heading: str, label: str, points: Iterable[Point | str], brief: int = 0
) -> list[Passage]:
    """Return a list of one passage, or of none if there is nothing to tell."""
    told = [Point(one) if isinstance(one, str) else one for one in points]
    return [Passage(heading, label, told, brief=brief)] if told else []


def _pieces(points: Iterable[Point]) -> Iterator[RichText]:
    for point in points:
        mark = SECRET if point.secret else ""
        if isinstance(point.shown, Notes):
            yield from (point.shown, mark)
        else:
            yield [(point.lead and f"{point.lead} ", MUTED), point.text, mark]


def lines_of(passages: Iterable[Passage]) -> Iterator[Paragraph]:
    for one in passages:
        yield from under(one.label, _pieces(one.points))
        for course in one.courses:
            yield from chart_lines(course)


def session_name(game: Game, number: int) -> str:
    session = session_numbered(game, number)
    return f"Session {number}" + (f": {session.title}" if session and session.title else "")


def _called(game: Game, number: int) -> str:
    """Return any name beyond its number. A deleted mission has the one that its memories kept."""
    if mission := mission_numbered(game, number):
        name = mission.name if has_begun(game, mission) else ""
    else:
        memories = (one for session in game.sessions.values() for one in session.memories.values())
        name = next((one.heading for one in memories if one.heading and one.mission == number), "")
    return "" if name == f"Mission {number}" else name


def mission_name(game: Game, number: int) -> str:
    return f"Mission {number}" + (f": {name}" if (name := _called(game, number)) else "")


def deed_texts(game: Game, deeds: Iterable[Deed], tally: Tally) -> Iterator[str]:
    """Deeds with the same story are added up. What was spent or taken back is no deed."""
    alike: Counter[tuple[str, str]] = Counter()
    for deed in (deed for deed in deeds if deed.tally is tally):
        if deed.amount > 0 or tally is not Tally.MIASMA:
            alike[deed.why, deed.who] += deed.amount
    for (why, key), amount in (+alike).items():
        who = game.characters.get(key)
        gain = f"{signed(amount)} {tally.label}" + (f", by {who.name}" if who else "")
        yield f"{why[0].upper()}{why[1:].rstrip('.')} ({gain})." if why else f"{gain}."


def death_of(game: Game, who: Character) -> tuple[int, str]:
    """Return the session in which they died, or 0 if the recap does not say, and its line."""
    for session in game.sessions.values():
        for memory in session.memories.values():
            if memory.fallen == who.id and not memory.hidden:
                return session.number, memory.text
    return 0, f"{who.name} died."


def with_last_words(line: str, who: Character | None) -> str:
    return f'{line} Last words: "{sentence(who.last_words)}"' if who and who.last_words else line


def _unfinished(clock: Clock) -> list[Part]:
    if not clock.objective:
        return ["Counting down: ", clock, f" ({clock.filled} of {clock.segments})"]
    done = f" ({clock.filled} of {clock.segments} steps done)" if clock.segments > 1 else ""
    return ["Still to do: ", clock, done]


def open_matters(game: Game) -> Iterator[list[Part]]:
    """Yield what hangs over the team now, as far as the players know."""
    if fight := game.encounters.get(game.campaign.encounter):
        yield [fight, " is still being fought"]
    for clock in clocks_in_play(game).values():
        if not (clock.full or is_secret(game, clock)):
            yield _unfinished(clock)
    for front in game.fronts.values():
        for stake in front.stakes.values():
            if is_known(front, stake) and not stake.answer:
                yield [stake]
    hurt = [who for who in serving(game) if track.wounds(who.track)]
    for state, words in (("dying", "dying"), ("up", "still wounded")):
        if those := [who for who in hurt if track.state(who.track) == state]:
            joints = [*[", "] * (len(those) - 2), " and "] if those[1:] else []
            ending = f" {'are' if those[1:] else 'is'} {words}"
            yield [part for pair in zip(those, [*joints, ending], strict=True) for part in pair]


def still_open(game: Game) -> list[str]:
    mentions = Mentions(game)
    return [sentence(mentions.read(mentions.written(*parts))[0]) for parts in open_matters(game)]


def _passages(
    game: Game,
    memories: Sequence[Memory],
    deeds: Sequence[Deed],
    entries: Sequence[tuple[str, JournalEntry]],
) -> list[Passage]:
    def words(memory: Memory) -> str:
        return with_last_words(memory.text, game.characters.get(memory.fallen))

    def told(*kinds: str) -> list[Point | str]:
        # A death comes last, so that even the briefest telling has it.
        kept = sorted((x for x in memories if x.kind in kinds), key=lambda one: bool(one.fallen))
        return [Point(words(one), secret=one.hidden, markdown=one.kind == "entry") for one in kept]

    def done(tally: Tally) -> list[str]:
        return list(deed_texts(game, deeds, tally))

    written = [Point(entry.text, f"{name}:") for name, entry in entries]
    won = [*done(Tally.HOPE), *told("won"), *done(Tally.MIASMA)]
    happened = [*told("happened", "entry"), *done(Tally.DESPAIR)]
    return [
        *passage("What happened", "Happened", happened, 5),
        *passage("Who was met", "Met", dict.fromkeys(told("met"))),
        *passage("Who was hurt", "Hurt", told("hurt"), 2),
        *passage("Who came and went", "The team", told("team"), 3),
        *passage("Who missed it", "Away", told("away")),
        *passage("What was won", "Won", won, 2),
        *passage("From the journals", "Journals", written),
    ]


def _shared_entries(game: Game) -> list[tuple[str, JournalEntry]]:
    return [(who.name, one) for who in game.characters.values() for one in who.journal.values()]


def session_recap(
    game: Game, number: int, *, secrets: bool = False, with_open: bool = True
) -> Account:
    session = session_numbered(game, number)
    kept = session.memories.values() if session else ()
    memories = [one for one in kept if secrets or not one.hidden]
    deeds = [one for one in game.campaign.deeds.values() if one.session == number]
    entries = [pair for pair in _shared_entries(game) if pair[1].session == number]
    passages = _passages(game, memories, deeds, entries)
    if with_open and number == game.campaign.session:
        passages += passage("What is open", "Open", still_open(game))
    elif with_open and session:
        passages += passage("What was left open", "Left open", session.left_open, 3)
    dated: list[Memory | Deed | JournalEntry] = [*memories, *deeds, *(one for _, one in entries)]
    numbers = sorted({one.mission for one in dated})
    named = [
        mission_name(game, n) for n in numbers if mission_numbered(game, n) or _called(game, n)
    ]
    note = " · ".join(filter(None, [session.date if session else "", *named]))
    return Account(session_name(game, number), note, passages)


def mission_recap(game: Game, number: int, *, secrets: bool = False) -> Account:
    sessions = sorted(game.sessions.values(), key=lambda one: one.number)
    memories = [
        (session.number, one)
        for session in sessions
        for one in session.memories.values()
        if one.mission == number and (secrets or not one.hidden)
    ]
    deeds = [one for one in game.campaign.deeds.values() if one.mission == number]
    entries = [pair for pair in _shared_entries(game) if pair[1].mission == number]
    mission = mission_numbered(revealed(game), number)
    briefing = [Point(mission.briefing, markdown=True)] if mission and mission.briefing else []
    passages = passage("The briefing", "Briefing", briefing)
    passages += _passages(game, [one for _, one in memories], deeds, entries)
    if mission and mission.review:
        undone = (sentence(one.name) for one in mission.objectives.values() if not one.full)
        passages += passage("What was left undone", "Undone", undone)
    if number == game.campaign.mission:
        passages += passage("What is open", "Open", still_open(game))
    played = sorted({n for n, _ in memories} | {one.session for one in deeds})
    note = f"Sessions {played[0]} to {played[-1]}" if played[1:] else ""
    note = note or "".join(f"Session {n}" for n in played)
    return Account(mission_name(game, number), note, passages)


def last_time(game: Game, number: int, most: int = 5) -> list[str]:
    """Return a few lines to open the session of this number, with at `most` so many of a kind."""
    return [
        sentence(opening(gist(point.text) if point.markdown else point.text, 200))
        for one in session_recap(game, number - 1).passages
        if one.brief
        for point in one.points[-min(most, one.brief) :]
    ]

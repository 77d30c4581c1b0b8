"""The whole campaign, session by session. Once the Endgame has begun, it is the chronicle."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from fallen_tui.campaign.recap.ending import ending
from fallen_tui.campaign.recap.words import Account, passage, session_recap
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import Game, LogLine, Scene
from fallen_tui.model.text import found_in, iso_date, listed
from fallen_tui.rules.roster import has_left, status

# Whatever came before the first session's file is told from these lines of the log.
_TELLING = ("end", "advance", "mutate", "promote", "breach")


@frozen
class Chronicle:
    """A chronicle is what goes into one file: a single account, or several under a title."""

    title: str
    note: str
    accounts: Sequence[Account]
    totals: str = ""

    def holding(self, wanted: str) -> "Chronicle":
        def narrowed(account: Account) -> Account:
            passages = []
            for one in account.passages:
                points = (p for p in one.points if found_in(wanted, p.lead, p.text))
                passages += passage(one.heading, one.label, points)
            return evolve(account, passages=passages)

        found = [one for one in map(narrowed, self.accounts) if one.passages]
        return evolve(self, accounts=found) if wanted else self


def alone(account: Account) -> Chronicle:
    untitled = [evolve(account, title="", note="")] if account.passages else []
    return Chronicle(account.title, account.note, untitled)


def session_numbers(game: Game) -> list[int]:
    """List the sessions that have begun and left any trace."""
    now = game.campaign.session
    traces = {one.number for one in game.sessions.values()}
    traces |= {deed.session for deed in game.campaign.deeds.values()}
    traces |= {one.session for who in game.characters.values() for one in who.journal.values()}
    return sorted(number for number in traces | {now} if number <= now)


def _said(game: Game, log: Sequence[LogLine]) -> dict[int, list[str]]:
    number, found = game.campaign.session, dict[int, list[str]]()
    for line in reversed(log):
        number = line.session or number
        if line.verb == "say":
            found.setdefault(number, []).insert(0, line.text)
        elif line.verb == "session" and number > 1:
            number -= 1
    return found


def _accounts(scene: Scene, log: Sequence[LogLine]) -> Iterator[Account]:
    game, now = scene.game, scene.game.campaign.session
    since = min(filter(None, (iso_date(one.date) for one in game.sessions.values())), default="9")
    early = [f"{one.at[:10]}: {one.text}" for one in log if one.verb in _TELLING and one.at < since]
    yield Account("Earlier", "From the log", passage("What happened", "Happened", early))
    said = _said(game, log)
    for number in sorted({*session_numbers(game), *said}):
        account = session_recap(game, number, with_open=number == now)
        spoken = passage("What was said", "Said", said.get(number, []))
        yield evolve(account, passages=[*account.passages, *spoken])
    if game.campaign.endgame:
        yield ending(scene)


def _credited(who: Character) -> str:
    return f"{who.name} ({status(who)})" if has_left(who) else who.name


def whole_campaign(scene: Scene, log: Sequence[LogLine] = ()) -> Chronicle:
    """The chronicle holds no secret, provided that the log is a watcher's."""
    campaign = scene.game.campaign
    accounts = _accounts(scene, [line for line in log if not line.undone])
    return Chronicle(
        "Chronicle" if campaign.endgame else "Recap",
        listed(map(_credited, sorted(scene.game.characters.values(), key=has_left))),
        [one for one in accounts if one.passages],
        ", ".join(f"{tally.label} {campaign.total(tally)}" for tally in Tally),
    )


def with_log(story: Chronicle, log: Sequence[LogLine]) -> Chronicle:
    """A search should also find what was too small to be remembered."""
    standing = (one for one in log if not one.undone and not one.rewinds)
    lines = passage("What happened", "Happened", (f"{x.at[:10]}: {x.text}" for x in standing))
    return evolve(story, accounts=[*story.accounts, Account("In the log", "", lines)])

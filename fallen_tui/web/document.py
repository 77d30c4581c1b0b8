"""A whole HTML document: a page, any question that is open over it, and what has just happened."""

from collections.abc import Callable, Iterable
from functools import partial

from fallen_tui.campaign.book import BOOKS
from fallen_tui.campaign.missions.words import campaign_title
from fallen_tui.campaign.waiting import Wait, headline, what_waits
from fallen_tui.engine.stamps import stamp
from fallen_tui.engine.stepping import Position
from fallen_tui.engine.steps import Ask, Send
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import WATCHER
from fallen_tui.play.words.phrases import job
from fallen_tui.play.words.sheet.status import title_name
from fallen_tui.play.words.track import standing
from fallen_tui.rules.roster import status
from fallen_tui.text.spans import WARY, RichText, plain
from fallen_tui.web import drafts, limits, questions
from fallen_tui.web.address import Address
from fallen_tui.web.markup import render
from fallen_tui.web.pages import fight, menus, sheet
from fallen_tui.web.pages.parts import Card, Hyperlink, Visit, log_line, log_picture
from fallen_tui.web.pictures.track import small_track
from fallen_tui.web.player import Notice, Player, Reply, said
from fallen_tui.web.posted import Outdated, Posted, send_stamp
from fallen_tui.web.questions import PageQuestion

Build = Callable[[Visit], Iterable[Card]]

_TABS: dict[str, Build] = {
    "sheet": sheet.sheet,
    "moves": sheet.moves,
    "fight": fight.fight,
    "gear": sheet.gear,
    "team": fight.team,
    "more": menus.more,
}
_PLAYERS: dict[str, Build] = {
    **_TABS,
    "story": sheet.story,
    "secrets": sheet.secrets,
    "log": menus.log,
    "link": menus.own_link,
    **{book.id: partial(menus.book_page, book) for book in BOOKS},
}
_GUESTS: dict[str, Build] = {"welcome": menus.welcome, "watch": fight.watch}
_ALWAYS_AT_HAND = ("harm", "stress", "roll", "heal", "undo")
_LATEST = 8  # lines of the log beside a page


def has_page(address: Address) -> bool:
    return address.page in (_GUESTS if address.seat == WATCHER else _PLAYERS)


def document(visit: Visit, reply: Reply, player: Player) -> str:
    view, address, notices = visit.view, reply.address, list(reply.notices)
    receipt = player.receipts.get(address.seat, address.receipt)
    notices += receipt.notices if receipt else ()
    at = _position(visit, reply, player, notices)
    address = address.along(at.trail) if at and at.now else address.closed()
    question, unsent = _question(visit, address, at, reply)
    # A roll's choices repeat its result.
    repeated = plain(question.text) if question else ""
    seated = view.seat in view.game.characters
    build = (_GUESTS | _PLAYERS)[address.page] if seated or view.seat == WATCHER else menus.gone
    return render(
        "player.html" if seated else "table.html",
        visit=visit,
        address=address,
        cards=list(build(visit)),
        question=question,
        keeping=drafts.keeping(at, address) if at and question else None,
        depth=drafts.depth_of(at) if at and question else 0,
        back="" if at is None or at.back is None else address.along(address.answers[: at.back]),
        notices=[
            (list(one.result), one.text if one.text not in repeated else "", one.kind)
            for one in dict.fromkeys(notices)
        ],
        file=receipt and receipt.file and (receipt.file.name, reply.address.receipt),
        unsent=unsent,
        campaign=campaign_title(view),
        longest_line=limits.LONGEST_LINE,
        fault=player.hosted.fault(view.seat),
        problems=[str(problem) for problem in view.problems if problem.fatal],
        **(_frame(visit) if seated else {}),
    )


def _position(visit: Visit, reply: Reply, player: Player, notices: list[Notice]) -> Position | None:
    if not reply.address.flow:
        return None
    try:
        at = player.position(reply.address, visit.view)
    except Refusal as error:
        notices.append(player.error(error))
        return None
    notices += [player.error(Outdated())] if at.changed else said(at)
    # One who has just been refused is not offered the same button again.
    bare = isinstance(at.now, Send) and not at.now.has_fields
    return None if bare and reply.status != 200 else at


def _question(
    visit: Visit, address: Address, at: Position | None, reply: Reply
) -> tuple[PageQuestion | None, str]:
    """Also return what was typed for a question that has since changed, so it is not lost."""
    now, view, typed, question = at.now if at else None, visit.view, reply.typed, None
    if isinstance(now, Ask):
        fits = typed.get("asked") == stamp(now)
    else:
        fits = now is not None and _same_form(now, typed)
    kept = typed if fits else {}
    if at and isinstance(now, Ask):
        question = questions.asked(now, view, address, kept.get("words", at.written))
        if address.flow == "roll" and not (address.answers or address.after):
            question.picture = sheet.trait_tiles(visit)
    elif at and now:
        question = questions.to_send(at, kept, told=reply.told)
    written = [
        text
        for name, text in typed.items()
        if name == "words"
        or (name.startswith("field.") and text != typed.get(name.replace("field.", "was.", 1)))
    ]
    return question, "" if fits else "\n".join(filter(None, written))


def _same_form(send: Send, typed: Posted) -> bool:
    """A verb's fields still fit it when it comes to act on something else."""
    if send.form and send.command:
        return typed.get("verb") == send.command.verb
    return typed.get("stamp") == send_stamp(send)


def _state(who: Character) -> RichText:
    if status(who) in ("absent", "retired"):
        return menus.PLACES[status(who)].upper(), WARY
    return standing(who)


def _frame(visit: Visit) -> dict[str, object]:
    view, who, page = visit.view, visit.who, visit.address.page
    waits = what_waits(view)
    requests = [one for one in waits if one.request]

    def way_to(some: list[Wait]) -> Hyperlink | None:
        # A lone one is named, so that the link cannot come to do something else.
        key = some[0].key if len(some) == 1 else ""
        return Hyperlink(headline(some), visit.do("waiting", key)) if some else None

    return {
        "name": title_name(who),
        "job": job(who, view),
        "track": small_track(who),
        "state": _state(who),
        "waiting": way_to(waits),
        "request": way_to(requests),
        "tabs": [(tab, tab == (page if page in _TABS else "more")) for tab in _TABS],
        "at_hand": _ALWAYS_AT_HAND,
        "others": menus.other_seats(visit, in_play=True)[:1],
        "news": log_line(view.log[-1]) if view.log else "Nothing has happened yet.",
        "latest": log_picture(view.log[-_LATEST:]),
    }

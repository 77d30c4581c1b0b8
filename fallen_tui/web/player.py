"""Taking a browser through a flow: its answers, the command at the end, and what follows."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from attrs import Factory, define, evolve, frozen

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.asking import ending
from fallen_tui.engine.command import Command, Result
from fallen_tui.engine.stepping import Course, Position
from fallen_tui.engine.steps import Ask, File, Flow, Send, Start
from fallen_tui.model.errors import Misused, Refusal
from fallen_tui.model.game import WATCHER, View
from fallen_tui.network.server.access import digest_of
from fallen_tui.network.server.browsers import Hosted
from fallen_tui.network.server.requests import without_paths
from fallen_tui.play.words.log import roll_result
from fallen_tui.table.local import Ticket
from fallen_tui.text.spans import RichText
from fallen_tui.web import arrivals, limits
from fallen_tui.web.address import Address
from fallen_tui.web.posted import Outdated, Posted, Unseen, adjust, command_of, press, send_stamp
from fallen_tui.web.starts import SEARCH, start_of

KEPT = 40  # for each seat
RESENT = "resent"  # a field of a form that may have arrived before, however long ago


class Notice(NamedTuple):
    text: str
    kind: Literal["said", "warning", "error"] = "said"
    result: tuple[RichText, ...] = ()  # of a roll, to be shown large


@frozen
class Receipt:
    address: Address  # where the browser goes next
    notices: Sequence[Notice] = ()
    then: Start | None = None  # a function, so it cannot travel in the address as answers do
    file: File | None = None
    sent: bool = False  # a command was carried out


@define
class Receipts:
    """They end with the host. The journal has the tickets too, and a sheet what waits on it."""

    _kept: dict[str, dict[str, Receipt]] = Factory(dict)

    def get(self, seat: str, key: str) -> Receipt | None:
        return self._kept.get(seat, {}).get(key)

    def put(self, seat: str, key: str, receipt: Receipt) -> None:
        own = self._kept.setdefault(seat, {})
        own[key] = receipt
        if len(own) > KEPT:
            del own[next(iter(own))]


@frozen
class Reply:
    """With `status` 200 nothing has gone wrong, and the address says it all."""

    address: Address
    status: int = 200
    notices: Sequence[Notice] = ()
    typed: Posted = Factory(dict)  # to put back in the form
    told: bool = False  # a notice says what its fields would replace
    sent: Literal["", "now", "before"] = ""  # when the form's command was carried out


@define
class Player:
    """`fresh_view`, `done`, `post` and `upload` touch files, so they run in the worker."""

    hosted: Hosted
    receipts: Receipts = Factory(Receipts)
    _recalled: dict[str, dict[str, str]] = Factory(dict)  # by seat, such as whom it last rolled at
    unsent: dict[str, Posted] = Factory(dict)  # by seat: a form that waits on an earlier question

    def fresh_view(self, address: Address) -> View:
        """A search gets the whole log."""
        table = self.hosted.table
        table.refresh()
        view = self.hosted.view(address.seat)
        searching = address.flow == SEARCH or (address.page == "log" and address.topic)
        return evolve(view, log=table.whole_log(address.seat)) if searching else view

    def position(self, address: Address, view: View) -> Position:
        if len(address.answers) > limits.MOST_ANSWERS or len(str(address)) > limits.LONGEST_ADDRESS:
            raise Refusal(
                "That is more answers than one action can hold. Close it and begin again."
            )
        receipt = self.receipts.get(address.seat, address.after)
        lost = bool(address.after) and not (receipt and receipt.then)
        start = receipt.then if receipt and receipt.then else start_of(address)
        if lost and not address.answers:
            start = _nothing
        course = Course(start, VERBS.find, self._recalled.get(view.seat, {}))
        at = course.at(view, address.answers)
        # A restart loses what followed. Many flows go on by beginning again, so it may still fit.
        if lost and at.changed:
            raise Outdated
        return at

    def error(self, refusal: Refusal) -> Notice:
        text = refusal.cause if isinstance(refusal, Misused) else str(refusal)
        return Notice(without_paths(text, self.hosted.table), "error")

    def done(self, address: Address, posted: Posted) -> Reply | None:
        """Return what came of this form if it has arrived before, even at a host since stopped."""
        key, seat = _receipt_key(address, posted), address.seat
        if seat == WATCHER:
            if (arrival := self.hosted.access_file.arrived_by(key)) is None:
                return None
            return Reply(Address(arrival, "sheet", receipt=key), sent="before")
        if (receipt := self.receipts.get(seat, key)) is None:
            self.hosted.table.refresh()
            ticket = evolve(_ticket(key, 0), again=RESENT in posted)
            if (result := self.hosted.table.result_of(ticket, seat)) is None:
                return None
            receipt = Receipt(evolve(address.closed(), receipt=key), _told(result), sent=True)
            self.receipts.put(seat, key, receipt)
        return Reply(receipt.address, sent="before" if receipt.sent else "")

    def post(self, address: Address, posted: Posted) -> Reply:
        if done := self.done(address, posted):
            return done
        key = _receipt_key(address, posted)
        asked = address
        try:
            at = self.position(address, self.fresh_view(address))
            if "stamp" not in posted:  # a tapped link, which begins afresh
                self.unsent.pop(address.seat, None)
            if "seen" in posted:
                at = adjust(at, posted)
                # If the button is refused, the changes that came with it still stand.
                asked = address.along(at.trail)
            if answering := "asked" in posted:
                at = press(at, posted)
            elif "stamp" in posted and not at.changed and not _is_for(at.now, posted):
                # A page whose text has changed is itself the question to ask again.
                if isinstance(at.now, Send) and at.now.page:
                    raise Outdated
                at = at.asked_again(at.kept)
            address = address.along(at.trail)
            if at.changed:
                self.unsent |= {} if answering else {address.seat: posted}
                asked = address if at.now else address.closed()
                raise Outdated
            if isinstance(at.now, Ask):
                return Reply(address)
            if at.now and at.now.has_fields and (answering or "stamp" not in posted):
                return Reply(address, typed=self.unsent.pop(address.seat, {}) if answering else {})
            if "refresh" in posted:
                return Reply(address, typed=posted)
            return self._finish(address, key, at, posted)
        except Refusal as error:
            status = 409 if isinstance(error, Outdated) else 422
            return Reply(asked, status, [self.error(error)], posted, isinstance(error, Unseen))

    def upload(self, address: Address, posted: Posted, raw: bytes) -> Reply:
        if done := self.done(address, posted):
            return done
        key = _receipt_key(address, posted)
        try:
            return self._arrive(key, arrivals.bring(self.hosted, raw, _ticket(key, 0), key))
        except Refusal as error:
            return Reply(address, 422, [self.error(error)])

    def _finish(self, address: Address, key: str, at: Position, posted: Posted) -> Reply:
        """Send the command, and any that follow it with nothing to ask."""
        seat, notices, file, sent = address.seat, said(at), None, 0
        course: Course | None = None
        acted = False
        self.unsent.pop(seat, None)
        while isinstance(send := at.now, Send) and not (sent and send.has_fields):
            try:
                order, ticket = command_of(at, posted), _ticket(key, sent)
                if order and seat == WATCHER:
                    return self._arrive(key, arrivals.create(self.hosted, order, ticket, key))
                if order and VERBS.find(order.verb).seats:
                    return self._arrive(
                        key, arrivals.replace(self.hosted, order, seat, ticket), seat
                    )
                result = self._submit(order, seat, ticket) if order else None
                notices += _notices(send, order, result)
                sent, file, acted = sent + 1, send.file or file, acted or order is not None
                if (course := at.course.after(send, result)) is None:
                    break
                at = course.at(self.hosted.view(seat))
            except Refusal as error:
                if not sent:
                    raise
                notices, course = [*notices, self.error(error)], None
                break
            notices += [] if isinstance(at.now, Ask) else said(at)
        then = course.start if course and at.now else None
        onward = evolve(address, answers=(), after=key) if then else address.turned_to(at.select)
        onward = evolve(onward, receipt=key)
        self.receipts.put(seat, key, Receipt(onward, notices, then, file, acted))
        return Reply(onward, sent="now" if acted else "")

    def _submit(self, order: Command, seat: str, ticket: Ticket) -> Result:
        result = self.hosted.table.submit(order, seat, ticket)
        encounter = self.hosted.view(seat).encounter
        target = order.arguments.get("at", "").removeprefix("@")
        if VERBS.find(order.verb).rolls and encounter and target in encounter.foes:
            self._recalled[seat] = {"at": target}
        return result

    def _arrive(self, key: str, result: Result, by: str = WATCHER) -> Reply:
        sheet = Address(result.facts["id"], "sheet", receipt=key)
        for seat in (by, sheet.seat):
            self.receipts.put(seat, key, Receipt(sheet, _told(result), sent=True))
        return Reply(sheet, sent="now")


def _nothing(_: View) -> Flow:
    return ending(None)


def _told(result: Result) -> list[Notice]:
    return [Notice(result.message), *(Notice(text, "warning") for text in result.warnings)]


def _ticket(key: str, earlier: int) -> Ticket:
    """One form may send several commands in turn."""
    return Ticket(digest_of(f"{key}/{earlier}")[:16])


def _receipt_key(address: Address, posted: Posted) -> str:
    """A page has one ticket, which is good once for each thing that can be done from it."""
    return digest_of(f"{posted['ticket']}/{evolve(address, receipt='')}")[:16]


def _is_for(now: Ask | Send | None, posted: Posted) -> bool:
    """Return whether the form was made for this ending."""
    if not isinstance(now, Send) or (now.page and "words" not in posted):
        return False
    return posted["stamp"] == send_stamp(now)


def said(at: Position) -> list[Notice]:
    return [*map(Notice, at.remarks), *(Notice(text, "warning") for text in at.warnings)]


def _notices(send: Send, order: Command | None, result: Result | None) -> list[Notice]:
    remarks = [Notice("" if send.has_fields else send.notice)]
    warnings = [send.warning]
    # The answer to a command that only asks is shown by the flow that follows.
    if order and result and not (VERBS.find(order.verb).asks and send.then):
        facts = result.facts
        rolled = roll_result(facts["total"], facts.get("band", "")) if "dice" in facts else []
        remarks.append(Notice(result.message, result=tuple(rolled)))
        warnings[:0] = result.warnings
        if result.warnings and not VERBS.find(order.verb).rewinds:
            warnings[0] = f"Done, with a warning (Undo takes it back): {warnings[0]}"
    return [
        *(one for one in remarks if one.text),
        *(Notice(text, "warning") for text in warnings if text),
    ]

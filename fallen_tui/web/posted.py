"""Reading a posted form: as answers to a question, or as the command of a verb's form."""

import secrets
from collections.abc import Iterator, Mapping

from fallen_tui.campaign.roster.creation import StepAsk
from fallen_tui.campaign.roster.draft import SURPRISE
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.binding import by_id
from fallen_tui.engine.command import Command
from fallen_tui.engine.forms import Values, VerbForm, look_again
from fallen_tui.engine.stamps import is_for, key_of, stamp, stamp_of
from fallen_tui.engine.stepping import CHANGED, Position
from fallen_tui.engine.steps import BACK, OWN_WORDS, Ask, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.web.limits import LONGEST_LINE

Posted = Mapping[str, str]


class Outdated(Refusal):
    def __init__(self, notice: str = CHANGED) -> None:
        super().__init__(notice)


class Unseen(Outdated):
    """A field would replace something that it had not shown."""


def _line(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is too long: an answer has up to {LONGEST_LINE:,} characters.")
    return text.strip()


def adjust(at: Position, posted: Posted) -> Position:
    """Make the settings and switches as the form shows them, whatever comes of its button."""
    ask, seen = at.now, posted["seen"]
    if not (isinstance(ask, Ask) and is_for(ask, seen)) or at.changed:
        settings = ((k.removeprefix("set."), v) for k, v in posted.items() if k.startswith("set."))
        return at.asked_again([*at.kept, *(f"{seen}.{key}={_line(v)}" for key, v in settings)])
    stood = seen == stamp(ask)
    for change in list(_changes(ask, posted, going_on=bool(posted.get("answer")))):
        at = at.answer(change)
    # A usual value may have moved meanwhile, and the form has put it back.
    stands = isinstance(at.now, Ask) and seen == stamp(at.now)
    return at if stood or stands else at.asked_again(at.kept)


def press(at: Position, posted: Posted) -> Position:
    """Give the answer that the form's button, or its text, stands for."""
    ask, given = at.now, posted.get("answer", "")
    if "seen" in posted:  # `adjust` has checked it
        if at.changed or not given:
            return at
        if isinstance(ask, StepAsk) and key_of(given) == SURPRISE:
            return at.answer(ask.draft.surprise(at.view, secrets.token_hex(4)))
        return at.answer(key_of(given))
    if not given and "words" in posted:
        if not (words := _line(posted["words"])) and isinstance(ask, Ask) and not ask.leave:
            raise Refusal("Write something first.")
        given = f"{posted['asked']}.{OWN_WORDS + words if words else BACK}"
    if not given:
        return at
    return at.asked_again([*at.kept, given]) if at.changed else at.give(given)


def _changes(ask: Ask, posted: Posted, *, going_on: bool) -> Iterator[str]:
    """Return what makes the question's settings and switches as the form shows them."""
    given = [(one, posted[name]) for one in ask.settings if (name := f"set.{one.key}") in posted]
    for setting, value in given:
        if setting.free:
            continue
        # A usual value could be another by the next replay, so what was accepted is spelt out.
        if going_on or value != setting.value:
            yield f"{setting.key}={value}"
    for setting, value in given:
        if setting.free and _line(value) != setting.value:
            yield f"{setting.key}={_line(value)}"
    for switch in ask.switches:
        if f"shown.{switch.key}" in posted and (f"on.{switch.key}" in posted) != switch.on:
            yield switch.key


def send_stamp(send: Send) -> str:
    if send.page:
        return stamp_of(send.page.title, send.page.text)
    return stamp_of(repr(send.command), send.file.name if send.file else "")


def shown_and_typed(form: VerbForm, posted: Posted) -> tuple[Values, Values]:
    """Return what each field held when the page was made, and what it holds as it comes back."""
    shown, values = {}, {}
    for field in form.fields:
        was, typed = posted.get(f"was.{field.name}"), posted.get(f"field.{field.name}")
        if typed is None and field.flag and was is not None:
            typed = ""  # a box that is not ticked is not sent
        shown[field.name] = (field.start if was is None else was).strip()
        values[field.name] = shown[field.name] if typed is None else typed.strip()
    return shown, values


def command_of(at: Position, posted: Posted) -> Command | None:
    send = at.send
    if send.page:
        order = send.page.command(posted["words"])
        return by_id(VERBS.find(order.verb), order, at.view)
    if send.form is None:
        return at.command
    form = at.form
    starts, values, unseen = form.follow(*shown_and_typed(form, posted))
    if unseen:
        raise Unseen(look_again(unseen, starts))
    if lacking := form.lacking(values):
        label = next(field.label for field in form.fields if field.name == lacking)
        raise Refusal(f'Fill in "{label}" first.')
    return form.command(values, [name for name in values if f"listed.{name}" in posted])

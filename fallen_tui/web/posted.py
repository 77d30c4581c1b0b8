"""Reading a posted form: as answers to a question, or as the command of a verb's form."""

import secrets
from collections.abc import Iterator, Mapping

from fallen_tui.catalogue import VERBS
from fallen_tui.commands.binding import by_id
from fallen_tui.commands.command import Command
from fallen_tui.flows.asking import OWN_WORDS
from fallen_tui.flows.forms import Values, VerbForm
from fallen_tui.flows.sheet.draft import SURPRISE
from fallen_tui.flows.steps import BACK, Ask, Manner, Send
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.web.limits import LONGEST_LINE
from fallen_tui.web.replay import stamp, stamp_of, stamped

Posted = Mapping[str, str]


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__("The table changed while this was open, so nothing was done. Look again.")


def _line(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is too long: an answer has up to {LONGEST_LINE:,} characters.")
    return text.strip()


def answers_to(ask: Ask, posted: Posted) -> list[str]:
    """Each is stamped. Any changes come first, and then the button that was pressed."""
    pressed = posted.get("answer", "")
    if ask.manner is not Manner.ADJUST and (pressed or "words" not in posted):
        return [pressed] if pressed else []
    if posted.get("stamp", stamp(ask)) != stamp(ask):
        raise Outdated
    if ask.manner is not Manner.ADJUST:
        if not (words := _line(posted["words"])) and ask.leave == "close":
            raise Refusal("Write something first.")
        return [stamped(ask, OWN_WORDS + words if words else BACK)]
    if pressed == stamped(ask, SURPRISE):
        pressed += f"={secrets.token_hex(4)}"
    changes = _changes(ask, posted, going_on=bool(pressed))
    return [*(stamped(ask, change) for change in changes), *filter(None, [pressed])]


def _changes(ask: Ask, posted: Posted, *, going_on: bool) -> Iterator[str]:
    """What makes the question's settings and switches as the form shows them."""
    given = [(one, posted[name]) for one in ask.settings if (name := f"set.{one.key}") in posted]
    for setting, value in given:
        if setting.free:
            continue
        if all(value != option.key for option in setting.options):
            raise Outdated
        # A usual value could be another by the next replay, so what was accepted is spelt out.
        if going_on or value != setting.value:
            yield f"{setting.key}={value}"
    # One text may take the place of another, so those that were emptied go first.
    for setting, value in sorted(given, key=lambda pair: bool(pair[1].strip())):
        if setting.free and _line(value) != setting.value:
            yield f"{setting.key}={_line(value)}"
    for switch in ask.switches:
        if f"shown.{switch.key}" in posted and (f"on.{switch.key}" in posted) != switch.on:
            yield switch.key


def of_ids(order: Command, view: View) -> Command:
    return by_id(VERBS.find(order.verb), order, view)


def send_stamp(send: Send) -> str:
    if send.page:
        return stamp_of(send.page.title, send.page.text)
    return stamp_of(repr(send.command), send.file.name if send.file else "")


def form_of(send: Send, view: View) -> VerbForm:
    """A command with nothing to fill in has a form with no fields."""
    assert send.command
    verb, fixed = VERBS.find(send.command.verb), of_ids(send.command, view).arguments
    if send.form is None:
        return VerbForm(verb, {}, fixed, only=[""])
    return VerbForm(verb, of_ids(send.form.start, view).arguments, fixed, send.form.only)


def values_of(form: VerbForm, posted: Posted) -> Values:
    """A field that was left alone follows the table, so that it undoes nobody else's change."""
    values = {}
    for field in form.fields:
        shown, typed = posted.get(f"was.{field.name}"), posted.get(f"field.{field.name}")
        if typed is None and field.flag and shown is not None:
            typed = ""  # a box that is not ticked is not sent
        untouched = typed is None or (shown is not None and typed.strip() == shown.strip())
        values[field.name] = (field.start if untouched else typed or "").strip()
    return values


def command_of(send: Send, view: View, posted: Posted) -> Command | None:
    if send.page:
        return of_ids(send.page.command(posted["words"]), view)
    if send.command is None:
        return None
    form = form_of(send, view)
    values = values_of(form, posted)
    if lacking := form.lacking(values):
        label = next(field.label for field in form.fields if field.name == lacking)
        raise Refusal(f'Fill in "{label.rstrip(" *")}" first.')
    return form.command(values)

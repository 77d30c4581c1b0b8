"""The GM rolls and answers for a character, through the same flows as its player would."""

from functools import partial

from attrs import evolve

from fallen_tui.engine.asking import Label, menu, write
from fallen_tui.engine.stamps import stamp
from fallen_tui.engine.steps import BACK, Ask, Asking, AskKind, Flow, Option, Setting, Start, resume
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.play.flows.sheet import choices
from fallen_tui.play.flows.sheet.loyalty import answer_demand
from fallen_tui.play.flows.sheet.moves import pick_and_roll
from fallen_tui.rules.roster import present
from fallen_tui.text.marks import tick
from fallen_tui.text.spans import MUTED, RichText, plain, spaced

_REAL_DICE = {
    "dice": ("Real dice", "What each die shows, such as 3,5"),
    "total": ("Total of real dice", "What the real dice add up to, without the modifier"),
}


def act_for(view: View, who: Character) -> Flow:
    return (answer_for if _waited_on(who) else roll_for)(view, who)


def act_for_anyone(view: View) -> Flow:
    team = sorted(present(view.game), key=lambda who: not _waited_on(who))
    options: list[tuple[RichText, Character]] = [
        ([who.name, ("  has something to answer" if _waited_on(who) else "", MUTED)], who)
        for who in team
    ]
    chosen = yield from menu("Roll or answer for whom?", options)
    return (yield from act_for(view, chosen)) if chosen else None


def _waited_on(who: Character) -> bool:
    return bool(who.cast or who.prompts or who.profiled)


def answer_for(view: View, who: Character) -> Flow:
    demanded = who.profiled and not (who.cast or who.prompts)
    return in_their_seat(view, who, answer_demand if demanded else choices.answer)


def roll_for(view: View, who: Character) -> Flow:
    return in_their_seat(view, who, pick_and_roll)


def in_their_seat(view: View, who: Character, start: Start) -> Flow:
    """The flow, and those that follow it, see the GM's view from the character's seat."""
    if view.preparing:
        raise Refusal("You are preparing an encounter. Go back to the table to roll for someone.")
    flow = start(evolve(view, seat=who.id))
    now = resume(flow, None)
    while isinstance(now, Ask):
        if not now.named:
            now = evolve(now, title=[f"{who.name}: ", now.title])
        answer = (yield from _as_menu(now)) if now.manner is AskKind.ADJUST else (yield now)
        now = resume(flow, answer)
    if now is None or (then := now.then) is None:
        return now
    return evolve(
        now, then=lambda new, result: in_their_seat(new, who, lambda seen: then(seen, result))
    )


def _as_menu(ask: Ask) -> Asking[str]:
    """Ask a roll's set-up in plain menus, since the roll dialog is for a seat's own rolls."""
    entries: list[tuple[Label, str | Setting]] = [
        (Option("", plain(one.label).capitalize(), means=stamp(ask)), one.key)
        for one in ask.options
    ]
    entries += [(_setting_label(one), one) for one in ask.settings]
    entries += [([tick(one.on), spaced([one.label, one.note])], one.key) for one in ask.switches]
    asking = partial(menu, plain(ask.title), entries, ask.preview, describes=True)
    while isinstance(chosen := (yield from asking()), Setting):
        if chosen.free:
            value = yield from write(*_real_dice(chosen))
        else:
            values = [([one.label, one.preview], one.key) for one in chosen.options]
            value = yield from menu(chosen.label, values)
        if value is not None:
            return f"{chosen.key}={value}"
    return chosen or BACK


def _real_dice(setting: Setting) -> tuple[str, str]:
    return _REAL_DICE.get(setting.key, (setting.label, setting.about))


def _setting_label(setting: Setting) -> RichText:
    if setting.free:
        return [(f"{_real_dice(setting)[0]}: ", MUTED), setting.value or "none"]
    return [(f"{setting.label}: ", MUTED), setting.shown]

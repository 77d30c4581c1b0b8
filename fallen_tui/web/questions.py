"""Any question of any flow, set out for the one template that shows them all."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote_plus

from attrs import Factory, define, evolve
from markupsafe import Markup

from fallen_tui.campaign.roster.creation import StepAsk
from fallen_tui.campaign.roster.draft import STEPS, Step
from fallen_tui.campaign.roster.words import looks_text, outfit_rows, still_to_place
from fallen_tui.catalogue import VERBS
from fallen_tui.engine.arguments import Candidate, Kind
from fallen_tui.engine.command import Command
from fallen_tui.engine.forms import Field, VerbForm
from fallen_tui.engine.stamps import kind_of, stamp, stamp_of, stamped
from fallen_tui.engine.stepping import Position
from fallen_tui.engine.steps import BACK, Ask, AskKind, Form, Option
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.terms import Trait
from fallen_tui.play.flows.sheet.roll_setup import RollAsk
from fallen_tui.play.words.sheet.party import score_span
from fallen_tui.play.words.tokens import tokens_of
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.text.spans import BAD, MUTED, RichText, plain, spaced
from fallen_tui.web.address import Address
from fallen_tui.web.markup import picture
from fallen_tui.web.pictures.field import field_picture
from fallen_tui.web.pictures.track import small_track
from fallen_tui.web.posted import Posted, send_stamp, shown_and_typed

_KEYS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "backspace": "⌫", "-": "−"}


class Button(NamedTuple):
    value: str
    label: RichText
    preview: RichText = ""
    kind: str = ""
    about: str = ""
    words: str = ""  # others by which a search finds it
    suggested: bool = False
    name: str = ""  # for a screen reader, where the label is only a sign


class Pad(NamedTuple):
    """A pad's keys share one label, as the digits or the arrows do."""

    label: RichText
    buttons: list[Button]


class Input(NamedTuple):
    field: Field
    kind: Kind
    start: str
    value: str
    picks: list[Candidate]


@define(kw_only=True)
class PageQuestion:
    manner: str  # names the template
    title: RichText
    stamp: str
    id: str = ""  # it stays the same while the question is being adjusted, if its stamp does not
    hidden: dict[str, str] = Factory(dict)  # what comes back with the form
    ask: Ask | None = None
    text: RichText = ""
    picture: Markup | str = ""
    buttons: list[Button] = Factory(list)
    pads: list[Pad] = Factory(list)
    switches: list[tuple[Button, bool]] = Factory(list)
    steps: list[tuple[Button, bool]] = Factory(list)  # of creation, with whether each is done
    leave: Button | None = None  # where backing out means more than closing it
    inputs: Sequence[Input] = ()
    words: str = ""  # in its box for writing
    start: str = ""  # what that box held before anything was typed
    preview: RichText = ""
    aims: bool = False  # each button asks it again, so several may be tapped in a row
    live: bool = False  # it follows the table while it is open
    numeric: bool = False  # its texts are numbers


def _button(ask: Ask, option: Option) -> Button:
    return Button(
        stamped(ask, option.key),
        option.label or option.key,
        option.preview,
        option.kind,
        option.about,
        " ".join(option.aliases),
        option.key == ask.suggested,
    )


def asked(ask: Ask, view: View, address: Address, words: str) -> PageQuestion:
    adjusted = ask.manner is AskKind.ADJUST
    question = PageQuestion(
        manner=ask.manner.name.lower(),
        title=plain(ask.title).rstrip(": ") or "Choose",
        stamp=stamp_of(ask.title) if adjusted else stamp(ask),
        hidden=dict.fromkeys(["asked", "seen"] if adjusted else ["asked"], stamp(ask)),
        ask=ask,
        text=ask.text,
        words=words,
        preview=ask.preview,
        id=kind_of(ask) if ask.adjusted else "",
        aims=ask.adjusted,
        live=isinstance(ask, RollAsk),
        numeric=isinstance(ask, RollAsk),
    )
    if ask.manner is AskKind.READ:
        question.leave = Button(stamped(ask, BACK), "Done")
    elif ask.leave:
        question.leave = Button(stamped(ask, BACK), ask.leave[:1].upper() + ask.leave[1:])
    if ask.manner is AskKind.QUICK:
        _set_out_keys(question, ask)
    else:
        question.buttons = [_button(ask, option) for option in ask.options]
    if ask.overlay and (ask.overlay.lit or ask.overlay.planned) and view.encounter:
        question.picture = _aiming(ask, view, address)
    if isinstance(ask, StepAsk):
        _show_the_draft(question, ask, view)
    return question


def _set_out_keys(question: PageQuestion, ask: Ask) -> None:
    digits: list[Button] = []
    for option in ask.options:
        keys, label = option.key.split(), plain(option.label)
        if len(keys) > 1 or option.key in _KEYS:
            pad = [Button(stamped(ask, k), _KEYS.get(k, k), name=f"{label}: {k}") for k in keys]
            question.pads.append(Pad(option.label, pad))
        elif option.key.isdigit() and not label:
            digits.append(_button(ask, option))
        elif not option.keys_only:
            question.buttons.append(_button(ask, option))
    question.pads += [Pad("", digits)] if digits else []
    question.switches = [(Button(stamped(ask, s.key), s.label), s.on) for s in ask.switches]


def _aiming(ask: Ask, view: View, address: Address) -> Markup:
    """A tap on a place or a token is an answer, as a click is in the terminal."""
    assert ask.overlay
    if ask.manner is not AskKind.QUICK:
        return field_picture(view, overlay=ask.overlay)
    targets = [f"place:{key}" for key in battlefield(view).places()]
    targets += [f"token:{token.id}" for token in tokens_of(view, ask.overlay)]
    # A board has up to two thousand squares, and they all share one stamp.
    stem = str(address.answered(f"{stamp(ask, 'place:')}."))
    links = {target: stem + quote_plus(target, safe=":/") for target in targets}
    return field_picture(view, links=links, overlay=ask.overlay)


def _show_the_draft(question: PageQuestion, ask: StepAsk, view: View) -> None:
    draft, who = ask.draft, ask.draft.character(view)
    if ask.step == STEPS[0]:
        question.leave = None  # Closing it loses nothing, so there is nothing to confirm.
    question.steps = [
        (Button(stamped(ask, f"step={s}"), s, suggested=s == draft.step), draft.complete(view, s))
        for s in STEPS
    ]
    points, picks = still_to_place(draft.recruit(view))
    left = {Step.TRAITS: points, Step.MOVES: picks}.get(draft.step, "")
    question.preview = ask.preview if plain(ask.preview) else left
    question.picture = picture(
        "draft.html",
        who=who,
        playbook=view.content.playbook_name(who.playbook),
        looks=looks_text(who),
        scores=[(trait.label, score_span(who.traits[trait])) for trait in Trait],
        track=small_track(who),
        outfit=outfit_rows(view, who),
    )


def to_send(at: Position, typed: Posted, *, told: bool) -> PageQuestion:
    """Show a text to edit, a verb's form, or only a button, since a link changes nothing.

    A field that was typed in keeps its old start until the user has been `told` of the new one.
    """
    send = at.send
    question = PageQuestion(manner="form", title="", stamp=send_stamp(send))
    if page := send.page:
        question.manner, question.title = "page", page.title
        question.words, question.start = typed.get("words", page.text), page.text
        try:
            question.preview = page.preview(question.words) if page.preview else ""
        except Refusal as error:
            question.preview = str(error), BAD
    elif send.command:
        # A command with nothing to fill in has a form with no fields.
        verb, bare = VERBS.find(send.command.verb), Form(Command(send.command.verb), only=("",))
        form = VerbForm(verb, evolve(send, form=send.form or bare), at.view)
        shown, written = shown_and_typed(form, typed)
        starts, values, unseen = form.follow(shown, written)
        typed_in = [f.name for f in unseen if not told and written[f.name] != shown[f.name]]
        starts = {**starts, **{name: shown[name] for name in typed_in}}
        kinds = {parameter.name: parameter.kind for parameter in verb.parameters}
        question.title, question.hidden = form.title(values), {"verb": verb.name}
        question.text = spaced([(verb.summary, MUTED), send.notice], "\n")
        question.inputs = [
            Input(
                f, kinds[f.name], starts[f.name], values[f.name], form.suggestions(values, f.name)
            )
            for f in form.fields
        ]
    elif send.file:
        question.title = f"Download {send.file.name}"
    return question

"""The usual questions and endings, for flows to be written with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from attrs import evolve

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.binding import by_id, given_so_far
from fallen_tui.engine.command import Argument, Command, Result, command
from fallen_tui.engine.steps import (
    BACK,
    OWN_WORDS,
    Ask,
    Asking,
    AskKind,
    Flow,
    Form,
    Option,
    Page,
    Send,
    Switch,
)
from fallen_tui.engine.verb import Verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.text.drawing.tokens import Overlay
from fallen_tui.text.edits import verb_title
from fallen_tui.text.spans import GOOD, WARY, RichText, spaced

T = TypeVar("T")
Then = Callable[[View, Result | None], Flow]
Label: TypeAlias = "RichText | Option"


def keyed(label: RichText, shortcut: str) -> Option:
    """The label also teaches the key whose own label is `shortcut`, such as "Harm"."""
    return Option("", label, shortcut=shortcut)


def _meaning(value: object) -> str:
    if isinstance(value, Send):
        return repr(value.command)
    if isinstance(value, tuple):
        return ",".join(map(_meaning, value))
    if isinstance(value, str | int):
        return str(value)
    return f"{getattr(value, 'id', '')} {getattr(value, 'state', '')}"


def _listed(key: str, label: Label, value: object) -> Option:
    option = label if isinstance(label, Option) else Option(key, label)
    return evolve(option, key=key, means=option.means + _meaning(value))


def menu(
    title: str,
    options: Iterable[tuple[Label, T]],
    text: RichText = "",
    *,
    leave: str = "",
    suggested: str = "",
    subject: str = "",
    describes: bool = False,
    named: bool = False,
    resumes: str = "",
) -> Asking[T | None]:
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    shown = [_listed(key, *option) for key, option in numbered.items()]
    answer = yield Ask(
        title, shown, text=text, leave=leave, suggested=suggested, subject=subject,
        describes=describes, named=named, resumes=resumes,
    )  # fmt: skip
    return numbered[answer][1] if answer in numbered else None


def browse(
    title: str,
    branches: Callable[[], Iterable[tuple[Option, Send | Flow]]],
    text: RichText = "",
    *,
    leave: str = "",
    named: bool = False,
) -> Flow:
    """Each branch can be read before it is taken, and backing out of one returns to the list."""
    suggested = ""
    while True:
        ways = list(branches())
        options = [_listed(str(number), *way) for number, way in enumerate(ways, 1)]
        ask = Ask(title, options, AskKind.BROWSE, text, leave=leave, named=named)
        suggested = yield evolve(ask, suggested=suggested)
        if all(suggested != one.key for one in options):
            return None
        chosen = ways[int(suggested) - 1][1]
        if last := chosen if isinstance(chosen, Send) else (yield from chosen):
            return last


def checklist(
    title: str, steps: Sequence[tuple[object, str, T]], text: RichText = ""
) -> Asking[T | None]:
    """Each step is whether it is done, its label and its value. Skipped ones are offered last."""
    last = max((n for n, (done, _, _) in enumerate(steps, 1) if done), default=0)
    left = [n for n, (done, _, _) in enumerate(steps, 1) if not done]
    at = min(left, key=lambda n: n < last, default=last)
    options = [(ticked(done, label), value) for done, label, value in steps]
    return menu(title, options, text, suggested=str(at))


def quickly(
    title: RichText,
    options: Mapping[str, RichText] | Sequence[Option],
    switches: Sequence[Switch] = (),
    overlay: Overlay | None = None,
) -> Asking[str]:
    """Any answer comes back, whether or not it was offered. A mapping gives labels by key."""
    if isinstance(options, Mapping):
        options = [Option(key, label) for key, label in options.items()]
    return (yield Ask(title, options, AskKind.QUICK, switches=switches, overlay=overlay))


def by_number(title: RichText, options: Iterable[tuple[RichText, T]]) -> Asking[T | None]:
    numbered = {str(n): option for n, option in zip(range(1, 10), options, strict=False)}
    answer = "enter"
    while answer == "enter":  # it confirms elsewhere, so it must not cancel here
        answer = yield from quickly(title, [_listed(n, *one) for n, one in numbered.items()])
    return numbered[answer][1] if answer in numbered else None


def search(
    title: str,
    picks: Iterable[Candidate],
    *,
    free: str = "",
    free_last: bool = False,
    subject: str = "",
) -> Asking[Candidate | None]:
    """With `free`, what the user wrote may come back, as a Candidate whose value is None."""
    numbered = {str(number): pick for number, pick in enumerate(picks, 1)}
    shown = [
        Option(key, p.name, p.hint, aliases=p.aliases, means=p.id) for key, p in numbered.items()
    ]
    answer = yield Ask(
        title, shown, AskKind.SEARCH, free=free, free_last=free_last, subject=subject
    )
    if free and answer.startswith(OWN_WORDS):
        return Candidate(answer[1:], answer[1:], None)
    return numbered.get(answer)


def write(title: str, advice: str) -> Asking[str | None]:
    answer = yield Ask(title, manner=AskKind.WRITE, text=advice)
    return None if answer == BACK else answer.removeprefix(OWN_WORDS)


def read(title: str, text: RichText) -> Flow:
    yield Ask(title, manner=AskKind.READ, text=text)
    return None


def tell(remark: str) -> Flow:
    yield Ask(remark, manner=AskKind.TELL)
    return None


def ticked(done: object, label: str) -> RichText:
    return [("✓ ", GOOD) if done else "  ", label]


def report(title: str) -> Then:
    def show(_: View, result: Result | None) -> Flow:
        if result:
            notes = [(warning, WARY) for warning in result.warnings]
            yield from read(title, spaced([result.message, *notes], "\n"))
        return None

    return show


def send(verb: str, then: Then | None = None, /, **arguments: Argument) -> Send:
    return Send(command(verb, **arguments), then=then)


def form(
    verb: str,
    filled: Mapping[str, Argument] | None = None,
    then: Then | None = None,
    /,
    *,
    only: str = "",
    **fixed: Argument,
) -> Send:
    """`fixed` arguments are not shown; `only` names the fields that are."""
    fields = Form(command(verb, **filled or {}), tuple(only.split()))
    return Send(command(verb, **fixed), fields, then)


def rewrite(title: str, verb: str, text: str, /, **fixed: Argument) -> Send:
    """The verb replaces a long `text`, and is told what it `was`."""
    page = Page(title, text, lambda new: command(verb, text=new, was=text, **fixed))
    return Send(None, page=page)


def ending(last: Send | None) -> Flow:
    yield from ()
    return last


def pick_rest(verb: str, then: Then | None = None, /, **known: Argument) -> Send:
    """End in a command that is sent once the user has picked each argument that it lacks."""
    return Send(command(verb, **known), then=then, unfinished=True)


def finish(view: View, verb: Verb, unfinished: Send) -> Flow:
    """Ask for what `pick_rest` has left open, which takes the verb from the catalogue."""
    assert unfinished.command
    name, order = verb.name, Command(verb.name, dict(unfinished.command.arguments))
    for parameter in verb.parameters:
        if parameter.required and parameter.name not in order.arguments:
            kind = parameter.kind
            picks = kind.picks(view, given_so_far(verb, by_id(verb, order, view), view))
            picks = [pick for pick in picks if pick.offered]
            if not picks and not kind.parse:
                raise Refusal(f"There is no {kind.hint} to choose.")
            title = f"{verb_title(name)}: {kind.hint}"
            free = "in your own words" if kind.parse else ""
            pick = yield from search(title, picks, free=free, subject=repr(order))
            if pick is None:
                return None
            order.arguments[parameter.name] = pick.id
    return Send(order, then=unfinished.then)


# A branch has a label, and either how the flow ends or the questions that it goes on with.
Branch = tuple[Label, Send | Flow]


def branch(title: str, branches: Iterable[Branch], text: RichText = "") -> Flow:
    """Ask what to do with a thing, which the text describes. Labels state any terms."""
    chosen = yield from menu(title, branches, text, describes=True)
    if chosen is None or isinstance(chosen, Send):
        return chosen
    return (yield from chosen)


def followed_by(flow: Flow, then: Then) -> Flow:
    """Run the flow and all that follow it, however they end, and then one more."""
    last = (yield from flow) or Send(None)
    if (following := last.then) is None:
        return evolve(last, then=then)
    return evolve(last, then=lambda view, result: followed_by(following(view, result), then))


P = ParamSpec("P")


def later(flow: Callable[Concatenate[View, P], Flow], /, *args: P.args, **kwargs: P.kwargs) -> Send:
    """End by going on to another flow, which is not begun unless this is chosen."""
    return Send(None, then=lambda view, _: flow(view, *args, **kwargs))

"""Random command lines that are nearly right, since wholly random ones never reach a verb."""

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.model.errors import Refusal

NUMBERS = ["1", "1", "1", "2", "2", "3", "5", "0", "-1", "-3", "9", "99", "9999"]
ODD = ["", '"', "=", "a=b", "[/]", "★", "Ka'el", "٣", "²", "1e3", "\x1b[2J", "x" * 90, "..", "/gm"]


def _value(chance, parameter, view, given):
    kind = parameter.kind
    picks = kind.picks(view, given)
    if chance.random() < 0.04:
        return chance.choice(ODD)
    if picks and (kind.parse is None or chance.random() < 0.7):
        return chance.choice(picks).id
    if kind.flag:
        return "yes"
    fitting = []
    for word in [*NUMBERS, "3,3", "6,6", "1,2", "2H", "2*2", "Rope", "ash=close", "bo=target"]:
        try:
            kind.parse and kind.parse(word)
        except Refusal:
            continue
        fitting.append(word)
    return chance.choice(fitting or ODD)


def random_line(chance, view, *, without=()):
    """A line for this seat, made from nothing but what the seat can see."""
    verbs = [v for v in VERBS.all() if v.name not in without]
    allowed = [v for v in verbs if v.open_to(view.seat)]
    favourites = [v for v in allowed if v.name in ("roll", "choose", "harm", "tag", "spend")]
    verb = chance.choice(chance.choice([verbs, allowed, allowed, allowed, favourites or allowed]))
    arguments, words = {}, [verb.name]
    for parameter in verb.parameters:
        if not parameter.required and chance.random() < 0.75:
            continue
        given = given_so_far(verb, Command(verb.name, arguments), view)
        value = _value(chance, parameter, view, given)
        if parameter.name == "who" and view.seat in view.game.characters and chance.random() < 0.8:
            value = view.seat
        arguments[parameter.name] = value
        words.append(value if parameter.positional else f"{parameter.word}={value}")
    return " ".join(words)

"""What an answer meant when it was given, short enough to travel in an address.

A stamped answer is `STAMP.key`. The key is only a position, which another option may have by now.
"""

import hashlib

from fallen_tui.engine.steps import BACK, OWN_WORDS, Ask, AskKind, Option
from fallen_tui.text.spans import RichText, plain

_KIND = 4  # A stamp's first characters tell which question it is for.


def stamp_of(*meaning: RichText) -> str:
    text = "\0".join(map(plain, meaning))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]


def kind_of(ask: Ask) -> str:
    """Return the part of a stamp that stays the same while a question is being adjusted."""
    return stamp_of(ask.manner.name, ask.title if ask.manner is AskKind.ADJUST else "")[:_KIND]


def _offer(option: Option, key: str) -> list[RichText]:
    numbered = key == option.key and plain(option.label)
    return ["" if numbered else key, option.label, option.preview, option.means]


def _stamp(ask: Ask, key: str, option: Option | None) -> str:
    """Options that were not picked may come and go, unless the answer is to all of them."""
    seen: list[RichText] = [ask.title, "" if ask.describes else ask.text, ask.subject, ask.preview]
    seen += [[one.key, one.value, one.shown, one.note] for one in ask.settings if not one.free]
    seen += [[one.key, one.label, one.note] for one in ask.switches if one.on]
    if ask.manner is AskKind.QUICK and (option is None or key == "enter"):
        seen += [_offer(one, one.key) for one in ask.options]
        seen += [repr((ask.overlay.lit, ask.overlay.planned))] if ask.overlay else []
    elif option and ask.manner is not AskKind.ADJUST:
        seen += _offer(option, key)
    return kind_of(ask) + stamp_of(*seen)


def _option(ask: Ask, key: str) -> Option | None:
    return next((one for one in ask.options if key in (one.key, *one.key.split())), None)


def stamp(ask: Ask, key: str = OWN_WORDS) -> str:
    return _stamp(ask, key, _option(ask, key))


def stamped(ask: Ask, key: str) -> str:
    return f"{stamp(ask, key)}.{key}"


def key_of(given: str) -> str:
    return given.partition(".")[2]


def is_for(ask: Ask, given: str) -> bool:
    return given[:_KIND] == kind_of(ask)


def key_now(ask: Ask, given: str) -> str | None:
    seen, _, key = given.partition(".")
    if seen == stamp(ask, key) or (key == BACK and is_for(ask, given)):
        return key
    return next((one.key for one in ask.options if seen == _stamp(ask, one.key, one)), None)

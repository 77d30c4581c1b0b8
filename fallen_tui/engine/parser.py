"""A typed line to a Command: which of its words go to which argument."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fallen_tui.engine.arguments import BY_ID, Candidate, Kind, matches, word_for
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import YES, Command
from fallen_tui.engine.lexer import Word, as_typed, is_wrapped, split, value_of
from fallen_tui.engine.verb import Parameter, Verb, Vocabulary
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import misspells, opening, slug

_LONGEST_NAME = 8  # in words
_LONGEST_OPTION = 400  # in characters, of one that is not free text
_SIGNED = re.compile(r"[-+−–][0-9]{1,3}")


class SortedWords(NamedTuple):
    loose: list[Word]  # those that go by their position
    options: dict[str, str]  # by parameter name
    followers: dict[int, Word]  # each option or switch, by how many loose words come after it


def _closed_up(words: list[Word], named: dict[str, Parameter]) -> list[Word]:
    """Remove the spaces that people leave in `dice = 3, 4` and `+ 1`."""
    options = {key for key, p in named.items() if not (p.positional or p.kind.flag)}
    if _takes_any_word(named.values()):
        return words  # in free text they may be meant as they stand
    signs = ("+", "-", "−", "–") if any(p.kind.signed for p in named.values()) else ()
    found: list[Word] = []
    for word in words:
        last = found[-1] if found and not found[-1].quoted else Word("")
        kind = named[last.key].kind if last.key in options else None
        if last.text.lower() in options and word.text.startswith("=") and not word.quoted:
            found[-1] = Word(last.text + word.text, last.text.lower())
        elif last.text in signs and word.text.isdecimal():
            found[-1] = Word(last.text + word.text)
        elif kind and not (kind.wide or word.key) and _continues(kind, last.text, word.text):
            found[-1] = last._replace(text=f"{last.text} {word.text}")
        else:
            found.append(word)
    return found


def _takes_any_word(parameters: Iterable[Parameter]) -> bool:
    return any(p.positional and p.kind.free and not p.kind.name for p in parameters)


def _continues(kind: Kind, option: str, word: str) -> bool:
    if option.endswith("="):
        return bool(re.match(r"[-+−–]?[0-9]", word)) and kind.parse is not None
    return bool(kind.goes_on and len(option) < _LONGEST_OPTION and re.fullmatch(kind.goes_on, word))


def sort_words(verb: Verb, words: list[Word]) -> SortedWords:
    named = {parameter.word: parameter for parameter in verb.parameters}
    positional = [parameter for parameter in verb.parameters if parameter.positional]
    needed = sum(parameter.required for parameter in positional)
    signed = next((parameter for parameter in verb.parameters if parameter.kind.signed), None)
    words = _closed_up(words, named)
    switches = _Switches(words, named)
    loose, followers, added = list[Word](), dict[int, Word](), list[str]()
    values: dict[str, list[Word]] = {}
    growing: Parameter | None = None
    for index, word in enumerate(words):
        count = len(loose)
        if signed and not word.quoted and _SIGNED.fullmatch(word.text):
            added.append(word.text)
            growing = None
        elif word.key in named:
            if word.key in values:
                raise Refusal(f"{word.key}= is given twice.")
            values[word.key] = [word.after_key()] if word.quoted or word.after_key().text else []
            # Words after a quoted value belong to it only if nothing else could want them.
            open_ended = not word.quoted or count >= len(positional)
            growing = named[word.key] if named[word.key].kind.wide and open_ended else None
        elif switches.at(index, [growing] if growing else positional, count < len(positional)):
            values[word.text.lower()], growing = [Word(YES)], None
        elif word.key and not _takes_any_word(positional):
            raise Refusal(f"`{verb.name}` has no option {word.key}=. Usage: {verb.usage}")
        elif growing and count >= needed - 1:
            values[growing.word].append(word)
        else:
            loose.append(word)
            growing = None
        if len(loose) == count:
            followers.setdefault(count, word)
    options = {named[k].name: value_of(v, lines=named[k].kind.long) for k, v in values.items()}
    for value in values.values():
        _check_spelling(verb, value)
    if signed and added:
        options[signed.name] = _summed(signed.kind, [*added, options.get(signed.name) or "0"])
    return SortedWords(loose, options, {len(loose) - n: word for n, word in followers.items()})


def _check_spelling(verb: Verb, words: list[Word]) -> None:
    """A slip in this one switch would show the players what was meant to be secret."""
    last = words[-1].text if len(words) > 1 and not words[-1].quoted else ""
    if any(one.word == "hidden" for one in verb.parameters) and misspells(last, "hidden"):
        raise Refusal(f'Did you mean hidden? If "{last}" is right, put its text in quotes.')


def _summed(kind: Kind, numbers: list[str]) -> str:
    assert kind.parse
    return str(sum(kind.parse(number.strip()) for number in numbers))


class _Switches:
    """In the middle of free text, a switch's name is just a word."""

    def __init__(self, words: list[Word], named: dict[str, Parameter]) -> None:
        names = {key for key, parameter in named.items() if parameter.kind.flag}
        self._named = [word.text.lower() in names and not word.quoted for word in words]
        self._quoted = [word.quoted for word in words]
        # This counts the words that are no switch between each word and the next option.
        self._ahead = [0] * (len(words) + 1)
        for index, word in reversed(list(enumerate(words))):
            if word.key not in named:
                self._ahead[index] = self._ahead[index + 1] + (not self._named[index])

    def at(self, index: int, open_: list[Parameter], text_to_come: bool) -> bool:
        if not self._named[index]:
            return False
        if not self._ahead[index] or not any(parameter.kind.free for parameter in open_):
            return True
        return text_to_come and self._ahead[index] == 1 and self._quoted[index + 1]


def parse(verbs: Vocabulary, line: str, scene: Scene) -> Command:
    words = split(line)
    if not words:
        raise Refusal("The command is empty. Try `harm ash 2`.")
    verb = verbs.find(words[0].text)
    if verb.redirect and (other := verb.redirect(words[1:], scene)):
        verb, words = verbs.find(other[0].text), other
    loose, options, followers = sort_words(verb, _names_whole(verb, words[1:], scene))
    _detach_number(verb, loose, options, scene)
    waiting = [p for p in verb.parameters if p.positional and p.name not in options]
    if means_self(waiting, loose, scene):
        loose.insert(0, Word(own_word(waiting[0].kind, scene)))
    arguments, left = {}, len(loose)
    for parameter, share in share_out(verb, waiting, loose, scene):
        left -= len(share)
        arguments[parameter.name] = value_of(share, lines=parameter.kind.long)
        if parameter.kind.free and not is_wrapped(share):
            _check_text(verb, parameter, share, followers, left)
    if left:
        extra = loose[-left].text[:60]
        raise Refusal(f'`{verb.name}` has no use for "{extra}". Usage: {verb.usage}')
    return Command(verb.name, arguments | options)


def _check_text(
    verb: Verb, parameter: Parameter, words: list[Word], followers: dict[int, Word], left: int
) -> None:
    """Unquoted text is refused where it could be meant in two ways."""
    _check_spelling(verb, words)
    for place, follower in followers.items():
        if left < place < left + len(words):
            raise Refusal(
                f'"{opening(as_typed([follower]), 40)}" stands in the middle of the '
                f"{'text' if parameter.kind.prose else 'name'}. "
                "Move it to the end, or put the whole of that in quotes."
            )
    if parameter.kind.prose and left in followers and not followers[left].key:
        text, switch = opening(as_typed(words), 60), followers[left].text
        raise Refusal(
            f"The last word, {switch}, is also a switch of `{verb.name}`. For the switch, write "
            f'"{text}" {switch}. For the word, write "{text} {switch}".'
        )


def _names_whole(verb: Verb, words: list[Word], scene: Scene) -> list[Word]:
    """A signed number that ends a name, as in a Move called Plan -1, is no modifier."""
    numbers = [n for n, word in enumerate(words) if n and _SIGNED.fullmatch(word.text)][:4]
    if not (numbers and any(parameter.kind.signed for parameter in verb.parameters)):
        return words
    names = [p.name.lower() for one in verb.parameters for p in one.kind.picks(scene, {})]
    kept = list(words)
    for n in numbers:
        ending = f"{words[n - 1].text} {words[n].text}".lower()
        kept[n] = words[n]._replace(quoted=any(name.endswith(ending) for name in names))
    return kept


def _detach_number(verb: Verb, loose: list[Word], options: dict[str, str], scene: Scene) -> None:
    """`body+1` is `body +1`, unless something is called just that."""
    signed = next((parameter for parameter in verb.parameters if parameter.kind.signed), None)
    typed = loose[-1].text if loose else ""
    ending = re.fullmatch(rf"(.*[^\W\d])({_SIGNED.pattern})", typed[:200])
    if signed is None or ending is None:
        return
    last = [parameter for parameter in verb.parameters if parameter.positional][-1]
    if not matches(typed, last.kind.picks(scene, {})):
        loose[-1] = Word(ending[1])
        options[signed.name] = _summed(signed.kind, [ending[2], options.get(signed.name) or "0"])


def share_out(
    verb: Verb, waiting: list[Parameter], loose: list[Word], scene: Scene
) -> Iterator[tuple[Parameter, list[Word]]]:
    arguments: dict[str, str] = {}
    for index, parameter in enumerate(waiting):
        if not loose:
            break
        later = waiting[index + 1 :]
        spare = len(loose) - sum(other.required for other in later)
        if not parameter.kind.wide or spare <= 1:
            size = 1
        elif not later:
            size = spare
        elif parameter.kind.parse:
            size = 1 if any(other.kind.wide for other in later) else spare
        else:
            given = given_so_far(verb, Command(verb.name, arguments), scene)
            size = _name_length(loose[:spare], parameter.kind.picks(scene, given))
        yield parameter, loose[:size]
        arguments[parameter.name], loose = value_of(loose[:size]), loose[size:]


def _name_length(words: list[Word], picks: list[Candidate]) -> int:
    """Count the words that make up the name, so that `harm Cultist 1 2` needs no quotes."""
    if words[0].quoted and matches(words[0].text, picks):
        return 1
    for size in range(min(len(words), _LONGEST_NAME), 1, -1):
        last = words[size - 1].text
        # Names are compared without their signs, but `-1` is an amount and `-` is text.
        if slug(last) and last[0] not in "+-−–" and matches(value_of(words[:size]), picks):
            return size
    return 1


def means_self(waiting: list[Parameter], loose: list[Word], scene: Scene) -> bool:
    """A player may leave out their own name: `harm 2`."""
    own = scene.game.characters.get(scene.seat)
    if own is None or not waiting or waiting[0].name != "who" or not waiting[0].required:
        return False
    if not loose:
        return True
    first = loose[0].text
    if first.lower() in (own.id, own.name.lower(), BY_ID + own.id) or len(waiting) == 1:
        return False
    picks, kind = waiting[0].kind.picks(scene, {}), waiting[1].kind
    after_name = len(loose) - (_name_length(loose, picks) if kind.character else 1)
    if after_name < sum(parameter.required for parameter in waiting[1:]):
        return True
    if kind.wide:
        return not names_someone(first, picks)
    # A misspelt name before a number must stay an error.
    fits = len(loose) < len(waiting) or waiting[-1].kind.wide
    return fits and not names_someone(first, picks) and _accepts(kind, first, scene, own)


def own_word(who: Kind, scene: Scene) -> str:
    picks = who.picks(scene, {})
    return word_for(next(pick for pick in picks if pick.id == scene.seat), picks)


def names_someone(word: str, picks: list[Candidate]) -> bool:
    """`a` and `I` start too many names to be taken for one."""
    found = matches(word, picks)
    if len(word) > 2:
        return bool(found)
    starts = (slug(name).split("-")[0] for p in found for name in (p.id, p.name, *p.aliases))
    return slug(word) in starts


def _accepts(kind: Kind, word: str, scene: Scene, own: object) -> bool:
    if kind.parse is None:
        return bool(matches(word, kind.picks(scene, {"who": own})))
    try:
        kind.parse(word)
    except Refusal:
        return False
    return True

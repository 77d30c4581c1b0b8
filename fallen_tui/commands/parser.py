"""A typed line to a Command. Only double quotes group words, so that Ka'el needs none."""

import re

from fallen_tui.commands.arguments import Kind, Pick, matches, word_for
from fallen_tui.commands.binding import given_so_far
from fallen_tui.commands.command import YES, Command
from fallen_tui.commands.subjects import characters
from fallen_tui.commands.verb import Parameter, Verb, Word
from fallen_tui.commands.vocabulary import Vocabulary
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import slug

_LONGEST_NAME = 8  # in words
_LONGEST_OPTION = 400  # in characters, of one that is not free text
LONGEST_LINE = 1_100_000  # in characters: room for the largest sheet to be imported
MOST_WORDS = 60_000
# A quote that is never closed takes the rest of the line, so that no text takes quadratic time.
_WORD = re.compile(r'(?:["“][^"”]*+["”]|[^\s"“])++|(?P<open>["“][^"”]*+)')
_SIGNED = re.compile(r"[-+−–][0-9]{1,3}")


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That command is over the limit of {LONGEST_LINE:,} characters.")


def split(line: str) -> list[Word]:
    check_length(line)
    found: list[Word] = []
    for word in _WORD.finditer(line):
        if word["open"]:
            raise Refusal("A double quote is left open.")
        if len(found) == MOST_WORDS:
            raise Refusal(f"That command is over the limit of {MOST_WORDS:,} words.")
        raw = word[0]
        key = re.match(r"([\w-]+)=", raw)
        text = re.sub('["“”]', "", raw)
        found.append(Word(text, key[1].lower() if key else "", text != raw))
    return found


def _closed_up(words: list[Word], named: dict[str, Parameter]) -> list[Word]:
    """Without the spaces that people leave in `dice = 3, 4` and `+ 1`."""
    options = {key for key, p in named.items() if not (p.positional or p.kind.flag)}
    if any(p.positional and p.kind.free and p.kind.label != "NAME" for p in named.values()):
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


def _continues(kind: Kind, option: str, word: str) -> bool:
    if option.endswith("="):
        return bool(re.match(r"[-+−–]?[0-9]", word)) and kind.parse is not None
    return bool(kind.goes_on and len(option) < _LONGEST_OPTION and re.fullmatch(kind.goes_on, word))


def sort_words(verb: Verb, words: list[Word]) -> tuple[list[str], dict[str, str]]:
    """The positional words, and the options by parameter name."""
    named = {parameter.word: parameter for parameter in verb.parameters}
    positional = [parameter for parameter in verb.parameters if parameter.positional]
    needed = sum(parameter.required for parameter in positional)
    loose: list[str] = []
    options: dict[str, str] = {}
    growing: Parameter | None = None
    signed = next((parameter for parameter in verb.parameters if parameter.kind.signed), None)
    words = _closed_up(words, named)
    flags = _Flags(words, named)
    added: list[str] = []
    for index, word in enumerate(words):
        if signed and not word.quoted and _SIGNED.fullmatch(word.text):
            added.append(word.text)
            growing = None
        elif word.key in named:
            parameter = named[word.key]
            if parameter.name in options:
                raise Refusal(f"{word.key}= is given twice.")
            options[parameter.name] = word.text.partition("=")[2]
            growing = parameter if parameter.kind.wide and not word.quoted else None
        elif flags.at(index, [growing] if growing else positional):
            options[named[word.text.lower()].name], growing = YES, None
        elif word.key and not any(p.kind.free and p.kind.label != "NAME" for p in positional):
            raise Refusal(f"`{verb.name}` has no option {word.key}=. Usage: {verb.usage}")
        elif growing and len(loose) >= needed - 1:
            options[growing.name] += f" {word.text}"
        else:
            loose.append(word.text)
            growing = None
    if signed and added:
        options[signed.name] = _summed(signed.kind, [*added, options.get(signed.name) or "0"])
    return loose, options


def _summed(kind: Kind, numbers: list[str]) -> str:
    assert kind.parse
    return str(sum(kind.parse(number.strip()) for number in numbers))


class _Flags:
    """In the middle of free text, or anywhere in unquoted prose, a flag's name is just a word."""

    def __init__(self, words: list[Word], named: dict[str, Parameter]) -> None:
        names = {key for key, parameter in named.items() if parameter.kind.flag}
        self._named = [word.text.lower() in names and not word.quoted for word in words]
        others = (word for word, flag in zip(words, self._named, strict=True) if not flag)
        self._prose = not all(word.quoted or word.key in named for word in others)
        # For each word, whether only flags stand between it and the next option or the end.
        self._last = [True] * (len(words) + 1)
        for index, word in reversed(list(enumerate(words))):
            self._last[index] = self._last[index + 1] if self._named[index] else word.key in named

    def at(self, index: int, open_: list[Parameter]) -> bool:
        if not self._named[index]:
            return False
        if any(parameter.kind.long for parameter in open_):
            return not self._prose
        return self._last[index] or not any(parameter.kind.free for parameter in open_)


def parse(verbs: Vocabulary, line: str, scene: Scene) -> Command:
    words = split(line)
    if not words:
        raise Refusal("The command is empty. Try `harm ash 2`.")
    verb = verbs.find(words[0].text)
    if verb.redirect and (other := verb.redirect(words[1:], scene)):
        verb, words = verbs.find(other[0].text), other
    loose, options = sort_words(verb, _names_whole(verb, words[1:], scene))
    _detach_number(verb, loose, options, scene)
    waiting = [p for p in verb.parameters if p.positional and p.name not in options]
    if means_self(waiting, loose, scene):
        loose.insert(0, own_word(scene))
    arguments, extra = share_out(verb, waiting, loose, scene)
    if extra:
        raise Refusal(f'`{verb.name}` has no use for "{extra[0][:60]}". Usage: {verb.usage}')
    return Command(verb.name, arguments | options)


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


def _detach_number(verb: Verb, loose: list[str], options: dict[str, str], scene: Scene) -> None:
    """`body+1` is `body +1`, unless something is called just that."""
    signed = next((parameter for parameter in verb.parameters if parameter.kind.signed), None)
    ending = re.fullmatch(rf"(.*[^\W\d])({_SIGNED.pattern})", loose[-1][:200]) if loose else None
    if signed is None or ending is None:
        return
    last = [parameter for parameter in verb.parameters if parameter.positional][-1]
    if not matches(loose[-1], last.kind.picks(scene, {})):
        loose[-1] = ending[1]
        options[signed.name] = _summed(signed.kind, [ending[2], options.get(signed.name) or "0"])


def share_out(
    verb: Verb, waiting: list[Parameter], loose: list[str], scene: Scene
) -> tuple[dict[str, str], list[str]]:
    """The words of each positional argument, and any that are left over."""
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
        arguments[parameter.name], loose = " ".join(loose[:size]), loose[size:]
    return arguments, loose


def _name_length(words: list[str], picks: list[Pick]) -> int:
    """How many words make up the name: `harm Cultist 1 2` needs no quotes."""
    for size in range(min(len(words), _LONGEST_NAME), 1, -1):
        last = words[size - 1]
        # Names are compared without their signs, but `-1` is an amount and `-` is text.
        if slug(last) and last[0] not in "+-−–" and matches(" ".join(words[:size]), picks):
            return size
    return 1


def means_self(waiting: list[Parameter], loose: list[str], scene: Scene) -> bool:
    """A player may leave out their own name: `harm 2`."""
    own = scene.game.characters.get(scene.seat)
    if own is None or not waiting or waiting[0].name != "who" or not waiting[0].required:
        return False
    if not loose:
        return True
    first = loose[0]
    if first.lower() in (own.id, own.name.lower()) or len(waiting) == 1:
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


def own_word(scene: Scene) -> str:
    """What stands for the seat's own character."""
    team = list(characters(scene, {}))
    return word_for(next(pick for pick in team if pick.id == scene.seat), team)


def names_someone(word: str, picks: list[Pick]) -> bool:
    """`a` and `I` start too many names to be taken for one."""
    found = matches(word, picks)
    if len(word) > 2:
        return bool(found)
    starts = (slug(name).split("-")[0] for p in found for name in (p.id, p.name, *p.aliases))
    return slug(word) in starts


def _accepts(kind: Kind, word: str, scene: Scene, own: Character) -> bool:
    if kind.parse is None:
        return bool(matches(word, kind.picks(scene, {"who": own})))
    try:
        kind.parse(word)
    except Refusal:
        return False
    return True

"""A typed line to a Command. Only double quotes group words, so that Ka'el needs none."""

import re

from attrs import frozen

from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.verbs import find_verb
from fallen_tui.verbs.command import YES, Command
from fallen_tui.verbs.kinds import matches
from fallen_tui.verbs.registry import Parameter, Verb

_WORD = re.compile(r'(?:["“][^"”]*["”]|[^\s"“])+|["“]')


@frozen
class Word:
    text: str
    key: str = ""  # what stood before an unquoted `=`
    quoted: bool = False


def split(line: str) -> list[Word]:
    found = []
    for raw in _WORD.findall(line):
        if raw in ('"', "“"):
            raise Refusal("A double quote is left open.")
        key = re.match(r"([\w-]+)=", raw)
        text = re.sub('["“”]', "", raw)
        found.append(Word(text, key[1].lower() if key else "", text != raw))
    return found


def sort_words(verb: Verb, words: list[Word]) -> tuple[list[str], dict[str, str]]:
    """The positional words, and the options by parameter name."""
    named = {parameter.word: parameter for parameter in verb.parameters}
    positional = [parameter for parameter in verb.parameters if parameter.positional]
    needed = sum(parameter.required for parameter in positional)
    loose: list[str] = []
    options: dict[str, str] = {}
    growing: Parameter | None = None
    for index, word in enumerate(words):
        flag = None if word.quoted else named.get(word.text.lower())
        if word.key in named:
            parameter = named[word.key]
            if parameter.name in options:
                raise Refusal(f"{word.key}= is given twice.")
            options[parameter.name] = word.text.partition("=")[2]
            growing = parameter if parameter.kind.wide and not word.quoted else None
        elif flag and flag.kind.flag and _only_options(words[index:], named, positional):
            options[flag.name], growing = YES, None
        elif word.key and not any(p.kind.free and p.kind.label != "NAME" for p in positional):
            raise Refusal(f"`{verb.name}` has no option {word.key}=. Usage: {verb.usage}")
        elif growing and len(loose) >= needed - 1:
            options[growing.name] += f" {word.text}"
        else:
            loose.append(word.text)
    return loose, options


def _only_options(
    rest: list[Word], named: dict[str, Parameter], positional: list[Parameter]
) -> bool:
    """In the middle of free text, a flag's name is just a word."""
    following = rest[1] if len(rest) > 1 else None
    if following is None or not any(parameter.kind.free for parameter in positional):
        return True
    return following.key in named or following.text.lower() in named


def parse(line: str, scene: Scene) -> Command:
    words = split(line)
    if not words:
        raise Refusal("The command is empty. Try `harm ash 2`.")
    verb = find_verb(words[0].text)
    loose, options = sort_words(verb, words[1:])
    waiting = [p for p in verb.parameters if p.positional and p.name not in options]
    if means_self(waiting, loose, scene):
        loose.insert(0, scene.seat)
    arguments = {}
    for index, parameter in enumerate(waiting):
        if loose:
            size = _span(parameter, loose, waiting[index + 1 :], scene)
            arguments[parameter.name], loose = " ".join(loose[:size]), loose[size:]
    if loose:
        raise Refusal(f'`{verb.name}` has no use for "{loose[0][:60]}". Usage: {verb.usage}')
    return Command(verb.name, arguments | options)


def means_self(waiting: list[Parameter], loose: list[str], scene: Scene) -> bool:
    """A player may leave out their own name: `harm 2`."""
    if scene.seat not in scene.game.characters or not waiting or waiting[0].name != "who":
        return False
    if not waiting[0].required:
        return False
    if not loose:
        return True
    picks = waiting[0].kind.picks(scene, {})
    if len(loose) < sum(parameter.required for parameter in waiting):
        return loose[0].lower() not in (scene.seat, scene.name_of(scene.seat).lower())
    # A misspelt name before a number must stay an error.
    return len(waiting) > 1 and waiting[1].kind.wide and not matches(loose[0], picks)


def _span(parameter: Parameter, loose: list[str], later: list[Parameter], scene: Scene) -> int:
    """How many words make up this argument: `harm Cultist 1 2` needs no quotes."""
    spare = len(loose) - sum(other.required for other in later)
    if not parameter.kind.wide or spare <= 1:
        return 1
    if not later:
        return spare
    if parameter.kind.parse is None:
        picks = parameter.kind.picks(scene, {})
        fitting = (n for n in range(min(spare, 8), 0, -1) if matches(" ".join(loose[:n]), picks))
        return next(fitting, 1)
    return 1 if any(other.kind.wide for other in later) else spare

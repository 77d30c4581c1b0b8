"""What could come next on a half-typed line."""

import re

from attrs import frozen

from fallen_tui.engine.arguments import BY_ID, word_for
from fallen_tui.engine.binding import given_so_far
from fallen_tui.engine.command import Command
from fallen_tui.engine.lexer import Word, split, value_of
from fallen_tui.engine.parser import means_self, names_someone, share_out, sort_words
from fallen_tui.engine.verb import Parameter, Vocabulary
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene


@frozen
class Completion:
    stem: str  # This is the line up to the word being typed.
    words: tuple[str, ...] = ()
    usage: str = ""


def complete(verbs: Vocabulary, line: str, scene: Scene) -> Completion:
    last = re.split(r"\s", line)[-1]
    stem = line[: len(line) - len(last)]
    try:
        earlier = split(stem)
        if not earlier:
            return Completion(stem, _starting(last, [verb.name for verb in verbs.offered(scene)]))
        verb = verbs.find(earlier[0].text)
        loose, options, _ = sort_words(verb, earlier[1:])
    except Refusal:
        return Completion(stem)
    if not verb.open_to(scene.seat):
        return Completion(stem)
    waiting = [p for p in verb.parameters if p.positional and p.name not in options]
    own = bool(waiting) and means_self(waiting, [], scene)
    if own and loose and not names_someone(loose[0].text, waiting[0].kind.picks(scene, {})):
        loose.insert(0, Word(BY_ID + scene.seat))
    # The line is unfinished, so a name may take words that a later argument would need.
    shares = share_out(verb, [p._replace(required=False) for p in waiting], loose, scene)
    typed = {parameter.name: value_of(words) for parameter, words in shares}
    defaults = {"who": BY_ID + scene.seat} if own else {}
    given = given_so_far(verb, Command(verb.name, defaults | typed | options), scene)

    start = last.rpartition("=")[2].lstrip(f'"{BY_ID}').lower()

    def values(parameter: Parameter) -> list[str]:
        picks = parameter.kind.picks(scene, given)
        begun = (pick for pick in picks if pick.id.lower().startswith(start))
        ids = (word_for(pick, picks) for pick in begun)
        return [f'"{word}"' if " " in word else word for word in ids]

    key, equals, _ = last.partition("=")
    if equals:
        offered = [f"{key}={v}" for p in verb.parameters if p.word == key for v in values(p)]
    else:
        upcoming = waiting[len(typed) :][: 2 if own and not loose else 1]
        offered = [value for parameter in upcoming for value in values(parameter)]
        if not any(parameter.required for parameter in upcoming):
            unused = [p for p in verb.parameters if not p.positional and p.name not in options]
            offered += [p.word if p.kind.flag else f"{p.word}=" for p in unused]
    return Completion(stem, _starting(last, offered), verb.usage)


def _starting(typed: str, offered: list[str]) -> tuple[str, ...]:
    def bare(word: str) -> str:
        return word.lstrip('"').replace(BY_ID, "").lower()

    return tuple(word for word in offered if bare(word).startswith(bare(typed)))

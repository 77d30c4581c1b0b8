"""Mending a line of the log: taking it back or doing it differently, after seeing what follows."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any
from urllib.parse import urlencode

from attrs import evolve

from fallen_tui.engine.arguments import BY_ID
from fallen_tui.engine.asking import Branch, Then, branch, ending, form, menu, send
from fallen_tui.engine.command import Command, Result, command
from fallen_tui.engine.steps import Flow, Send
from fallen_tui.model.game import View
from fallen_tui.model.text import opening
from fallen_tui.text.spans import BAD, BOLD, MUTED, WARY, RichText, spaced

_MOST_LEANING = 4
_MEANWHILE = "The table changed meanwhile, so nothing was done. This is what would happen now."


def mend(_: View, line: str) -> Flow:
    return ending(send("what-if", _ways, line=line))


def _ways(_: View, result: Result | None) -> Flow:
    if result is None:
        return ending(None)
    facts = result.facts
    text = [opening(facts["line"], 300), (facts.get("obstacle", ""), BAD)]
    return branch("Mend this line", _branches(result), spaced(text, "\n"))


def _branches(result: Result) -> Iterator[Branch]:
    facts, line = result.facts, result.facts["id"]
    if facts["targets"]:
        yield f"It was someone else, not {facts['target']}…", _retarget(line, facts["targets"])
    if facts["verb"]:
        filled = {name: word.removeprefix(BY_ID) for name, word in facts["arguments"].items()}
        again = form(facts["verb"], filled, _confirm(line))
        assert again.form
        trial = partial(_trial_of, line, facts["arguments"])
        yield "Do it differently…", evolve(again, form=evolve(again.form, wrap=trial))
    if "obstacle" not in facts:
        yield "Take it back…", _asked(line, result)
    else:
        yield "Leave it as it is", Send(None)


def _trial_of(line: str, was: Mapping[str, str], order: Command) -> Command:
    answers = dict.fromkeys(was, "") | order.arguments
    answers.pop("was", None)  # It is the text as it is now, and not as that action found it.
    return command("what-if", line=line, instead=urlencode(answers))


def _retarget(line: str, targets: list[list[str]]) -> Flow:
    options = [(name, urlencode({argument: word})) for argument, word, name in targets]
    instead = yield from menu("Who was it?", options)
    return send("what-if", _confirm(line), line=line, instead=instead) if instead else None


def _confirm(line: str) -> Then:
    return lambda _, result: _asked(line, result) if result else ending(None)


def _preview(facts: Mapping[str, Any], warnings: tuple[str, ...]) -> RichText:
    leaning, rest = facts["leaning"][:_MOST_LEANING], facts["leaning"][_MOST_LEANING:]
    parts: list[list[RichText]] = [
        [
            [("Take back: ", MUTED), opening(facts["line"], 140)],
            facts["instead"] and [("Instead: ", MUTED), opening(facts["instead"], 210)],
            *((text, WARY) for text in warnings),
        ],
        [("What will change", BOLD), *(facts["changes"] or ["Only the log."])],
        [
            ("These came later and leaned on it. They will stand." if leaning else "", BOLD),
            *(opening(text, 70) for text in leaning),
            (f"There are {len(rest)} more." if rest else "", MUTED),
        ],
    ]
    return spaced((spaced(lines, "\n") for lines in parts), "\n\n")


def _asked(line: str, seen: Result, notice: str = "") -> Flow:
    """The trial is made again before anything is done, since someone may have acted meanwhile."""
    instead = seen.facts.get("answers")

    def checked(_: View, fresh: Result | None) -> Flow:
        if fresh is None or "obstacle" in fresh.facts:
            return ending(Send(None, warning=fresh.message if fresh else ""))
        if any(fresh.facts[part] != seen.facts[part] for part in ("changes", "leaning")):
            return _asked(line, fresh, _MEANWHILE)
        return ending(send("take-back", line=line, instead=instead))

    doing = "Correct it" if instead else "Take it back"
    text = spaced([(notice, WARY), _preview(seen.facts, seen.warnings)], "\n")
    if (yield from menu(f"{doing}?", [(doing, True), ("Leave it as it is", False)], text)):
        return send("what-if", checked, line=line, instead=instead)
    return None

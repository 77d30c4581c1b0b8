"""What the Endgame asks about this campaign. Even the GM is asked only of what players know."""

from collections.abc import Iterator

from attrs import evolve

from fallen_tui.model.campaign import Clock, Matter
from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.front import is_known
from fallen_tui.model.game import Game
from fallen_tui.model.session import Question
from fallen_tui.model.text import fresh_id, sentence
from fallen_tui.rules.memories import Mentions, Part, Thing
from fallen_tui.rules.prompts import questions
from fallen_tui.rules.roster import is_dead


def epilogue_questions(content: Content, who: Character) -> list[Question]:
    return questions(content, "memorial" if is_dead(who) else "epilogue")


def _how_far(clock: Clock, *, named: bool) -> list[Part]:
    step = next(filter(None, reversed(clock.steps[: clock.filled])), "")
    reach = f"stopped at {clock.filled} of {clock.segments}" if clock.filled else "never began"
    ran = "ran its course" if clock.full else reach
    subject: list[Part] = [' "', clock, '" '] if named else [" It "]
    return [*subject, sentence(f"{ran}: {step}" if step else ran)]


def _asked(game: Game, content: Content) -> Iterator[tuple[Thing, list[Part]]]:
    def ask(when: str, thing: Thing, clocks: list[Clock]) -> Iterator[tuple[Thing, list[Part]]]:
        for question in questions(content, when)[-1:]:
            first, *rest = question.text.split("{name}")
            ran = [part for clock in clocks for part in _how_far(clock, named=clock is not thing)]
            yield thing, [first, *(part for words in rest for part in (thing, words)), *ran]

    # A clock in plain sight must not be told from the table's own by what is behind it.
    loose: list[Clock] = list(game.campaign.clocks.values())
    for front in game.fronts.values():
        if front.hidden:
            loose += front.clocks.values()
            continue
        clocks: list[Clock] = [x for x in front.clocks.values() if not (x.hidden or x.objective)]
        yield from ask("front-won" if any(x.full for x in clocks) else "front", front, clocks)
        for stake in front.stakes.values():
            if is_known(front, stake) and not stake.answer:
                yield stake, [stake]
    for clock in loose:
        if clock.filled and not (clock.hidden or clock.objective):
            yield from ask("clock", clock, [clock])
    for npc in game.npcs.values():
        yield from () if npc.hidden else ask("person", npc, [])
    for who in filter(is_dead, game.characters.values()):
        yield from ask("dead", who, [])


def matters(game: Game, content: Content) -> dict[str, Matter]:
    """Return them as they are written, under keys that give nothing away.

    An answer keeps the question that it was given to, and outlives what that was about.
    """
    endgame, mentions = game.campaign.endgame, Mentions(game)
    if endgame is None:
        return {}

    def may_be_told(matter: Matter) -> bool:
        thing = mentions[matter.about].thing
        secret = bool(matter.about) and mentions[matter.about].secret  # Its words may not name it.
        alive = isinstance(thing, Character) and not is_dead(thing)
        return not (matter.hidden or alive or secret or mentions.read(matter.question)[1])

    answered, found = list(filter(may_be_told, endgame.matters.values())), list[Matter]()
    for thing, parts in _asked(game, content):
        fresh = Matter(question=mentions.written(*parts), about=mentions.key_of(thing))
        found.append(next((one for one in answered if one.about == fresh.about), fresh))
    keyed: dict[str, Matter] = {}
    for one in found + [one for one in answered if one not in found]:
        name = mentions[one.about].words if one.about else mentions.read(one.question)[0]
        keyed[fresh_id(name, {*keyed, *content.questions}, "matter")] = one
    return keyed


def with_matters(game: Game, content: Content) -> Game:
    """Return the game with the Endgame's questions as they read now."""
    if (endgame := game.campaign.endgame) is None:
        return game
    read = Mentions(game).read
    told = {
        key: Matter(id=key, question=read(one.question)[0], answer=one.answer)
        for key, one in matters(game, content).items()
    }
    return evolve(game, campaign=evolve(game.campaign, endgame=evolve(endgame, matters=told)))

"""The Endgame: the team's deeds, the declared Loyalties, and the future that they made."""

from collections.abc import Iterator, Mapping

from fallen_tui.campaign.recap.loyalty_chart import LoyaltyCourse, course_of, leaning
from fallen_tui.campaign.recap.words import (
    Account,
    Passage,
    Point,
    death_of,
    deed_texts,
    passage,
    with_last_words,
)
from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import Game, Scene
from fallen_tui.model.text import listed
from fallen_tui.rules.roster import is_dead, serving, the_fallen


def courses(game: Game) -> list[LoyaltyCourse]:
    team = game.characters.values() if game.campaign.endgame else ()
    return [course_of(who.name, who.declared) for who in team if who.declared]


def balance(game: Game) -> str:
    hope, despair = (game.campaign.total(tally) for tally in (Tally.HOPE, Tally.DESPAIR))
    if hope == despair:
        return f"Hope and Despair are level, at {hope} each."
    more, less = ("Hope", "Despair") if hope > despair else ("Despair", "Hope")
    return f"{more} outweighs {less}, {max(hope, despair)} to {min(hope, despair)}."


def reckoning(game: Game) -> Iterator[str]:
    endgame = game.campaign.endgame
    if endgame and (who := game.characters.get(endgame.announced_by)):
        yield f"{who.name} announced the Endgame."
    yield balance(game)
    if silent := [who.name for who in serving(game) if who.declared is None]:
        yield f"{listed(silent)} {'has' if len(silent) == 1 else 'have'} not declared a Loyalty."
    elif scores := [who.declared.score for who in serving(game) if who.declared]:
        mean = round(sum(scores) / len(scores), 1)
        split = min(scores) <= 4 and max(scores) >= 12
        stand = "split between the City and the Revolution" if split else leaning(mean)
        yield f"The team ends {stand}, with an average Loyalty of {mean:g}."


def vignettes(game: Game, tally: Tally) -> list[Point]:
    by_session: dict[int, list[Deed]] = {}
    for deed in game.campaign.deeds.values():
        by_session.setdefault(deed.session, []).append(deed)
    return [
        Point(text, f"Session {number}:")
        for number, deeds in sorted(by_session.items())
        for text in deed_texts(game, deeds, tally)
    ]


def answers(scene: Scene, given: Mapping[str, str]) -> list[Point]:
    """The answers follow the questions' order, and outlive one that homebrew has dropped."""
    asked = {one.id: one.text for one in scene.content.questions.values()}
    return [Point(given[key], asked.get(key, "")) for key in asked | dict(given) if given.get(key)]


def epitaph(game: Game, who: Character) -> Point:
    number, line = death_of(game, who)
    return Point(with_last_words(line, who), f"Session {number}:" if number else "")


def ending(scene: Scene) -> Account:
    game, endgame = scene.game, scene.game.campaign.endgame
    assert endgame
    charted = courses(game)
    outcomes = [Point(x.answer, x.question) for x in endgame.matters.values() if x.answer]
    passages = [
        *passage("How it stood", "Standing", reckoning(game)),
        *passage("Hope", "Hope", vignettes(game, Tally.HOPE)),
        *passage("Despair", "Despair", vignettes(game, Tally.DESPAIR)),
        *([Passage("Loyalty", "Loyalty", courses=charted)] if charted else []),
        *passage("The fallen", "Fallen", (epitaph(game, who) for who in the_fallen(game))),
        *passage("What came of it all", "Outcomes", outcomes),
        *passage("The future", "Future", answers(scene, endgame.future)),
    ]
    for who in game.characters.values():
        told = answers(scene, who.epilogue)
        heading = f"In memory of {who.name}" if is_dead(who) else f"Epilogue: {who.name}"
        passages += passage(heading, who.name, told)
    return Account("The Endgame", endgame.date, passages)

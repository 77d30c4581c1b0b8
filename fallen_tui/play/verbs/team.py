"""Hx, Trust, cards and growing as a character."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    flag,
    number,
    one_of,
    suggesting,
    text,
    words,
)
from fallen_tui.engine.verb import Access, values_of, verb
from fallen_tui.model.character import Card
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, Scene
from fallen_tui.model.terms import Option, Rank
from fallen_tui.model.text import fresh_id, sentence
from fallen_tui.play.actions.bonds import (
    change_hx,
    count_promotion,
    end_trust,
    gain_mutation,
    learn_move,
    pay_for_advance,
    set_trait,
    warn_if_self_given,
)
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import RANKS, Amount, AMove, ATrait, Teammate, Who, Why
from fallen_tui.rules import hx as rules
from fallen_tui.rules.campaign import in_downtime
from fallen_tui.rules.miasma import moves_of


def _cards(_: Scene, given: Given) -> Iterator[Candidate]:
    cards = given["who"].cards.values() if "who" in given else ()
    return (Candidate(card.id, card.id, card, card.text) for card in cards)


def _gains(_: Scene, given: Given) -> Iterator[Candidate]:
    for entries in (given["who"].advances, given["who"].mutations) if "who" in given else ():
        yield from (Candidate(entry, entry, entry) for entry in dict.fromkeys(entries))


ACard = Annotated[Card, one_of("CARD", "card", _cards)]
_CardKind = Literal["comment", "friend", "hope", "despair"]
CardKind = Annotated[_CardKind, words("kind of card", *get_args(_CardKind))]


@verb('hx ash bo 1 why="held the stairs for me"', touches_others=True)
def hx(
    play: Play,
    who: Who,
    other: Teammate,
    change: Annotated[int, number(-9, 9, "up or down")],
    *,
    why: Why = "",
    creation: Annotated[bool, flag("during creation: no rollover and no XP")] = False,
) -> None:
    """Change one character's Hx with another."""
    if creation:
        who.hx_placed[other.id] = rules.placed_on(who, other) + change
    change_hx(play, who, other, change, why=why, creation=creation)


@verb("trust ash bo")
def trust(play: Play, who: Who, other: Teammate) -> None:
    """Trust one teammate."""
    play.warn(*rules.trust_breaches(who, other))
    if who.trust not in (None, other.id):
        play.warn(f"There is one Trust at a time, so that in {play.name_of(who.trust or '')} ends.")
        end_trust(who)
    who.trust = other.id
    play.say(f"{who.name} Trusts {other.name}.")


@verb("breach ash")
def breach(
    play: Play, who: Who, *, quietly: Annotated[bool, flag("it ends with no Breach")] = False
) -> None:
    """Call a Breach, and end a Trust."""
    if who.trust is None:
        raise Refusal(f"{who.name} Trusts nobody.")
    ending = "no longer Trusts" if quietly else "calls a Breach of Trust on"
    play.say(f"{who.name} {ending} {play.name_of(who.trust)}.")
    if not quietly:
        other = play.game.characters.get(who.trust) or play.name_of(who.trust)
        remember(play, "happened", who, " called a Breach of Trust on ", other)
    end_trust(who)


@verb("card ash You never sleep by=bo", Access.ANYONE, touches_others=True)
def card(
    play: Play,
    who: Who,
    text: Annotated[str, text("what was said of them")],
    *,
    kind: CardKind = "comment",
    by: Teammate | None = None,
    hx_: Annotated[int, number(-1, 1, "the Hx that a starting question gives")] = 0,
) -> None:
    """Keep a card: a comment, a friend's good turn, a Hope or a Despair."""
    if hx_ and by is None:
        raise Refusal("The Hx needs someone to go with: say whom the card is by.")
    if hx_ and play.seat not in (GM, who.id):
        raise Refusal(f"Only {who.name}'s player or the GM can settle {who.name}'s questions.")
    others = (c for one in play.game.characters.values() for c in one.cards.values())
    if kind in ("hope", "despair") and any(c.text.lower() == text.lower() for c in others):
        play.warn("Nobody should share a Hope or a Despair.")
    # The first question moves the answerer's Hx; the second moves the asker's.
    feeler, felt = (by or who, who) if kind == "comment" else (who, by or who)
    if hx_:
        feeler.hx_placed[felt.id] = rules.placed_on(feeler, felt)
    key = fresh_id("card", who.cards, "card")
    giver = play.seat if play.seat in play.game.characters and play.seat != who.id else ""
    author = by.id if by else giver
    who.cards[key] = Card(id=key, text=text, kind=kind, author=author)
    play.say(f'{who.name} keeps a {kind} card: "{text}".')
    if hx_:
        why = "" if felt.id in feeler.hx_reasons else text
        change_hx(play, feeler, felt, hx_, why=why, creation=True)


@verb("play ash card")
def play_(
    play: Play, who: Who, card: ACard, *, away: Annotated[bool, flag("throw it away")] = False
) -> None:
    """Play a card outside a roll, which makes it true."""
    card.played = True
    if away:
        del who.cards[card.id]
    elif card.kind in ("hope", "despair"):
        remember(play, "happened", who, f"'s {card.kind.title()} came to pass: {card.text}")
    play.say(f'{who.name} {"throws away" if away else "plays"} the card "{card.text}".')


@verb("advance ash trait=calm")
def advance(
    play: Play,
    who: Who,
    *,
    trait: ATrait | None = None,
    move: AMove | None = None,
    other: Annotated[str, text("something else", suggesting("advances"))] = "",
    xp: Amount = rules.XP_PER_ADVANCE,
) -> None:
    """Spend XP on +1 to a trait, a new Move, or something else."""
    if [bool(trait), bool(move), bool(other)].count(True) != 1:
        raise Refusal("An advance is just one thing: a trait, a Move or something else.")
    gain = f"+1 {trait.label}" if trait else move.name if move else other
    pay_for_advance(play, who, gain, xp)
    if trait:
        set_trait(play, who, trait, who.traits[trait] + 1)
    if move:
        learn_move(play, who, move)


def _mutations(scene: Scene, _: Given) -> Iterator[Candidate]:
    for one in scene.content.lists.get("mutations", []):
        move = next(iter(moves_of(one, scene.content)), None)
        yield Candidate(one, move.name, one, move.in_short) if move else Candidate(one, one, one)


@verb("mutate ash Sees heat rift=5")
def mutate(
    play: Play,
    who: Who,
    mutation: Annotated[str, text("the mutation", _mutations)],
    *,
    rift: Amount = rules.RIFT_PER_MUTATION,
) -> None:
    """Spend Rift, and accept a mutation."""
    gain_mutation(play, who, mutation)
    news = f" mutated: {mutation}"
    remember(play, "happened", who, news, event="gained", about=who, detail=mutation)
    adjust(play, who, "rift", -rift)


@verb("strike ash Sees heat")
def strike(
    play: Play, who: Who, entry: Annotated[str, one_of("ENTRY", "advance or mutation", _gains)]
) -> None:
    """Strike an advance or a mutation from the sheet's list."""
    (who.advances if entry in who.advances else who.mutations).remove(entry)
    play.say(sentence(f"{who.name} strikes out: {entry}"))


@verb("promote ash")
def promote(play: Play, who: Who, rank: Annotated[Rank, RANKS] | None = None) -> None:
    """Raise a character one rank, or to the rank named."""
    higher = list(Rank)[list(Rank).index(who.rank) + 1 :]
    if rank is None and not higher:
        raise Refusal(f"There is no rank above {who.rank.label}.")
    was, who.rank = who.rank, rank or higher[0]
    warn_if_self_given(play, "Rank")
    play.say(f"{who.name} was {was.label}, and is now {who.rank.label}.")
    if play.seat == GM and who.rank in higher and in_downtime(play.game):
        count_promotion(play, who)
        remember(play, "won", who, f" is promoted to {who.rank.label}")


@verb(
    "emotion ash Anger level=1",
    edits=values_of("who", lambda who: {"emotion": who.emotion, "level": who.emotion_level}),
)
def emotion(
    play: Play,
    who: Who,
    emotion: Annotated[str, text("the emotion; empty for none", suggesting("emotions"))] = "",
    *,
    level: Annotated[int, number(0, 2, "its level")] | None = None,
) -> None:
    """Set the one emotion that a character is in."""
    if not play.uses(Option.EMOTIONS):
        play.warn("This table is not using emotions. The GM can turn that rule on.")
    before = who.emotion and f"{who.emotion} {who.emotion_level}"
    if level is None:
        level = who.emotion_level if emotion == who.emotion else 0
    who.emotion, who.emotion_level = emotion, level if emotion else 0
    now = f"{emotion} {level}" if emotion else "nothing much"
    play.say(f"{who.name} feels {now}{before and f', after {before}'}.")

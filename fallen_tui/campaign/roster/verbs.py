"""Characters joining and leaving the table."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.campaign.roster.seating import in_whose_place, take_seat
from fallen_tui.campaign.roster.words import what_would_go
from fallen_tui.engine.arguments import (
    Candidate,
    Given,
    choose,
    flag,
    number,
    one_of,
    phrases,
    suggesting,
    text,
)
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import GM, HOME, Scene
from fallen_tui.model.session import COMINGS_AND_GOINGS
from fallen_tui.model.terms import Trait
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.actions.expiry import lapse_requests
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.actions.roster import (
    bring_in,
    forget_leaving,
    mark_absent,
    mark_present,
    take_out,
)
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AnyWho, APlaybook, Name, Who, moves, tokens, whole_roster
from fallen_tui.rules import creation, roster
from fallen_tui.rules.memories import as_it_stands
from fallen_tui.rules.review import equip

Score = Annotated[int, number(-9, 9, "the trait's score")]


def _gone(scene: Scene, given: Given) -> Iterator[Candidate]:
    for pick in whole_roster(scene, given):
        gone = roster.has_left(pick.value)
        yield pick._replace(rank=gone, offered=gone)


def _check_seat_is_free(play: Play, who: Character) -> None:
    if play.seat not in (GM, HOME, who.id):
        raise Refusal(f"Only {who.name}'s player or the GM can fill that seat.")
    if not roster.has_left(who):
        raise Refusal(f"{who.name} is still on the team, so the seat is not free.")
    if heir := roster.successor(play.game, who):
        raise Refusal(f"{heir.name} has taken {who.name}'s place already.")


@verb("new Cy playbook=scout surprise", Access.ANYONE, seats=True, at_home=True)
def new(
    play: Play,
    name: Name = "",
    *,
    playbook: APlaybook | None = None,
    surprise: Annotated[bool, flag("choose at random whatever is not given")] = False,
    replaces: Annotated[Character, one_of("WHO", "fallen or retired character", _gone)]
    | None = None,
    alert: Score | None = None,
    calm: Score | None = None,
    mind: Score | None = None,
    body: Score | None = None,
    resolve: Score | None = None,
    presence: Score | None = None,
    moves_: Annotated[Sequence[str], phrases("two of the playbook's Moves")] | None = None,
    kit: Annotated[Sequence[str], phrases("a pick from each of the kit's choices")] = (),
    dress: Annotated[str, text("a look", suggesting("dress"))] = "",
    face: Annotated[str, text("a look", suggesting("face"))] = "",
    eyes: Annotated[str, text("a look", suggesting("eyes"))] = "",
    first_impression: Annotated[str, text("a look", suggesting("first-impression"))] = "",
    demeanour: Annotated[str, text("a look", suggesting("demeanour"))] = "",
) -> None:
    """Create a character. What is left out gets a legal default."""
    content, team = play.content, list(play.seen.game.characters.values())
    if replaces:
        _check_seat_is_free(play, replaces)
    if surprise:
        recruit = creation.surprise(content, team, play.dice, playbook.id if playbook else "")
    elif name and playbook:
        recruit = creation.by_default(playbook, content)
    else:
        raise Refusal("`new` needs a NAME and playbook=, or else `surprise`.")
    recruit.name = name or recruit.name
    scores = dict(zip(Trait, (alert, calm, mind, body, resolve, presence), strict=True))
    if any(score is not None for score in scores.values()):
        fixed = content.playbooks[recruit.playbook].fixed_traits
        for trait, score in scores.items():
            recruit.traits[trait] = int(trait in fixed) if score is None else score
    if moves_ is not None:
        recruit.moves = [choose(word, moves(play.seen, {}), "Move").id for word in moves_]
    if kit:
        offered = [i for c in content.playbooks[recruit.playbook].kit_choices for i in c.options]
        picks = [Candidate(key, key, key) for key in dict.fromkeys(offered)]
        recruit.kit = [choose(word, picks, "choice of kit").id for word in kit]
    looks = zip(LOOKS, (dress, face, eyes, first_impression, demeanour), strict=True)
    recruit.looks = evolve(recruit.looks, **{look: words for look, words in looks if words})
    play.warn(*creation.breaches(recruit, content, team))
    who = evolve(creation.enlist(recruit, content), replaces=replaces.id if replaces else "")
    take_seat(play, who, new=True, own_seat=True)
    warn_if_taken(play, who.name, tokens(play.seen, {}), who.id)
    place = in_whose_place(play, who)
    play.say(f"{who.name} the {content.playbook_name(who.playbook)} joins the team{place}.")


@verb("absent bo", at_home=True)
def absent(play: Play, who: AnyWho) -> None:
    """Mark a character as away, so that they are left out until they are back."""
    _need_serving(who)
    if who.absent:
        raise Refusal(f"{who.name} is away already.")
    mark_absent(play, who)
    play.say(f"{who.name} is away from the table.")
    lapse_requests(play, [who])


@verb("present bo", at_home=True)
def present(play: Play, who: AnyWho) -> None:
    """Bring back a character who was away, with the mission's loans and a place in the fight."""
    _need_serving(who)
    if not who.absent:
        raise Refusal(f"{who.name} is at the table already.")
    mark_present(play, who)
    play.say(f"{who.name} is back at the table.")


@verb("caught-up bo")
def caught_up(play: Play, who: Who) -> None:
    """Stop telling a player what they missed, or what happened last time."""
    who.missed = []
    play.say(f"{who.name} has caught up.")


def _need_serving(who: Character) -> None:
    if roster.has_left(who):
        raise Refusal(f"{who.name} has {roster.status(who)}, and is no longer on the team.")


@verb("retire bo", at_home=True)
def retire(play: Play, who: AnyWho) -> None:
    """Take a character off the team, and keep their sheet and their story."""
    if who.retired:
        raise Refusal(f"{who.name} has retired already.")
    who.retired, who.absent, who.missed = True, False, []
    take_out(play, who)
    equip(play.content, who, None)
    if not roster.is_dead(who):
        remember(play, "team", who, " retired", event="left", about=who, detail="retired")
    play.say(f"{who.name} retires from the team.")
    lapse_requests(play, [who])


@verb("unretire bo", at_home=True, for_the_retired=True)
def unretire(play: Play, who: AnyWho) -> None:
    """Bring a retired character back to the team."""
    if not who.retired:
        raise Refusal(f"{who.name} has not retired.")
    team, who.retired = roster.serving(play.game), False
    if not (roster.is_dead(who) or forget_leaving(play, who, "retired")):
        remember(play, "team", who, " came out of retirement", event="returned", about=who)
    bring_in(play, who)
    play.say(f"{who.name} comes out of retirement.")
    book = play.content.playbook_name(who.playbook)
    play.warn(*(f"{x.name} is the team's {book} too." for x in team if x.playbook == who.playbook))


@verb("delete-character bo", Access.GM, at_home=True, for_the_retired=True)
def delete_character(play: Play, who: AnyWho) -> None:
    """Delete a character who was made by mistake. Undo or `fallen restore` brings them back."""
    play.say(f"{who.name}'s sheet is deleted.")
    if lost := what_would_go(as_it_stands(play.game), who):
        play.say(f"Gone with it: {'; '.join(lost)}.")
    del play.game.characters[who.id]
    own = [(kind, f"characters/{who.id}") for kind in COMINGS_AND_GOINGS]
    for session in play.game.sessions.values():
        session.memories = {
            k: x for k, x in session.memories.items() if (x.kind, x.about) not in own
        }

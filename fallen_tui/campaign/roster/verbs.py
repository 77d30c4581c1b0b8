"""Characters joining and leaving the table."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve

from fallen_tui.campaign.roster.seating import take_seat
from fallen_tui.engine.arguments import Candidate, choose, flag, number, phrases, suggesting, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import LOOKS
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import listed
from fallen_tui.play.actions.edits import warn_if_taken
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import APlaybook, Name, Who, moves, tokens
from fallen_tui.rules import creation
from fallen_tui.rules.references import ties_of

Score = Annotated[int, number(-9, 9, "the trait's score")]


@verb("new Cy playbook=scout surprise", Access.ANYONE, seats=True, at_home=True)
def new(
    play: Play,
    name: Name = "",
    *,
    playbook: APlaybook | None = None,
    surprise: Annotated[bool, flag("choose at random whatever is not given")] = False,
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
    take_seat(play, who := creation.enlist(recruit, content), new=True)
    warn_if_taken(play, who.name, tokens(play.seen, {}), who.id)
    play.say(f"{recruit.name} the {content.playbook_name(recruit.playbook)} joins the team.")


@verb("retire bo", Access.GM, at_home=True)
def retire(play: Play, who: Who) -> None:
    """Delete a character's sheet. Undo or `fallen restore` brings it back."""
    del play.game.characters[who.id]
    play.say(f"{who.name} leaves the table.")
    if tied := [one.name for one in play.game.characters.values() if who.id in ties_of(one)]:
        play.say(f"That ends the Hx and Trust that {listed(tied)} had with them.")

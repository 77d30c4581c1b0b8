"""Characters joining and leaving the table."""

from collections.abc import Sequence
from typing import Annotated

from fallen_tui.model import text as text_rules
from fallen_tui.model.character import Character, Looks
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import fresh_id
from fallen_tui.rules import creation
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.verbs.kinds import Pick, choose, flag, number, phrases, suggesting, text
from fallen_tui.verbs.namesakes import warn_if_taken
from fallen_tui.verbs.play import Play
from fallen_tui.verbs.registry import Access, verb
from fallen_tui.verbs.subjects import APlaybook, Name, Who, moves, tokens

Score = Annotated[int, number(-9, 9, "the trait's score")]


def same_name(one: Character, other: Character) -> bool:
    return text_rules.same_name(one.name, other.name)


def _spoken_for(play: Play, *, by_teammates: bool) -> set[str]:
    """Ids that have been someone's, and so would bring that someone's ties and secrets along."""
    game = play.game
    ids = {"gm", "any", *play.file_ids(), *game.characters}
    ids.update(deed.who for deed in game.campaign.deeds.values())
    ids.update(one.private.confided_to for one in game.characters.values() if one.private)
    for fight in game.encounters.values():
        ids.update(fight.foes, fight.markers, fight.copies, fight.spotlight)
    for one in game.characters.values() if by_teammates else ():
        ids.update(one.hx, one.hx_reasons, [one.trust or ""])
        ids.update(card.author for card in one.cards.values())
    return ids


def take_seat(play: Play, character: Character, wanted: str = "", *, new: bool = False) -> None:
    """Add a character under an id that nobody has or has had.

    One that is not `new` comes from another table, where its teammates may have known it.
    """
    taken = _spoken_for(play, by_teammates=new)
    character.id = fresh_id(wanted or character.name, taken, "cleaner")
    play.game.characters[character.id] = character
    play.facts["id"] = character.id
    running = play.game.encounters.get(play.game.campaign.encounter)
    if running and play.can_write(f"encounters/{running.id}.toml"):
        battlefield(play, running).place(character.id)


@verb("new Cy playbook=scout surprise", Access.ANYONE)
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
    content, team = play.content, list(play.game.characters.values())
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
        recruit.moves = [choose(word, moves(play, {}), "Move").id for word in moves_]
    if kit:
        offered = [i for c in content.playbooks[recruit.playbook].kit_choices for i in c.options]
        picks = [Pick(key, key, key) for key in dict.fromkeys(offered)]
        recruit.kit = [choose(word, picks, "choice of kit").id for word in kit]
    had = recruit.looks
    recruit.looks = Looks(
        dress=dress or had.dress,
        face=face or had.face,
        eyes=eyes or had.eyes,
        first_impression=first_impression or had.first_impression,
        demeanour=demeanour or had.demeanour,
    )
    play.warn(*creation.breaches(recruit, content, team))
    take_seat(play, who := creation.enlist(recruit, content), new=True)
    warn_if_taken(play, who.name, tokens(play, {}), who.id)
    play.say(f"{recruit.name} the {content.playbook_name(recruit.playbook)} joins the team.")


@verb("retire bo", Access.GM)
def retire(play: Play, who: Who) -> None:
    """Delete a character's sheet. Undo or `fallen restore` brings it back."""
    del play.game.characters[who.id]
    if play.encounter:
        battlefield(play).remove(who.id)
    play.say(f"{who.name} leaves the table.")

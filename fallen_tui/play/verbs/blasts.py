"""Blasts, laid on the grid by the GM."""

from collections.abc import Sequence
from typing import Annotated

from fallen_tui.engine.arguments import Candidate, Given, number, one_of, phrases
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Blast
from fallen_tui.model.text import counted, listed
from fallen_tui.play.actions.damage import explode
from fallen_tui.play.actions.strikes import grid_of
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Place, Points, Size, WeaponTags, tokens, tokens_named
from fallen_tui.rules.blasts import blast_blow, caught, covered, first_side
from fallen_tui.rules.damage import describe


def _loosed(scene: Scene, _: Given) -> list[Candidate]:
    blasts = scene.encounter.blasts if scene.encounter else {}
    return [Candidate(by, scene.name_of(by), by, one.size.in_words) for by, one in blasts.items()]


Loosed = Annotated[str, one_of("WHO", "character with a blast to lay out", _loosed)]


@verb("area aoe detached", Access.ANYONE, asks=True)
def area(play: Play, size: Size, place: Place) -> None:
    """List the areas that a blast could cover."""
    board = grid_of(play)
    options = play.facts["options"] = board.areas(size, place)
    named = (", ".join(board.places()[block] for block in option) for option in options)
    play.say("; ".join(f"{n}: {names}" for n, names in enumerate(named, 1)) + ".")


@verb("blast aoe target harm=3 spare=bo", Access.GM, stays=True, in_play=True, lists=True)
def blast(
    play: Play,
    size: Size,
    place: Place,
    *,
    harm: Points = 0,
    stress: Points = 0,
    tags: WeaponTags = (),
    option: Annotated[int, number(1, 99, "which area, if several take in that Block")] = 1,
    side: Annotated[int, number(0, 9, "the Target's group that is hit; 0 for all")] | None = None,
    spare: Annotated[Sequence[str], phrases("who is not hit", tokens)] = (),
    by: Loosed | None = None,
) -> None:
    """Deal damage to everyone in an area: foes, allies and captives."""
    if not harm and not stress:
        raise Refusal("Say how much Harm or Stress the blast deals.")
    board = grid_of(play)
    options = board.areas(size, place)
    if option > len(options):
        raise Refusal(f"There is no area {option} there: it has {counted(len(options), 'area')}.")
    loose = play.fight().blasts.pop(by or "", None)
    if by and loose and list(Blast).index(size) > list(Blast).index(loose.size):
        play.warn(f"{play.name_of(by)}'s blast is no bigger than {loose.size.in_words}.")
    blocks = covered(options[option - 1], loose.tags if loose else ())
    spared = tokens_named(play, spare)
    hit = caught(play, blocks, first_side(play, blocks) if side is None else side)
    where = listed(board.places()[block] for block in blocks) or "nothing"
    whose = f"{play.name_of(by)}'s" if by else "A"
    play.say(f"{whose} {size.in_words} blast of {describe(harm, stress)} hits {where}.")
    blow = blast_blow(size, harm, stress, tags)
    explode(play, [one for one in hit if one.id not in spared], blow)


@verb("fizzle ash", Access.GM)
def fizzle(play: Play, by: Loosed) -> None:
    """Rule that a character's area attack catches nobody else."""
    del play.fight().blasts[by]
    play.say(f"{play.name_of(by)}'s blast catches nobody else.")

"""The Commander's Moves, and answering when one of them demands a Loyalty."""

from typing import Annotated

from fallen_tui.actions.commander import carry_out, count_promotion, demand_loyalty
from fallen_tui.actions.memories import remember
from fallen_tui.actions.rolls import make_roll
from fallen_tui.commands.arguments import flag, number, one_of, suggesting, text
from fallen_tui.commands.content_lists import commander_moves
from fallen_tui.commands.play import Play
from fallen_tui.commands.subjects import Dice, Who, Why
from fallen_tui.commands.verb import Access, verb
from fallen_tui.model.character import OwedLoyalty
from fallen_tui.model.commander import CommanderMove
from fallen_tui.model.errors import Refusal
from fallen_tui.model.terms import Band, Trait
from fallen_tui.model.text import fresh_id, sentence
from fallen_tui.rules import profiling
from fallen_tui.rules.review import survivors


@verb("commander-move dock-pay ash why=Lost a rifle", Access.GM)
def commander_move(
    play: Play,
    move: Annotated[CommanderMove, one_of("MOVE", "Commander's Move", commander_moves)],
    who: Who | None = None,
    *,
    why: Why = "",
    award: Annotated[str, text("its name, if one is given", suggesting("awards"), "NAME")] = "",
) -> None:
    """Make one of the Commander's Moves: promote, award, reprimand, dock pay and the rest."""
    if who is None and not move.team:
        raise Refusal(f"{move.name} falls on one character. Name them after it.")
    if award and not move.award:
        raise Refusal(f"{move.name} gives no award.")
    team = [who] if who else survivors(play.game)
    made = f"The Commander's Move{f' on {who.name}' if who else ''}: {move.name}"
    play.say(sentence(made + (why and f" ({why})")))
    if who and move.ranks > 0 and not move.findings:
        count_promotion(play, who)
    carry_out(play, move, team, award)


@verb("profile ash", Access.GM)
def profile(
    play: Play, who: Who, *, stop: Annotated[bool, flag("withdraw the demand")] = False
) -> None:
    """As the Commander, demand a character's Loyalty. Their player answers with `testify`."""
    if not stop:
        demand_loyalty(play, who)
        return
    if not who.profiled:
        raise Refusal(f"Nobody has demanded {who.name}'s Loyalty.")
    who.profiled = False
    play.say(f"The Commander no longer demands {who.name}'s Loyalty.")


@verb("testify ash 9")
def answer_the_profiler(
    play: Play,
    who: Who,
    claim: Annotated[int, number(profiling.LOWEST, profiling.HIGHEST, "a Loyalty, true or not")],
    *,
    dice: Dice = (),
) -> None:
    """Answer the Commander's demand with a Loyalty, truly or not, and roll +Calm."""
    if not who.profiled:
        raise Refusal(f"Nobody has demanded {who.name}'s Loyalty.")
    if play.offline:
        raise Refusal("That is rolled in front of the table, and the link is down.")
    who.profiled = False
    play.say(f"{who.name} answers the profiler.")
    make_roll(play, who, Trait.CALM, dice=dice, final=True)
    found = play.facts["finding"] = profiling.finding(claim, Band(play.facts["band"]))
    play.say(f"The profiler writes down {found}.")
    moves = profiling.follows_from(found, play.content)
    outcome = "".join(f" {sentence(f'The Commander orders: {move.name}')}" for move in moves)
    play.say(outcome.strip() or "Nothing comes of it.")
    remember(play, "happened", f"{who.name} was profiled, with a finding of {found}.{outcome}")
    key = fresh_id("profiling", who.loyalty_owed, "change")
    who.loyalty_owed[key] = OwedLoyalty(id=key, why="Profiling", claimed=claim)
    for move in moves:
        carry_out(play, move, survivors(play.game) if move.team else [who])

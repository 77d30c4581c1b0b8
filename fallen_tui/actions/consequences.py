"""What a choice does to the campaign: Loyalty, the team's record, and draws from a table."""

from fallen_tui.actions.deeds import record_deed
from fallen_tui.actions.draws import draw_from
from fallen_tui.actions.loyalty import owe_loyalty
from fallen_tui.actions.rating import change_rating
from fallen_tui.commands.play import Play
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.text import listed, signed


def follow_through(play: Play, who: Character, move: Move | None, choice: Choice) -> None:
    why = choice.deed or ": ".join(filter(None, [move.name if move else "", choice.text]))
    if choice.loyalty:
        owe_loyalty(play, who, choice.loyalty, choice.deed or (move.name if move else choice.text))
    if play.offline:
        _leave_to_the_gm(play, choice)
        return
    for tally in Tally:
        if amount := getattr(choice, tally):
            record_deed(play, tally, amount, why, who)
    if choice.rating:
        change_rating(play, choice.rating)
    if table := play.content.tables.get(choice.draw):
        draw_from(play, table)
    elif choice.draw:
        play.warn(f"There is no random table {choice.draw}, so the GM says what comes of it.")


def _leave_to_the_gm(play: Play, choice: Choice) -> None:
    changes = {tally.label: getattr(choice, tally) for tally in Tally} | {"rating": choice.rating}
    rest = [f"{signed(amount)} {label}" for label, amount in changes.items() if amount]
    if choice.draw:
        rest.append(f"a draw from the table {choice.draw}")
    if rest:
        play.warn(f"The link is down, so tell the GM the rest: {listed(rest)}.")

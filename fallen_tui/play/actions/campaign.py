"""What play does to the campaign: deeds, the team's rating, draws and a mission's loans."""

from fallen_tui.model.campaign import Deed, Tally
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.mission import Mission
from fallen_tui.model.move import Choice, Move
from fallen_tui.model.random_table import RandomTable, TableResult
from fallen_tui.model.text import fresh_id, listed, sentence, signed
from fallen_tui.play.actions.bonds import owe_loyalty
from fallen_tui.play.context import Play
from fallen_tui.rules.random_tables import result_on, weights
from fallen_tui.rules.review import DISCARDED_AT, equip, lendable
from fallen_tui.rules.roster import in_play, status


def add_deed(play: Play, tally: Tally, amount: int, why: str, who: Character | None) -> None:
    """Add a deed in silence, for a caller that has its own words."""
    campaign = play.game.campaign
    key = fresh_id(tally, campaign.deeds, "deed")
    campaign.deeds[key] = Deed(
        id=key,
        tally=tally,
        amount=amount,
        why=why,
        who=who.id if who else "",
        mission=campaign.mission,
        session=campaign.session,
    )


def record_deed(play: Play, tally: Tally, amount: int, why: str, who: Character | None) -> None:
    campaign = play.game.campaign
    if -amount > (held := max(0, campaign.total(tally))):
        play.warn(f"The team had {f'only {held}' if held else 'no'} {tally.label} to spend.")
        amount = -held
        if not held:
            play.say(f"The team still has no {tally.label}.")
            return
    add_deed(play, tally, amount, why, who)
    cause = (f" from {who.name}" if who else "") + (f": {why}" if why else "")
    play.say(sentence(f"The team gets {signed(amount)} {tally.label}{cause}"))
    play.say(f"That makes {campaign.total(tally)}.")


def change_rating(play: Play, change: int) -> None:
    campaign = play.game.campaign
    campaign.rating += change
    moved = f"is {campaign.rating} ({signed(change)})" if change else f"stays at {campaign.rating}"
    play.say(f"The team's rating {moved}.")
    if change < 0 and campaign.rating <= DISCARDED_AT:
        play.say("The City is asking whether this team is worth keeping.")


def drawn(play: Play, table: RandomTable) -> TableResult:
    if not any(odds := weights(table)):
        raise Refusal(f"No result of {table.name} has a roll that {table.dice} can show.")
    return play.dice.choices(table.results, odds)[0]


def draw_from(
    play: Play, table: RandomTable, *, secretly: bool = False, roll: int | None = None
) -> TableResult:
    """`roll` is a real die's number."""
    result = drawn(play, table) if roll is None else result_on(table, roll)
    title = table.name if roll is None else f"{table.name}, on {roll}"
    play.say(sentence(f"{title}: {result.text}"), public="" if secretly else None)
    return result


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


def lend(play: Play, mission: Mission | None) -> None:
    content, lent = play.content, lendable(play.content)
    issued, moves = (mission.issued, mission.moves) if mission else ([], [])
    for who in in_play(play.game):
        equip(content, who, mission if status(who) == "active" else None)
    if items := [content.items[key].name for key in issued if key in content.items]:
        play.say(f"Everyone is issued {listed(items)}.")
    if names := [content.moves[key].name for key in moves if key in lent]:
        play.say(f"Until the Review, everyone can make {listed(names)}.")
    if lost := [k for k in issued if k not in content.items] + [k for k in moves if k not in lent]:
        play.warn(f"This table has no {listed(lost)} to lend for a mission.")


def take_back_loans(play: Play) -> None:
    team, names = in_play(play.game), []
    held = [(dict(who.gear), list(who.moves)) for who in team]
    lend(play, None)
    for who, (gear, moves) in zip(team, held, strict=True):
        names += [item.name for key, item in gear.items() if key not in who.gear]
        names += [play.content.move_name(key) for key in moves if key not in who.moves]
    if names:
        play.say(f"The City takes back what it lent: {listed(dict.fromkeys(names))}.")

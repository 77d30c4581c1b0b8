"""What the guide asks for, and how the view shows that it has been done."""

from collections.abc import Callable, Sequence

from attrs import frozen

from fallen_tui.model.game import View

# Given the view as it was when the step began, and as it is now.
Check = Callable[[View, View], bool]


@frozen
class Step:
    text: str  # a key's name in braces stands for whatever it is bound to
    done: Check
    needless: str = ""  # said before the next step, if there was nothing to do in this one


def _logged(*verbs: str, saying: str = "") -> Check:
    def check(before: View, now: View) -> bool:
        # The log keeps only its latest lines, so its length is no guide.
        lines = [line for line in now.log if line.verb in verbs and saying in line.text]
        return any(not one.undone and now.log.count(one) > before.log.count(one) for one in lines)

    return check


def _undid(before: View, now: View) -> bool:
    return any(one.undone and now.log.count(one) > before.log.count(one) for one in now.log)


def _chose(_: View, now: View) -> bool:
    who = now.game.characters.get(now.seat)
    return who is None or not (who.cast or who.pending())


def _moved(before: View, now: View) -> bool:
    was, at = (v.encounter and v.encounter.positions.get(v.seat) for v in (before, now))
    return was != at


def _hurt_a_foe(before: View, now: View) -> bool:
    was = before.encounter.foes if before.encounter else {}
    foes = now.encounter.foes if now.encounter else {}
    return any(key in was and foe.damage > was[key].damage for key, foe in foes.items())


def _added_a_foe(before: View, now: View) -> bool:
    was, foes = (set(v.encounter.foes if v.encounter else ()) for v in (before, now))
    return bool(foes - was)


def _ended(_: View, now: View) -> bool:
    return now.encounter is None


def _went_on(before: View, now: View) -> bool:
    return before.log != now.log


_LAST = Step(
    "That is the heart of it. {campaign} opens the campaign, {menu} leads to every action and to "
    "Home, and {help} lists the keys. This line goes with your next action.",
    _went_on,
)

PLAYER: Sequence[Step] = (
    Step(
        "The Lamplighter hits you. Press {harm} and then 4 to take 4 Harm. What your armour "
        "lets through shows in Wounds.",
        _logged("harm"),
    ),
    Step("Any slip can be taken back. Press {undo} to undo that blow.", _undid),
    Step(
        "Hit back. Press {roll}, type exchange and press Enter to pick Exchange Violence. Look "
        "over the odds, and press Enter to roll.",
        _logged("roll", saying="Exchange Violence"),
    ),
    Step(
        "Your roll has left you a choice. If you put it off, {answer} brings it back.",
        _chose,
        "That roll left no choice, so step 4 is skipped. ",
    ),
    Step(
        "Press the {away} key to step away from the foes. {to-battlefield} shows "
        "where everyone stands.",
        _moved,
    ),
    _LAST,
)

GAME_MASTER: Sequence[Step] = (
    Step(
        "A shot hits the Lamplighter. Press 1 to select it, then {harm} and 3 "
        "to deal 3 Harm, less its armour.",
        _hurt_a_foe,
    ),
    Step(
        "It strikes back. Press {attack} to see what it would do to each Cleaner, then pick one "
        "with the arrows and Enter.",
        _logged("attack"),
    ),
    Step("Any slip can be taken back. Press {undo} to undo that attack.", _undid),
    Step(
        "More come out of the fog. Press {foe}, type brute and press Enter to pick it. Enter again "
        "adds one.",
        _added_a_foe,
    ),
    Step("Call it a night. Press {end-fight} to end the fight and read how it went.", _ended),
    _LAST,
)

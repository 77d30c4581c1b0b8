"""What the guide asks for, and how far the user has come."""

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen
from textual.content import Content

from fallen_tui.model.game import LogLine, View
from fallen_tui.text.spans import MUTED, PICKED, STRONG
from fallen_tui.ui.text import Showable, as_content

# Given the view as it was when the step began, and as it is now.
Check = Callable[[View, View], bool]


@frozen
class Step:
    text: str  # a key's name in braces stands for whatever it is bound to
    done: Check
    needless: str = ""  # said before the next step, if there was nothing to do in this one


def _new_lines(before: View, now: View) -> list[LogLine]:
    seen = {line.id for line in before.log}
    return [line for line in now.log if line.id not in seen and not line.undone]


def _logged(verb: str) -> Check:
    return lambda before, now: any(line.verb == verb for line in _new_lines(before, now))


def _rolled(move: str) -> Check:
    return lambda before, now: any(x.roll and x.roll.what == move for x in _new_lines(before, now))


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


_LAST = Step(
    "That is the heart of it. {campaign} opens the campaign, {menu} leads to every action and to "
    "Home, and {help} lists the keys. This line goes with your next action.",
    lambda before, now: before.log != now.log,
)

PLAYER: Sequence[Step] = (
    Step(
        "The Lamplighter hits you. Press {harm} and then 4 to take 4 Harm. What your armour "
        "lets through shows in Wounds.",
        _logged("harm"),
    ),
    Step("Any slip can be taken back. Press {undo} to undo that blow.", _logged("undo")),
    Step(
        "Hit back. Press {roll}, type exchange and press Enter to pick Exchange Violence. Look "
        "over the odds, and press Enter to roll.",
        _rolled("exchange-violence"),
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
    Step("Any slip can be taken back. Press {undo} to undo that attack.", _logged("undo")),
    Step(
        "More come out of the fog. Press {foe}, type brute and press Enter to pick it. Enter again "
        "adds one.",
        _added_a_foe,
    ),
    Step(
        "Call it a night. Press {end-fight} to end the fight and read how it went.",
        lambda _, now: now.encounter is None,
    ),
    _LAST,
)


class Guide:
    def __init__(self, steps: Sequence[Step], view: View) -> None:
        self.seat = view.seat
        self._steps, self._done, self._since = steps, 0, view
        self._skipped = ""

    @property
    def finished(self) -> bool:
        return self._done == len(self._steps)

    def follow(self, view: View) -> None:
        shown = self._done
        while not self.finished and self._steps[self._done].done(self._since, view):
            self._skipped = self._steps[self._done].needless if self._done != shown else ""
            self._done, self._since = self._done + 1, view

    def line(self, keys: Mapping[str, str]) -> Content:
        """`keys` gives each key as it is shown, by its name."""
        count = len(self._steps) - 1  # the last is only a farewell
        tally = f" {self._done + 1} of {count} " if self._done < count else " Done "
        first, *rest = self._steps[self._done].text.split("{")
        pieces: list[Showable] = [(tally, PICKED), " ", self._skipped, first]
        for part in rest:
            name, _, after = part.partition("}")
            pieces += [(keys.get(name, name), STRONG), after]
        skip = f" ({keys.get('menu', 'Esc')} offers to skip.)" if self._done == 0 else ""
        return as_content(*pieces, (skip, MUTED))

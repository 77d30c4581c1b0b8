"""Drawing MIASMA from Aliens, and injecting it."""

from typing import Annotated

from fallen_tui.engine.arguments import number
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.terms import Care
from fallen_tui.model.text import listed
from fallen_tui.play.actions.bonds import gain_mutation
from fallen_tui.play.actions.campaign import record_deed
from fallen_tui.play.actions.healing import lift_mark, treat
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AFoe, AWound, LastingBox, Who
from fallen_tui.rules import healing
from fallen_tui.rules import miasma as rules
from fallen_tui.rules.attempt import unable
from fallen_tui.rules.hx import RIFT_PER_MUTATION
from fallen_tui.rules.miasma import open_mutations


def _only_fallen(play: Play) -> Foe:
    play.fight()
    if not (fallen := rules.to_harvest(play)):
        raise Refusal("No Alien in sight is out of action with its MIASMA still in it.")
    if len(fallen) > 1:
        raise Refusal(f"Name the Alien: {listed((foe.name for foe in fallen[:8]), 'or')}.")
    return fallen[0]


@verb("harvest ash lamplighter")
def harvest(play: Play, who: Who, foe: AFoe | None = None) -> None:
    """Draw the MIASMA from an Alien that is out of action. Without a siphon it gives 1 Rift."""
    foe = foe or _only_fallen(play)
    if play.preparing:
        raise Refusal("That encounter is still being prepared. Start it first.")
    if not rules.bears_miasma(play, foe):
        raise Refusal(f"{foe.name} is no Alien, and MIASMA comes from Aliens.")
    if foe.harvested:
        raise Refusal(f"{foe.name} has been harvested already.")
    if foe.state != "out":
        play.warn(f"{foe.name} {'has got away' if foe.state == 'gone' else 'is still fighting'}.")
    play.warn(*unable(play, who))
    foe.harvested = True
    play.say(f"{who.name} harvests {foe.name}.", about=foe)
    if not (amount := rules.yield_of(foe, play.content)):
        play.say("It has no MIASMA in it.", about=foe)
        return
    # Every player reads the team's record.
    source = "something in the Fog" if play.is_unseen(foe) else foe.known_as.name
    record_deed(play, Tally.MIASMA, amount, f"Drawn from {source}", who)
    if not rules.has_siphon(who, play.content):
        adjust(play, who, "rift", rules.RIFT_PER_HARVEST)


@verb("inject ash wound=1", Access.ANYONE)
def inject(
    play: Play,
    who: Who,
    *,
    wound: AWound | None = None,
    mark: LastingBox | None = None,
    die: Annotated[int, number(1, 6, "a real die, for the risk of mutation")] | None = None,
) -> None:
    """Spend 1 MIASMA to heal any one wound, even a permanent one. It may cause a mutation."""
    if wound and mark:
        raise Refusal("One dose treats one thing: a wound or a mark, not both.")
    if not (wound or mark):
        wound = healing.most_urgent(who.track, Care.MIASMA)
        mark = next(reversed(rules.permanent_marks(who)), None)
    if not (wound or mark):
        raise Refusal(f"{who.name} has no wound that MIASMA would heal.")
    record_deed(play, Tally.MIASMA, -1, f"Injected into {who.name}", None)
    if wound:
        treat(play, who, wound, wound.size, Care.MIASMA)
    elif mark:
        lift_mark(play, who, mark, by=Care.MIASMA)
    adjust(play, who, "rift", rules.RIFT_PER_DOSE)
    _risk_mutation(play, who, die or play.dice.randint(1, 6))


def _risk_mutation(play: Play, who: Character, die: int) -> None:
    if die > rules.mutation_faces(who.rift):
        play.say(f"The die shows {die}, above that Rift, so there is no mutation.")
        return
    play.say(f"The die shows {die}, within that Rift, so a mutation takes hold.")
    if left := open_mutations(who, play.content):
        gain_mutation(play, who, play.dice.choice(left))
    else:
        play.warn(f"No listed mutation is left for {who.name}, so the GM says what changes.")
    adjust(play, who, "rift", -min(who.rift, RIFT_PER_MUTATION))

"""What a rated zone holds for those who stay: time and its scale, Threats and Resources."""

from typing import Annotated

from fallen_tui.battlefields.shared.acting import acting, board_of, restate_threats, say
from fallen_tui.battlefields.shared.rules.chart import THREAT_PROMPT, rating
from fallen_tui.battlefields.shared.state import Scale
from fallen_tui.battlefields.zones.acting import RATED, Ability, Bonus, Dice, contest, fate_dice
from fallen_tui.battlefields.zones.rules.rated import AREAS, TIME_STEPS, RatedField, threat_of
from fallen_tui.engine.arguments import Candidate, Given, Kind, flag, number, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, signed
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Fighter


def _scales(_: Scene, __: Given) -> list[Candidate]:
    also = {Scale.LOCATION: ("scene", "skirmish")}
    return [
        Candidate(s, s.label, s, f"{AREAS[s]}, by the {TIME_STEPS[s]}", also.get(s, ()))
        for s in Scale
    ]


@verb("scale campaign", Access.GM, on=RATED)
def scale(play: Play, scale: Annotated[Scale, Kind("SCALE", "scale", options=_scales)]) -> None:
    """Say how large the zones are, which sets the step of time."""
    board = board_of(play, RatedField)
    board.chart.scale = scale
    roughest = max((one.terrain for one in board.chart.zones.values()), default=0)
    play.warn(*board.size_objections(roughest))
    play.say(f"Each zone is {AREAS[scale]}, and time passes by the {TIME_STEPS[scale]}.")


@verb("wait 2", Access.GM, on=RATED)
def wait(
    play: Play, steps: Annotated[int, number(0, 99, "steps of time; 0 only lets all catch up")] = 1
) -> None:
    """Let time pass. Everyone under a Threat owes a roll for each step."""
    board = board_of(play, RatedField)
    news = board.wait(steps)
    passed = f"Time passes: {board.duration(steps)}, {board.journey.time} in all."
    play.say(
        passed if steps else f"Everyone has caught up, after {board.duration(board.journey.time)}."
    )
    play.announce(news)
    restate_threats(play)


@verb("defend ash endurance=1", on=RATED)
def defend(
    play: Play,
    who: Fighter,
    *,
    endurance: Ability = 0,
    bonus: Bonus = 0,
    dice: Dice | None = None,
    threat_dice: Annotated[int, number(-4, 4, "the same dice, for the Threat")] | None = None,
    waive: Annotated[bool, flag("strike off all that they owe, with no roll")] = False,
) -> None:
    """Defend against the oldest Threat owed. Any damage is left for the table to mark."""
    board = acting(play, RatedField, who)
    owed, record = board.owed(who.id), board.traveller(who.id)
    if not owed:
        raise Refusal(f"{who.name} has no Threat to defend against.")
    if waive:
        record.exposures = []
        say(play, f"{who.name} is let off {counted(len(owed), 'Threat roll')}.", who)
    else:
        board.defend(who.id)
        rolled = fate_dice(play, threat_dice)
        attack = owed[0].threat + rolled
        margin, working = contest(play, dice, attack, Endurance=endurance, bonus=bonus)
        result = "holds out" if margin >= 0 else f"is hit by {-margin}"
        threat = f"{threat_of(owed[0])}, dice {signed(rolled)} = {attack}"
        more = f" {counted(len(owed) - 1, 'roll')} still owed." if len(owed) > 1 else ""
        say(play, f"{who.name} {result}: {working} against {threat}.{more}", who)
    if isinstance(who, Character):
        who.prompts.pop(THREAT_PROMPT, None)
        if prompt := board.threat_prompt(who.id):
            play.ask(who, prompt)


@verb("search ash skill=1 declare=Letter Opener", on=RATED)
def search(
    play: Play,
    who: Fighter,
    *,
    skill: Ability = 0,
    bonus: Bonus = 0,
    dice: Dice | None = None,
    declare: Annotated[str, text("an aspect that the zone gains on a success")] = "",
) -> None:
    """Roll against the zone's Resources, once in each step of time."""
    board = acting(play, RatedField, who)
    zone = board.zone_of(who.id)
    if zone is None:
        raise Refusal("The map has no zones yet.")
    if not board.search(who.id):
        play.warn(f"{who.name} has already searched in this step of time.")
    if not zone.resources and not zone.resources_is:
        play.warn(
            f"{zone.name} has no Resources, so the GM says whether there is anything to find."
        )
    margin, working = contest(play, dice, zone.resources, skill=skill, bonus=bonus)
    found = "nothing" if margin < 0 else declare or "something"
    resources = rating("Resources", zone.resources, zone.resources_is)
    say(play, f"{who.name} finds {found} in {zone.name}: {working} against {resources}.", who)
    if declare and margin >= 0 and declare not in zone.aspects:
        zone.aspects.append(declare)

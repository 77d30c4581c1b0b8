"""The Commander's Review, which ends a mission and begins Downtime."""

from typing import Annotated

from fallen_tui.campaign.review.words import handed_in, worth
from fallen_tui.campaign.subjects import AMission
from fallen_tui.engine.arguments import Candidate, Given, candidates, number, one_of, ranked, text
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import Scene
from fallen_tui.model.limits import MOST, MOST_CREDITS
from fallen_tui.model.mission import Mission, Review, ReviewResult
from fallen_tui.model.session import MemoryKind
from fallen_tui.model.text import counted, fresh_id, listed, sentence, signed
from fallen_tui.play.actions.campaign import add_deed, change_rating, take_back_loans
from fallen_tui.play.actions.memories import remember
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import AnyWho, Delta
from fallen_tui.rules import review as rules
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.hx import XP_PER_ADVANCE
from fallen_tui.rules.roster import in_play, party, present, serving, status

_RIVALS_FORTUNES = (-1, 0, 0, 1, 1, 2)  # by one die: about half as good as a run of successes


def _results(scene: Scene, _: Given) -> list[Candidate]:
    return ranked(candidates(scene.content.results, "text"))


@verb("review success miasma=5", Access.GM)
def review(
    play: Play,
    result: Annotated[ReviewResult, one_of("RESULT", "result", _results)],
    *,
    miasma: Annotated[int, number(0, MOST, "handed in; by default up to the quota")] | None = None,
    pay: Annotated[int, number(0, rules.MOST_PAY, "credits each, in place of the usual")]
    | None = None,
    remarks: Annotated[str, text("what the Commander says")] = "",
) -> None:
    """End the mission: settle its quota, pay, rating and XP, and begin Downtime."""
    mission = _record(play)
    amount = rules.miasma_due(play.game) if miasma is None else miasma
    settled = mission.review = rules.settlement(mission, result, amount)
    settled.date, settled.remarks = play.today, remarks
    settled.pay = settled.pay if pay is None else pay
    if fight := play.game.encounters.get(play.game.campaign.encounter):
        play.warn(f"The encounter {fight.name} is still running.")
    verdict = sentence(f"The Review of {mission.name}: {result.name}")
    play.say(verdict)
    if remarks:
        play.say(f'The Commander says: "{remarks}"')
    quota = _hand_in(play, mission, amount)
    _pay(play, settled, present(play.game))
    settled.unpaid = [who.id for who in party(play) if status(who) != "active"]
    if away := [who.name for who in serving(play.game) if who.absent]:
        play.say(f"Away, and so not paid: {listed(away)}.")
    change_rating(play, settled.rating)
    _rate_rivals(play)
    take_back_loans(play)
    for who in in_play(play.game):
        who.downtime = None
    if result.promotions:
        play.say(f"The Commander has {counted(result.promotions, 'promotion')} to give.")
    play.say("Downtime begins.")
    remember(play, "happened", "The Review of ", mission, f": {sentence(result.name)} {quota}")
    if settled.pay or settled.xp or settled.rating:
        kind: MemoryKind = "happened" if settled.rating < 0 else "won"
        remember(play, kind, "For ", mission, f": {worth(settled, result)}")
    play.facts |= {"result": result.id, "pay": settled.pay, "rating": play.game.campaign.rating}


@verb("pay bo", Access.GM)
def pay_(play: Play, who: AnyWho, *, mission: AMission | None = None) -> None:
    """Give someone who missed a Review its pay and XP: by default, the last that they missed."""
    mission = mission or next(iter(rules.unpaid_missions(play.game, who)), None)
    if mission is None:
        raise Refusal(f"{who.name} has missed no Review, and so is owed no pay.")
    if (settled := mission.review) is None:
        raise Refusal(f"{mission.name} has had no Review yet.")
    if who.id in settled.unpaid:
        settled.unpaid.remove(who.id)
    else:
        play.warn(f"{who.name} was not owed anything for {mission.name}.")
    play.say(f"{who.name} is paid for {mission.name} after all.")
    _pay(play, settled, [who])
    amounts = ((rules.pay_for(who, settled), "credits"), (settled.xp, "XP"))
    if gains := listed(f"{amount} {what}" for amount, what in amounts if amount):
        remember(play, "won", who, " was paid for ", mission, f" after all: {gains}")


@verb("rating -1", Access.GM)
def rating(play: Play, change: Delta) -> None:
    """Raise or lower the team's rating with the City."""
    change_rating(play, change)


def _record(play: Play) -> Mission:
    mission = rules.mission_under_review(play.game)
    if mission.review:
        raise Refusal(
            f"{mission.name} has had its Review. Mend that line of the log to change it, or begin "
            "the next mission."
        )
    if not mission.id:
        mission.id = fresh_id(mission.name, play.file_ids("missions"), "mission")
        play.game.missions[mission.id] = mission
    return mission


def _hand_in(play: Play, mission: Mission, amount: int) -> str:
    held = max(0, miasma_held(play.game))
    if amount > held:
        play.warn(f"The team had {f'only {held}' if held else 'no'} MIASMA to hand in.")
    if given := min(amount, held):
        add_deed(play, Tally.MIASMA, -given, f"Handed in for {mission.name}", None)
    if told := handed_in(mission, amount):
        told = f"The team hands in {told}."
        play.say(told + (f" It keeps {held - given}." if held > given else ""))
    return told


def _pay(play: Play, settled: Review, team: list[Character]) -> None:
    ready: list[str] = []
    for who in team:
        who.credits = min(MOST_CREDITS, who.credits + rules.pay_for(who, settled))
        ready += [who.name] if who.xp < XP_PER_ADVANCE <= who.xp + settled.xp else []
        who.xp += settled.xp
    if not settled.pay:
        play.say("There is no pay.")
    elif team:
        wages = (f"{who.name} {rules.pay_for(who, settled)}" for who in team)
        play.say(f"Pay in credits: {listed(wages)}.")
    if settled.xp and team:
        play.say(f"{'Each' if team[1:] else team[0].name} gains {settled.xp} XP.")
    if ready:
        play.say(f"{listed(ready)} can now advance.")


def _rate_rivals(play: Play) -> None:
    for rival in rules.rivals(play.game):
        if by := play.dice.choice(_RIVALS_FORTUNES):
            rival.rating += by
            news = f"The rating of {rival.name} is {rival.rating} ({signed(by)})."
            play.say(news, public="" if rival.hidden else None)

"""Holding the Review, and making the Commander's Moves."""

from fallen_tui.campaign.fronts.between import how_fronts_moved
from fallen_tui.campaign.review.words import objectives_done, quota_standing, worth
from fallen_tui.engine.arguments import suggesting
from fallen_tui.engine.asking import Branch, Then, branch, ending, form, later, menu, search, send
from fallen_tui.engine.command import Result
from fallen_tui.engine.steps import Asking, Flow, Option, Send
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.game import View
from fallen_tui.model.mission import CommanderMove, Mission
from fallen_tui.model.text import counted, listed
from fallen_tui.play.content_lists import commander_moves
from fallen_tui.play.flows.fight.menus import applying
from fallen_tui.play.words.sheet.loyalty import commander_move_effects
from fallen_tui.rules import review as rules
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.roster import present, serving
from fallen_tui.text.spans import ACCENT, MUTED, RichText, spaced


def review_flow(view: View) -> Flow:
    """Once the Review is over, the GM goes on to what the Commander does next."""
    mission = rules.mission_under_review(view.game)
    if mission.review:
        return (yield from after_review(view))
    if fight := view.game.encounters.get(view.game.campaign.encounter):
        end = send("end", lambda view, result: _hold(view, mission) if result else ending(None))
        ways: list[Branch] = [
            ("End the fight, and then hold the Review", end),
            ("Leave it running, and hold the Review", _hold(view, mission)),
        ]
        return (yield from branch(f"{fight.name} is still being fought", ways))
    return (yield from _hold(view, mission))


def _hold(view: View, mission: Mission) -> Flow:
    if (amount := (yield from _to_hand_in(view, mission))) is None:
        return None
    results = list(view.content.results.values())
    likely = rules.suggested_result(view.content, mission, amount)
    options = []
    for one in results:
        label = [one.name, (" (suggested)" if one is likely else "", ACCENT)]
        brings = worth(rules.settlement(mission, one, amount), one)
        options.append((Option("", label, brings, about=one.text), one))
    title = f"The Review of {mission.name}"
    facts = spaced([objectives_done(mission), quota_standing(view, mission)], "\n")
    at = str(results.index(likely) + 1) if likely else ""
    if (result := (yield from menu(title, options, facts, suggested=at))) is None:
        return None
    settled = rules.settlement(mission, result, amount)
    team = present(view.game)
    wages = ", ".join(f"{who.name} {rules.pay_for(who, settled)}" for who in team)
    usual = {"miasma": amount}
    ways = [
        ("Declare it", send("review", after_review, result=result.id, miasma=amount)),
        ("Add remarks, or change the pay…", form("review", usual, after_review, result=result.id)),
    ]
    away = listed(who.name for who in serving(view.game) if who.absent)
    notes = [
        wages and f"Pay in credits, with rank: {wages}.",
        away and f"Away, and not paid unless you say so afterwards: {away}.",
    ]
    text = spaced([result.text, *((note, MUTED) for note in notes)], "\n")
    return (yield from menu(f"{title}: {result.name}", ways, text))


def _to_hand_in(view: View, mission: Mission) -> Asking[int | None]:
    due, held = rules.miasma_due(view.game), miasma_held(view.game)
    if held <= due:
        return due
    least = f"The quota of {due}" if due else "None"
    options = [
        (f"{least}, and keep {held - due}", due),
        (f"All {held}, for a bounty on what is over the quota", held),
    ]
    standing = quota_standing(view, mission)
    return (yield from menu("How much MIASMA is handed in?", options, standing))


def after_review(view: View, result: Result | None = None) -> Flow:
    if (review := rules.last_review(view.game)) is None:  # the Review's form was closed
        return None
    left = rules.promotions_left(view) if present(view.game) else 0
    promote = f"Promote someone ({counted(left, 'promotion')} to give)…"
    branches = applying(
        (left, promote, later(_promote)),
        (True, "Make a Commander's Move…", later(commander_flow, after_review)),
        (True, "Dismiss the team to its Downtime", later(how_fronts_moved)),
        *(
            (True, f"Pay {who.name} too, who was away", send("pay", after_review, who=who.id))
            for who in serving(view.game)
            if who.id in review.unpaid
        ),
    )
    return (yield from branch("After the Review", branches, result.message if result else ""))


def _promote(view: View) -> Flow:
    options = [
        (f"{who.name}, from {who.rank.label} to {higher.label}", who)
        for who in present(view.game)
        if (higher := rules.rank_after(who.rank, 1)) is not who.rank
    ]
    who = yield from menu("Promote whom?", options, "" if options else "Nobody can rise further.")
    return send("promote", after_review, who=who.id) if who else later(after_review)


def commander_flow(view: View, then: Then | None = None) -> Flow:
    picks = []
    for one in commander_moves(view, {}):
        hint = " · ".join(filter(None, [commander_move_effects(one.value), one.hint]))
        picks.append(one._replace(hint=hint))
    back = Send(None, then=then) if then else None
    if (pick := (yield from search("The Commander's Moves", picks))) is None:
        return back
    move: CommanderMove = pick.value
    if move.team:
        return send("commander-move", then, move=move.id)
    if (who := (yield from whom(view, f"{move.name}: whom?", move.text))) is None:
        return back
    if not move.award:
        return send("commander-move", then, move=move.id, who=who.id)
    unworn = (one for one in suggesting("awards")(view, {}) if one.name not in who.awards)
    award = yield from search(f"An award for {who.name}", unworn, free="as an award of your own")
    if award is None:
        return back
    return send("commander-move", then, move=move.id, who=who.id, award=award.name)


def whom(view: View, title: str, text: RichText = "") -> Asking[Character | None]:
    if not (team := present(view.game)):
        raise Refusal("There is nobody in the team.")
    options = [
        ([who.name, (f"  {who.rank.label}, {counted(who.credits, 'credit')}", MUTED)], who)
        for who in team
    ]
    return (yield from menu(title, options, text))

"""Between missions: the hospital, repairs, restocking, the quartermaster and the limit on Moves."""

from typing import Annotated

from fallen_tui.engine.arguments import number, one_of
from fallen_tui.engine.verb import Access, verb
from fallen_tui.model.errors import Refusal
from fallen_tui.model.gear import Item
from fallen_tui.model.limits import MOST
from fallen_tui.model.prompt import COMMANDER
from fallen_tui.model.terms import Care
from fallen_tui.model.text import counted
from fallen_tui.model.track import Part
from fallen_tui.play.actions.healing import lift_mark, mend, unjam
from fallen_tui.play.actions.modifiers import adjust
from fallen_tui.play.actions.state_changes import report, standing
from fallen_tui.play.actions.tags import lose_tag
from fallen_tui.play.content_lists import catalogue
from fallen_tui.play.context import Play
from fallen_tui.play.subjects import Carried, LastingBox, Who
from fallen_tui.rules import creation, healing, marking, tags
from fallen_tui.rules import review as quartermaster
from fallen_tui.rules.load import burdens
from fallen_tui.rules.review import is_lent, moves_made
from fallen_tui.rules.written_modifier import move_from_tags


@verb("downtime ash")
def downtime(play: Play, who: Who) -> None:
    """Rest: healing boxes clear, and Forwards, Ongoings, Hold and passing tags end."""
    cleared = healing.clear_healing(who.track)
    tags.after_encounter(who, play.content)
    move_from_tags(who, play.content)
    for paused in play.game.encounters.values():
        if paused.set_aside:
            paused.set_aside.team.pop(who.id, None)
    # What this Downtime has itself brought is not lost by resting last.
    made = moves_made(play.game, who)
    who.modifiers = {key: one for key, one in who.modifiers.items() if one.source in made}
    who.hold = {key: held for key, held in who.hold.items() if key in made}
    who.prompts = {
        key: prompt
        for key, prompt in who.prompts.items()
        if key.startswith(COMMANDER) or prompt.situation.move in made
    }
    who.tokens = 0
    boxes = f": {counted(cleared, 'healing box clears', 'healing boxes clear')}" if cleared else ""
    play.say(f"{who.name} rests{boxes}.")


@verb("hospital ash", sets=True)
def hospital(play: Play, who: Who, *, disability: LastingBox | None = None) -> None:
    """Heal every wound, permanent ones too, cure poison and disease, and lift one Disability."""
    track, before = who.track, standing(who)
    if before.state == "dead":
        play.warn(f"{who.name} was dead.")
    disabilities = track.disabilities()
    track.overflow = []
    spared = [*disabilities, disability]
    marking.erase(track, [b for b in track.marks if b.part is not Part.SUIT and b not in spared])
    play.say(f"{who.name}'s wounds are healed in hospital.")
    report(play, who, before)
    if chosen := disability or next(iter(disabilities), None):
        lift_mark(play, who, chosen, by=Care.HOSPITAL)
    for _, rule in tags.borne(who, play.content):
        if rule.stages or rule.id == tags.INCAPACITATED:
            lose_tag(play, who, rule.id)


@verb("workshop ash")
def workshop(play: Play, who: Who) -> None:
    """Have the suit and all Broken or Jammed gear repaired."""
    if not unjam(play, who) + mend(play, who, MOST):
        play.say(f"{who.name} has nothing to repair.")


@verb("restock ash", sets=True)
def restock(
    play: Play,
    who: Who,
    *,
    salvage: Annotated[int, number(0, 9999, "Salvage to turn into Resources")] = 0,
) -> None:
    """Draw Ammo, Resources and uses up to the playbook's issue; turn in Salvage."""
    play.say(f"{who.name} restocks.")
    if playbook := play.content.playbooks.get(who.playbook):
        for counter in ("ammo", "resources"):
            if (short := getattr(playbook, counter) - getattr(who, counter)) > 0:
                adjust(play, who, counter, short)
    for item in who.gear.values():
        issued = play.content.items.get(item.source)
        if issued and issued.uses and item.uses is not None and item.uses < issued.uses:
            item.uses = issued.uses
            play.say(f"{item.name} has {counted(item.uses, 'use')} left.")
    if salvage:
        turned = min(salvage, who.salvage)
        adjust(play, who, "salvage", -salvage)
        adjust(play, who, "resources", turned)
    if who.tag("reload"):
        lose_tag(play, who, "reload")


@verb(
    "downtime-limit 3",
    Access.GM,
    edits=lambda scene, _: {"moves": scene.game.campaign.downtime_limit},
)
def downtime_limit(
    play: Play, moves: Annotated[int, number(0, 99, "Downtime Moves for each character")]
) -> None:
    """Set how many Downtime Moves each character makes between missions."""
    campaign = play.game.campaign
    had, campaign.downtime_limit = campaign.downtime_limit, moves
    allowed = counted(moves, "Downtime Move")
    play.say(f"Each character has {allowed} between missions, and had {had}.")


Price = Annotated[int, number(0, 999_999, "credits, in place of the usual price")]


@verb("buy ash shotgun")
def buy(
    play: Play,
    who: Who,
    item: Annotated[Item, one_of("ITEM", "item", catalogue)],
    *,
    price: Price | None = None,
) -> None:
    """Buy an item from the quartermaster, with credits and the team's rating."""
    if price is None and not item.price:
        raise Refusal(f"The {item.name} is not for sale. It needs a price that the GM names.")
    cost = item.price if price is None else price
    play.warn(*quartermaster.closed(play.game))
    play.warn(*quartermaster.obstacles(play.game, who, item, cost))
    paid = min(cost, who.credits)
    who.credits -= paid
    creation.issue(who, item)
    bill = counted(cost, "credit") if paid == cost else f"{paid} of its {cost} credits"
    play.say(f"{who.name} buys the {item.name} for {bill}, and has {who.credits or 'none'} left.")
    play.warn(*burdens(who))


@verb("sell ash pistol")
def sell(play: Play, who: Who, item: Carried, *, price: Price | None = None) -> None:
    """Sell an item to the quartermaster, for half its price."""
    offer = quartermaster.offer_for(item, play.content)
    if price is None and not offer:
        why = "is only lent" if is_lent(item) else "has no price"
        raise Refusal(f"The {item.name} {why}. It needs a price that the GM names.")
    play.warn(*quartermaster.closed(play.game))
    del who.gear[item.id]
    play.say(f"{who.name} sells the {item.name}.")
    if paid := offer if price is None else price:
        adjust(play, who, "credits", paid)

"""Seeded teams, new or with the advances and purchases of some missions behind them."""

from fallen_tui.model.terms import Trait
from fallen_tui.rules import creation

STAGES = {"new": 0, "middling": 4, "veteran": 8}  # missions done
SIZES = (2, 4, 6)
_FIGHTING = [Trait.CALM, Trait.CALM, Trait.ALERT, Trait.ALERT, Trait.BODY, Trait.RESOLVE]
_CALLING = {
    "grenadier": Trait.BODY,
    "carbonier": Trait.BODY,
    "hospitalier": Trait.MIND,
    "voltigeur": Trait.RESOLVE,
}


def recruits(content, dice, size=4, playbooks=()):
    """Make new characters as Surprise Me does."""
    team = []
    for playbook in playbooks or [""] * size:
        who = creation.enlist(creation.surprise(content, team, dice, playbook), content)
        who.id = f"cleaner{len(team)}"
        team.append(who)
    return team


def seasoned(content, dice, size, missions):
    team = recruits(content, dice, size)
    for done, mission in enumerate([*content.missions.values()][:missions], 1):
        reward(team, mission, done, content, dice)
    return team


def reward(team, mission, rating, content, dice):
    """Two sessions and a successful Review give each one advance and the pay, and 1 rating."""
    for who in team:
        _advance(who, content, dice)
        who.credits += mission.pay
        wanted = content.items.get(_wanted(who, dice))
        if wanted and wanted.price <= who.credits and wanted.rating <= rating:
            who.credits -= wanted.price
            creation.issue(who, wanted)


def _advance(who, content, dice):
    """Two advances in three go on a trait that helps in a fight, and the rest on a Move."""
    calling = [_CALLING[who.playbook]] * 3 if who.playbook in _CALLING else []
    traits = [trait for trait in _FIGHTING + calling if who.traits[trait] < 2]
    picks = creation.picks_of(content.playbooks[who.playbook], content)
    moves = [move.id for move in picks if move.id not in who.moves]
    if moves and (not traits or dice.random() < 1 / 3):
        who.moves.append(dice.choice(moves))
    elif traits:
        who.traits[dice.choice(traits)] += 1


def _wanted(who, dice):
    """A good gun comes first, then grenades. Then some save for armour, and some for a rifle."""
    gear = who.gear.values()
    if not any(item.has("range") and item.harm >= 3 for item in gear):
        return "long-gun"
    if not any(item.has("thrown") and item.is_weapon for item in gear):
        return "frag-grenades"
    if not who.augmented and dice.random() < 0.75:
        return "heavy-armour"
    return "" if any(item.has("ap") for item in gear) else "marksmans-rifle"

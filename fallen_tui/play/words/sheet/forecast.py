"""The damage that a weapon or a choice would do, told before it is picked."""

from fallen_tui.model.character import COUNTERS, Character
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.gear import Item
from fallen_tui.model.move import Choice
from fallen_tui.model.prompt import Situation
from fallen_tui.rules.aim import foes_for, weapons_for
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.campaign import miasma_held
from fallen_tui.rules.damage import (
    Blow,
    against_character,
    against_foe,
    attack_blow,
    describe,
    foe_blow,
    in_every_spelling,
)
from fallen_tui.text.spans import MUTED, WARY, RichText, spaced


def weapon_forecast(view: View, who: Character, weapon: Item, situation: Situation) -> str:
    blow, _ = attack_blow(who, weapon, situation, 0, view.content)
    foe = _foe(view, situation)
    if foe is None or foe.masked_as:
        return f"deals {_unopposed(blow)}"
    return f"deals {against_foe(_reaching(view, foe.id, blow), foe)}"


def choice_forecast(view: View, who: Character, choice: Choice, situation: Situation) -> str:
    foe = _foe(view, situation)
    parts = [_dealt(view, who, choice, situation, foe), _suffered(view, who, choice, foe)]
    return "; ".join(filter(None, parts))


def with_forecast(label: RichText, forecast: str) -> RichText:
    return spaced([label, (forecast and f"→ {forecast}", MUTED)])


def shortfall(view: View, who: Character, choice: Choice) -> RichText:
    """Return what the choice would spend that is not there to be spent."""
    drugs = next((item.uses or 0 for item in who.gear.values() if item.is_medkit), 0)
    held = [
        *((one.label, getattr(who, k), getattr(choice, k, 0)) for k, one in COUNTERS.items()),
        ("Drugs", drugs, choice.drugs),
    ]
    notes = [_lack("you have", *one) for one in held]
    notes.append(_lack("the team has", "MIASMA", miasma_held(view.game), choice.miasma))
    return "; ".join(filter(None, notes)), WARY


def _lack(who_has: str, name: str, held: int, change: int) -> str:
    if change >= 0 or held >= -change:
        return ""
    return f"needs {-change} {name}, and {who_has} {f'only {held}' if held > 0 else 'none'}"


def offered(
    view: View, who: Character, choice: Choice, label: RichText, forecast: str = ""
) -> RichText:
    return spaced([with_forecast(label, forecast), shortfall(view, who, choice)])


def _foe(view: View, situation: Situation) -> Foe | None:
    """Return the foe that was named, or else the only one that the Move could be for."""
    foes = foes_for(view, view.content.moves.get(situation.move))
    named = view.encounter.foes.get(situation.foe) if view.encounter else None
    return named or (foes[0] if len(foes) == 1 else None)


def _reaching(view: View, token: str, blow: Blow) -> Blow:
    return battlefield(view).softened(token, in_every_spelling(blow, view.content))


def _amount(harm: int, stress: int) -> str:
    return describe(harm, stress) or "no damage"


def _unopposed(blow: Blow) -> str:
    whole = blow.summed()
    return f"{_amount(whole.harm, whole.stress)} before armour"


def _dealt(
    view: View, who: Character, choice: Choice, situation: Situation, foe: Foe | None
) -> str:
    kind = choice.pierce_as.label
    pierced = f"{choice.pierce} {kind} that ignores armour" if choice.pierce else ""
    if choice.deal is None:
        return pierced
    likely = weapons_for(view, who, view.content.moves.get(situation.move), foe)
    weapon = who.gear.get(situation.weapon) or next(iter(likely), None)
    blow, _ = attack_blow(who, weapon, situation, choice.deal, view.content)
    if foe is None or foe.masked_as:
        struck = _unopposed(blow)
    else:
        dealt = against_foe(_reaching(view, foe.id, blow), foe)
        scatters = situation.doubles and "scatter" in blow.tags
        struck = f"{_amount(dealt.harm, dealt.stress)} to {foe.name}"
        struck += ", shared with any foes beside it" if scatters else ""
    return ", and ".join(filter(None, [struck, pierced]))


def _suffered(view: View, who: Character, choice: Choice, foe: Foe | None) -> str:
    if choice.suffer is None or foe is None or foe.masked_as:
        return ""
    blow = _reaching(view, who.id, foe_blow(foe).plus(choice.suffer, "by choice"))
    taken = against_character(blow, who, view.content)
    return f"you take {_amount(taken.harm, taken.stress)}"

"""The flows for damage, healing and tags, which the sheet and the dashboard share."""

from fallen_tui.commands.arguments import Pick
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.terms import Care, Damage
from fallen_tui.rules import healing, tags, track
from fallen_tui.rules.damage import Blow, Reckoning, against_character, against_foe
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.text import Piece, clip, ink
from fallen_tui.ui.theme import MUTED, WARY
from fallen_tui.ui.widgets.drawing import hints_width
from fallen_tui.ui.widgets.track_art import marks_of
from fallen_tui.words.phrases import wound_text

DIGITS = [*"123456789"]


async def damage(desk: Desk, who: Character | Foe, kind: Damage) -> None:
    """One more key: the amount, with what each would come to on show."""
    ap = raw = False

    def reckon(amount: int) -> Reckoning:
        blow = Blow(**{kind.value: amount}, tags=frozenset(["ap"] * ap), raw=raw)  # type: ignore[arg-type]
        if isinstance(who, Foe):
            return against_foe(blow, who)
        return against_character(blow, who, desk.view.content)

    while True:
        working = reckon(9).working.removeprefix("9 ")
        whom = "" if who.id == desk.view.seat else f" to {clip(who.name, 14)}"
        question = kind.label + whom + (working and f" ({working})") + ":"
        switches: dict[str, Piece] = {"a": "AP" + " ✓" * ap} if kind is Damage.HARM else {}
        switches |= {"r": "raw" + " ✓" * raw, "enter": "more"}
        sums: dict[str, Piece] = {
            digit: (f"→{reckon(int(digit)).total}" if working else "", MUTED) for digit in DIGITS
        }
        # Every digit works, but only those that keep the question to one line are shown.
        room = desk.app.size.width - 3 - ink(question).cell_length
        while len(sums) > 3 and hints_width(sums | switches) > room:
            sums.popitem()
        answer = await desk.key(question, sums | switches)
        if answer not in switches or answer == "enter":
            break
        ap, raw = ap ^ (answer == "a"), raw ^ (answer == "r")
    if answer in DIGITS:
        await desk.send(kind, who=who.id, amount=answer, raw=raw, **({"ap": True} if ap else {}))
    elif answer == "enter":
        await desk.form(kind, {"ap": ap, "raw": raw}, who=who.id)


async def heal(desk: Desk, who: Character | Foe, number: int | None = None) -> None:
    """Which wound, if there are several and none is picked; then how much."""
    if isinstance(who, Foe):
        answer = await desk.key(f"Heal {clip(who.name, 20)} by:", dict.fromkeys(DIGITS, ""))
        if answer in DIGITS:
            await desk.send("heal", who=who.id, amount=answer)
        return
    wounds = track.wounds(who.track)
    if not wounds:
        raise Refusal(f"{who.name} has no wound to heal.")
    if number is None and len(wounds) > 1:
        options = [(marks_of(wound), n) for n, wound in enumerate(wounds, 1)]
        if (number := await desk.digit("Heal which wound?", options)) is None:
            return
    await _heal_wound(desk, who, number or 1, wounds[(number or 1) - 1])


async def _heal_wound(desk: Desk, who: Character, number: int, wound: track.Wound) -> None:
    cares, erase = list(Care), False
    care = (
        Care.HOSPITALIER
        if desk.view.game.characters.get(desk.view.seat, who).playbook == "hospitalier"
        else Care.FIRST_AID
    )
    while True:
        why = healing.obstacle(wound, care)
        question = ink(
            f"Heal {wound_text(wound)}", (why and f" ({care.label} cannot: {why})", WARY), ":"
        )
        hints: dict[str, Piece] = dict.fromkeys(DIGITS[: wound.size], "")
        hints |= {} if why else {"enter": "all"}
        answer = await desk.key(
            question, hints | {"b": f"by {care.label}", "x": "erase" + " ✓" * erase}
        )
        if answer not in ("b", "x"):
            break
        erase ^= answer == "x"
        care = cares[(cares.index(care) + (answer == "b")) % len(cares)]
    if answer in DIGITS or (answer == "enter" and not why):
        amount = wound.size if answer == "enter" else answer
        await desk.send("heal", who=who.id, amount=amount, wound=number, by=care, erase=erase)


async def tag(desk: Desk, who: Character | Foe) -> None:
    """One list both gives tags and takes them away."""
    from fallen_tui.commands.content_lists import known_tags

    content = desk.view.content
    borne = [tag if isinstance(tag, str) else tag.name for tag in who.tags]
    picks = list(known_tags(desk.view, {"who": who}))
    ending = [
        Pick(name, f"End {tags.label(name, content)}", False, "take it away") for name in borne
    ]
    pick = await desk.pick(f"Tag {who.name}", ending + picks, free="as a tag of your own")
    if pick and pick.id == "vulnerable" and pick.value:
        await _vulnerable(desk, who)
    elif pick:
        await desk.send("untag" if pick.value is False else "tag", who=who.id, tag=pick.id)


async def _vulnerable(desk: Desk, who: Character | Foe) -> None:
    gear = (rule for rule in desk.view.content.tags.values() if rule.kind == "gear")
    picks = [Pick(kind, kind.label, kind, "from any source") for kind in Damage]
    picks += [Pick(rule.id, rule.name, rule, rule.text) for rule in gear]
    if pick := await desk.pick("Vulnerable to what?", picks, free="in your own words"):
        await desk.send("tag", who=who.id, tag=f"Vulnerable to {pick.id}")

"""Damage, healing and tags, for a character or a foe."""

from attrs import evolve

from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import Then, by_number, form, menu, quickly, search, send
from fallen_tui.engine.steps import Flow, Option, Send, Switch
from fallen_tui.model.character import Character
from fallen_tui.model.errors import Refusal
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import View
from fallen_tui.model.terms import Care, Damage
from fallen_tui.model.text import counted
from fallen_tui.play.content_lists import known_tags
from fallen_tui.play.words.phrases import wound_text
from fallen_tui.play.words.track import bare_rows, condition, marks_of, relief, wound_line
from fallen_tui.rules import healing, tags, track
from fallen_tui.rules.damage import Reckoning, against_character, against_foe, blow_of
from fallen_tui.text.drawing.cells import clip
from fallen_tui.text.spans import GOOD, MUTED, WARY, RichText, spaced

DIGITS = [*"123456789"]
_ALWAYS_SHOWN = 3


def numbered(foe: Foe, label: RichText) -> Option:
    """In a menu too, a foe is picked by the number on its token."""
    return Option("", label, digit=foe.number)


def damage(view: View, who: Character | Foe, kind: Damage) -> Flow:
    ap = raw = False

    def reckon(amount: int) -> Reckoning:
        blow = evolve(blow_of(kind, amount, raw=raw), tags=frozenset(["ap"] if ap else []))
        if isinstance(who, Foe):
            return against_foe(blow, who)
        return against_character(blow, who, view.content)

    while True:
        working = reckon(9).steps
        whom = "" if who.id == view.seat else f" to {clip(who.name, 14)}"
        totals = {n: (working and f"becomes {reckon(n).total}", MUTED) for n in range(1, 10)}
        options = [Option(str(n), "", to, spare=n > _ALWAYS_SHOWN) for n, to in totals.items()]
        switches = [Switch("a", "piercing", ap)] if kind is Damage.HARM else []
        switches.append(Switch("r", "exact", raw))
        title = kind.label + whom + (working and f" ({working})") + ":"
        answer = yield from quickly(title, [*options, Option("enter", "more")], switches)
        if all(answer != switch.key for switch in switches):
            break
        ap, raw = ap ^ (answer == "a"), raw ^ (answer == "r")
    if answer in DIGITS:
        return send(kind, who=who.id, amount=answer, raw=raw, ap=ap)
    return form(kind, {"ap": ap, "raw": raw}, who=who.id) if answer == "enter" else None


def damage_from_list(view: View, who: Character, kind: Damage) -> Flow:
    options: list[tuple[str, Send]] = []
    for amount in range(1, 10):
        taken = against_character(blow_of(kind, amount), who, view.content)
        label = f"{amount} {kind.label}" + (taken.working and f" comes to {taken}")
        options.append((label, send(kind, who=who.id, amount=amount)))
    options.append(("Past armour, mixed, or traded as it lands…", form(kind, who=who.id)))
    return menu(f"Take {kind.label}", options)


def treat(view: View, who: Character, number: int | None = None) -> Flow:
    """Heal with the track in sight and each wound spelt out."""
    wounds = dict(enumerate(track.wounds(who.track), 1))
    if not wounds:
        raise Refusal(f"{who.name} has no wound to heal.")
    care = healing.care_by(view.game.characters.get(view.seat, who))
    picture = [*bare_rows(who), condition(who)]
    if number is None:
        listing = [(wound_line(who, n, wound, care), n) for n, wound in wounds.items()]
        title = f"Treat which of {who.name}'s wounds?"
        number = (yield from menu(title, listing, spaced(picture, "\n"))) if listing[1:] else 1
    if number is None:
        return None
    wound = wounds[number]
    options = []
    for n in () if healing.obstacle(wound, care) else range(1, wound.size + 1):
        label = f"Heal {counted(n, 'box', 'boxes')}{': the whole wound' if n == wound.size else ''}"
        options.append((label, send("heal", who=who.id, amount=n, wound=number, by=care)))
    other = form("heal", {"amount": wound.size}, None, who=who.id, wound=number)
    options.append(("By some other care…", other))
    text = spaced([*picture, wound_line(who, number, wound, care)], "\n")
    return (yield from menu(f"Treat {who.name}", options, text))


def heal(view: View, who: Character | Foe, number: int | None = None) -> Flow:
    if isinstance(who, Foe):
        answer = yield from quickly(f"Heal {clip(who.name, 20)} by:", dict.fromkeys(DIGITS, ""))
        return send("heal", who=who.id, amount=answer) if answer in DIGITS else None
    wounds = track.wounds(who.track)
    if not wounds:
        raise Refusal(f"{who.name} has no wound to heal.")
    if number is None and len(wounds) > 1:
        options = [
            (spaced([marks_of(wound), (relief(who, wound), GOOD)], " "), n)
            for n, wound in enumerate(wounds, 1)
        ]
        if (number := (yield from by_number("Heal which wound?", options))) is None:
            return None
    return (yield from _heal_wound(view, who, number or 1, wounds[(number or 1) - 1]))


def _heal_wound(view: View, who: Character, number: int, wound: track.Wound) -> Flow:
    cares, erase = list(Care), False
    care = healing.care_by(view.game.characters.get(view.seat, who))
    while True:
        why = healing.obstacle(wound, care)
        cannot = why and f" ({care.label} cannot: {why})", WARY
        options = dict.fromkeys(DIGITS[: wound.size], "") | ({} if why else {"enter": "all"})
        switches = [Switch("b", f"by {care.label}", on=False), Switch("x", "erase", erase)]
        answer = yield from quickly([f"Heal {wound_text(wound)}", cannot, ":"], options, switches)
        if answer not in ("b", "x"):
            break
        erase ^= answer == "x"
        care = cares[(cares.index(care) + 1) % len(cares)] if answer == "b" else care
    if answer not in DIGITS and (answer != "enter" or why):
        return None
    amount = wound.size if answer == "enter" else answer
    return send("heal", who=who.id, amount=amount, wound=number, by=care, erase=erase)


def tag(view: View, who: Character | Foe, then: Then | None = None) -> Flow:
    borne = [tag if isinstance(tag, str) else tag.name for tag in who.tags]
    picks = [
        Candidate(name, f"End {tags.label(name, view.content)}", False, "take it away")
        for name in borne
    ]
    picks += known_tags(view, {"who": who})
    pick = yield from search(f"Tag {who.name}", picks, free="as a tag of your own")
    if pick and pick.id == "vulnerable" and pick.value:
        gear = (rule for rule in view.content.tags.values() if rule.kind == "gear")
        picks = [Candidate(kind, kind.label, kind, "from any source") for kind in Damage]
        picks += [Candidate(rule.id, rule.name, rule, rule.text) for rule in gear]
        pick = yield from search("Vulnerable to what?", picks, free="in your own words")
        pick = pick and pick._replace(id=f"Vulnerable to {pick.id}")
    if pick is None:
        return None
    return send("untag" if pick.value is False else "tag", then, who=who.id, tag=pick.id)

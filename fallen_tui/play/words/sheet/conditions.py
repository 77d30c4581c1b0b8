"""Tags, modifiers, Hold and whatever else comes and goes. Each key is `kind:name`."""

from collections.abc import Iterator

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.play.words.phrases import hold_text, modifier_text, tag_text, with_origin
from fallen_tui.rules import tags
from fallen_tui.text.spans import BAD, GOOD, WARY, Entry

_TAG_ENDS = {
    "removed": "Lasts until you end it.",
    "encounter": "Ends with the fight at the latest.",
    "hit": "Ends when you roll 7 or more.",
    "move": "Ends after your next roll.",
    "other": "Ends after anyone's next Move.",
}
_ENDS = {
    "hold": "Lasts until it is spent.",
    "tokens": "Resting returns one.",
    "emotion": "Lasts until you change it.",
    "spare": "Each is gone once it is used.",
}
_DOES = {
    "tokens": "Each action token gives -1 to your rolls.",
    "spare": "Each takes 1 Stress in place of your track.",
}


def condition_entries(view: View, who: Character, *, brief: bool = False) -> Iterator[Entry]:
    for tag in who.tags:
        yield Entry(f"tag:{tag.name}", (tag_text(tag, view, brief=brief), WARY), terms=(tag.name,))
    for one in who.modifiers.values():
        text = modifier_text(one, view, brief=brief), GOOD if one.value > 0 else BAD
        yield Entry(f"modifier:{one.id}", text, terms=(one.kind,))
    for source, held in who.hold.items():
        text = hold_text(source, held, view, brief=brief), GOOD
        yield Entry(f"hold:{source}", text, terms=("hold",))
    if who.tokens and view.uses(Option.ROUNDS):
        yield Entry("tokens:", (counted(who.tokens, "action token"), BAD))
    if who.emotion and view.uses(Option.EMOTIONS):
        yield Entry("emotion:", f"{who.emotion} {who.emotion_level}")
    if spare := who.track.one_use_stress:
        text = counted(spare, "one-use Stress box", "one-use Stress boxes"), GOOD
        yield Entry("spare:", text, terms=("stress",))


def how_it_ends(view: View, who: Character, key: str) -> str:
    kind, _, name = key.partition(":")
    if kind == "tag":
        rule = tags.rule_for(name, view.content)
        if rule and rule.id == "reload":
            return "Ends when you spend 1 Ammo."
        if rule and rule.id == tags.ATTENTION:
            return "Ends when a foe attacks you."
        return _TAG_ENDS[rule.until if rule else "removed"]
    if kind == "modifier" and (modifier := who.modifiers.get(name)):
        forward = modifier.kind == "forward"
        return "Ends with the next roll that it applies to." if forward else _TAG_ENDS["removed"]
    return _ENDS.get(kind, "")


def explanation(view: View, who: Character, key: str) -> str:
    kind, _, name = key.partition(":")
    does = _DOES.get(kind, "")
    if kind == "tag":
        rule = tags.rule_for(name, view.content)
        does = with_origin(rule) if rule else "A tag of your own: it changes no sums."
    elif kind == "modifier" and (modifier := who.modifiers.get(name)):
        term = view.content.tags.get(modifier.kind)
        does = term.text if term else ""
    elif kind == "hold":
        move = view.content.moves.get(name)
        ways = "; ".join(choice.text.rstrip(".") for choice in move.spend) if move else ""
        does = f"For 1 Hold: {ways}." if ways else "Tick it before a roll, for +1 a point."
    return "\n".join(filter(None, [does, how_it_ends(view, who, key)]))

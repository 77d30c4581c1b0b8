"""Tags, modifiers, Hold and whatever else comes and goes. Each key is `kind:name`."""

from collections.abc import Iterator

from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.terms import Option
from fallen_tui.model.text import counted
from fallen_tui.words.phrases import hold_text, modifier_text, tag_text
from fallen_tui.words.roles import BAD, GOOD, WARY
from fallen_tui.words.spans import Entry


def condition_entries(view: View, who: Character) -> Iterator[Entry]:
    for tag in who.tags:
        yield Entry(f"tag:{tag.name}", (tag_text(tag, view), WARY), terms=(tag.name,))
    for one in who.modifiers.values():
        text = modifier_text(one, view), GOOD if one.value > 0 else BAD
        yield Entry(f"modifier:{one.id}", text, terms=(one.kind,))
    for source, held in who.hold.items():
        yield Entry(f"hold:{source}", (hold_text(source, held, view), GOOD), terms=("hold",))
    if who.tokens and view.uses(Option.ROUNDS):
        yield Entry("tokens:", (counted(who.tokens, "action token"), BAD))
    if who.emotion and view.uses(Option.EMOTIONS):
        yield Entry("emotion:", f"{who.emotion} {who.emotion_level}")
    if spare := who.track.one_use_stress:
        text = counted(spare, "one-use Stress box", "one-use Stress boxes"), GOOD
        yield Entry("spare:", text, terms=("stress",))

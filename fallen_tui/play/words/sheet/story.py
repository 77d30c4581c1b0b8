"""Who the character is: looks, rank, cards, notes, and behind a mask their Loyalty and secrets."""

from collections.abc import Iterator

from fallen_tui.model.character import COUNTERS, LOOKS, Character, Private
from fallen_tui.model.game import View
from fallen_tui.model.text import opening
from fallen_tui.play.words.phrases import field_label, loyalty_change_text
from fallen_tui.rules.hx import RIFT_PER_MUTATION, XP_PER_ADVANCE, endgame_due
from fallen_tui.rules.miasma import moves_of
from fallen_tui.text.spans import BAD, BOLD, MUTED, Entry, RichText

MASK = "mask:loyalty"  # the key of the row that hides or shows what is private
_NOTE = 60  # characters


def _row(key: str, label: str, *text: RichText, value: object = None) -> Entry:
    return Entry(key, (label, MUTED), list(text), value, (key.partition(":")[2],))


def _notes(notes: str) -> RichText:
    """Long notes would push the rest of the story out of sight, so only their last line shows."""
    lines = [line for line in notes.split("\n") if line.strip()]
    if notes.count("\n") < 2 and len(notes) <= 2 * _NOTE:
        return notes or ("none yet", MUTED)
    rest = "the rest is in the Journal"
    return [opening(lines[-1] if lines else "", _NOTE), (f" ({rest})", MUTED)]


def story_rows(view: View, who: Character, *, unmasked: bool) -> Iterator[Entry]:
    yield _row("notes:", "Notes", _notes(who.notes))
    costs = f"an advance costs {XP_PER_ADVANCE}", f"a mutation costs {RIFT_PER_MUTATION}"
    for key, cost in zip(("xp", "rift"), costs, strict=True):
        score, price = getattr(who, key), (f"  ({cost})", MUTED)
        yield _row(f"count:{key}", COUNTERS[key].label, str(score), price, value=score)
    if unmasked and who.private:
        yield from _private(view, who.private)
    elif unmasked:
        lost = "unknown", BAD
        yield _row(MASK, "Loyalty", lost, ("  choose this to set it again", MUTED))
    else:
        yield _row(MASK, "Loyalty, secrets", "hidden")
    for card in who.cards.values():
        played = " (played)" if card.played else "", MUTED
        yield _row(f"card:{card.id}", f"{card.kind.title()} card", card.text, played)
    for n, advance in enumerate(who.advances):
        yield _row(f"entry:Advance{n}", "Advance", advance, value=advance)
    for n, mutation in enumerate(who.mutations):
        effects = [(f"  {m.in_short or m.name}", MUTED) for m in moves_of(mutation, view.content)]
        yield _row(f"entry:Mutation{n}", "Mutation", mutation, *effects, value=mutation)
    texts = {look: getattr(who.looks, look) for look in LOOKS}
    texts |= {"name": who.name, "nickname": who.nickname, "rank": who.rank.label}
    texts |= {"playbook": view.content.playbook_name(who.playbook)}
    yield from (_row(f"set:{name}", field_label(name), t, value=t) for name, t in texts.items())


def story_advice(key: str) -> str:
    return {
        "count:xp": f"{XP_PER_ADVANCE} XP buy an advance (a house rule).",
        "count:rift": f"{RIFT_PER_MUTATION} Rift buy a mutation (a house rule).",
        MASK: "Neither the GM nor the other players see these.",
    }.get(key, "")


def _private(view: View, private: Private) -> Iterator[Entry]:
    due = "  the Endgame is due" if endgame_due(private.loyalty) else "", BAD
    shared = private.confided_to and f"  shown to {view.name_of(private.confided_to)}"
    yield _row(MASK, "Loyalty", (str(private.loyalty), BOLD), due, (shared, MUTED))
    for n, change in enumerate(private.history):
        yield _row(f"history:{n}", f"  {change.date}", loyalty_change_text(change))
    for n, secret in enumerate(private.secrets, 1):
        yield _row(f"secret:{n}", "Secret", secret)
    for other in view.game.characters.values():
        if other.private and other.id != view.seat:
            told = [f"Loyalty {other.private.loyalty}", *other.private.secrets]
            yield _row(f"confided:{other.id}", f"{other.name} confides", "\n".join(told))

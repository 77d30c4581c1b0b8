"""The roster and the memorial, as there is to read of them in the Campaign."""

from collections.abc import Iterator

from fallen_tui.campaign.chapter import Article, Paragraph, under
from fallen_tui.campaign.recap.words import death_of, session_name
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import listed, opening
from fallen_tui.rules import roster
from fallen_tui.text.spans import ACCENT, BOLD, MUTED, RichText

_LABELS = {"active": "Here", "absent": "Away", "fallen": "Fallen", "retired": "Retired"}
_WHO_COUNTS = "Only those who are here are placed in a fight, issued gear, paid and asked to act."


def _post(view: View, who: Character) -> str:
    return f"{view.content.playbook_name(who.playbook)}, {who.rank.label}"


def _line(view: View, who: Character) -> RichText:
    earlier = view.game.characters.get(who.replaces)
    seat = f", in {earlier.name}'s place" if earlier and roster.has_left(earlier) else ""
    return [(who.name, BOLD), (f"  {_post(view, who)}{seat}", MUTED)]


def roster_article(view: View) -> Article:
    lines = [Paragraph("", (_WHO_COUNTS, MUTED))]
    for state, label in _LABELS.items():
        those = (who for who in view.game.characters.values() if roster.status(who) == state)
        lines += under(label, (_line(view, who) for who in those))
    return Article("Who is here", lines)


def _stone(view: View, who: Character) -> Iterator[Paragraph]:
    game, (number, death) = view.game, death_of(view.game, who)
    name = who.name + (who.nickname and f' "{who.nickname}"')
    yield Paragraph("", [(name, f"{BOLD} {ACCENT}"), (f"  {_post(view, who)}", MUTED)])
    yield Paragraph("Fell", [death, (f" {session_name(game, number)}." if number else "", MUTED)])
    yield from under("Last words", [who.last_words and f'"{who.last_words}"'])
    yield from under("Awards", [listed(who.awards)])
    trusting = (one.name for one in game.characters.values() if one.trust == who.id)
    yield from under("Trusted by", [listed(trusting)])
    yield from under("Last entry", [opening(x.text, 200) for x in list(who.journal.values())[-1:]])
    heir = roster.successor(game, who)
    yield from under("Followed by", [heir.name if heir else ""])
    yield Paragraph("", "")


def memorial_article(view: View) -> Article:
    fallen = sorted(roster.the_fallen(view.game), key=lambda who: death_of(view.game, who)[0])
    return Article("Memorial", [line for who in fallen for line in _stone(view, who)])

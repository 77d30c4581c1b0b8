"""The team as one character sees it: Hx both ways, Trust, and how everyone is holding up."""

from collections.abc import Iterator

from fallen_tui.model.campaign import Tally
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.model.text import signed
from fallen_tui.play.words.track import bare_rows, condition, rows_with_legend, standing
from fallen_tui.rules.roster import party, status
from fallen_tui.text.spans import ACCENT, BAD, BOLD, GOOD, MUTED, Entry, RichText, figure, spaced


def score_span(score: int, role_of_zero: str = MUTED) -> tuple[str, str]:
    return signed(score), GOOD if score > 0 else BAD if score else role_of_zero


def teammate_rows(view: View, who: Character) -> Iterator[Entry]:
    for one in (one for one in party(view) if one.id != view.seat):
        mine, theirs = score_span(who.hx.get(one.id, 0)), score_span(one.hx.get(who.id, 0))
        trust = {"has your Trust": who.trust == one.id, "Trusts you": one.trust == who.id}
        wounds = standing(one, " to rolls")
        notes = [
            ("away" if status(one) == "absent" else "", MUTED),
            wounds,
            (", ".join(filter(trust.get, trust)), ACCENT),
            (who.hx_reasons.get(one.id, ""), MUTED),
        ]
        scores = [(" Hx ", MUTED), mine, (" theirs ", MUTED), theirs]
        yield Entry(one.id, (one.name, BOLD), scores, one, ("hx", "trust"), spaced(notes))


def track_lines(one: Character) -> list[RichText]:
    return bare_rows(one) if one.track.marks or one.track.overflow else [("unhurt", MUTED)]


def teammate_text(who: Character, one: Character) -> RichText:
    mine, theirs = signed(who.hx.get(one.id, 0)), signed(one.hx.get(who.id, 0))
    reason = who.hx_reasons.get(one.id, "")
    hx = f"Hx is your history together: yours is {mine}, and theirs is {theirs}."
    hurt = [*rows_with_legend(one), condition(one)] if one.track.marks else []
    return spaced([*hurt, hx, (reason, MUTED)], "\n")


def team_record(view: View) -> RichText:
    tallies = (figure(tally.label, view.game.campaign.total(tally)) for tally in Tally)
    return spaced([("The team's", MUTED), *tallies])


def hx_table(view: View) -> Iterator[Entry]:
    """Each value has a score and a mark of Trust for each of the team in turn."""
    team = {who.id: who for who in party(view)}
    for who in team.values():
        scores = [("·", MUTED) if key == who.id else score_span(who.hx.get(key, 0)) for key in team]
        marks = ("T" if who.trust == key else "" for key in team)
        yield Entry(who.id, (who.name, BOLD), value=list(zip(scores, marks, strict=True)))


def hx_reasons(view: View) -> Iterator[RichText]:
    for who in view.game.characters.values():
        for key, why in who.hx_reasons.items():
            yield [(f"{who.name} on {view.name_of(key)}: ", MUTED), why]

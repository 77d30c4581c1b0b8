"""What tuning changes in an encounter, for the GM alone."""

from collections.abc import Iterator

from fallen_tui.model.encounter import Encounter
from fallen_tui.model.foe import Foe
from fallen_tui.model.game import Scene
from fallen_tui.model.text import counted, listed
from fallen_tui.play.words.fight.difficulty import some
from fallen_tui.rules import tags
from fallen_tui.rules.battlefield import battlefield
from fallen_tui.rules.damage import describe, foe_blow
from fallen_tui.rules.difficulty import Verdict
from fallen_tui.rules.sight import is_waiting
from fallen_tui.rules.tuning import marked_foes, seen_foes


def changes(scene: Scene, before: Encounter, after: Encounter) -> list[str]:
    """Return a sentence for each change. Foes that change alike share one."""
    board = battlefield(scene, after)
    news: dict[str, list[str]] = {}
    for key, foe in after.foes.items():
        if was := before.foes.get(key):
            if figures := ", ".join(_figures(scene, was, foe)):
                news.setdefault(f"{{}}: {figures}.", []).append(foe.name)
            continue
        form = f"{foe.tuning.form} " if foe.tuning and foe.tuning.form else ""
        where = ", waiting off the board" if is_waiting(board, foe) else ""
        news.setdefault(f"Adds {form}{{}}{where}.", []).append(foe.name)
    if gone := [foe.name for key, foe in before.foes.items() if key not in after.foes]:
        news["Leaves out {}."] = gone
    return [sentence.replace("{}", some(names), 1) for sentence, names in news.items()]


def _figures(scene: Scene, was: Foe, now: Foe) -> Iterator[str]:
    def deals(foe: Foe) -> str:
        blow = foe_blow(foe)
        return describe(blow.harm, blow.stress)

    if now.boxes != was.boxes:
        yield f"{counted(now.boxes, 'box', 'boxes')} (was {was.boxes})"
    if now.armour != was.armour:
        yield f"armour {now.armour} (was {was.armour})"
    if deals(now) != deals(was):
        yield f"deals {deals(now)} (was {deals(was)})"
    if now.shift != was.shift:
        yield f"Shift {now.shift} (was {was.shift})"
    for word, ours, theirs in (("now", now, was), ("no longer", was, now)):
        if names := [tags.label(tag, scene.content) for tag in ours.tags if tag not in theirs.tags]:
            yield f"{word} {listed(names)}"


def cautions(scene: Scene, before: Encounter, after: Encounter) -> Iterator[str]:
    seen = seen_foes(scene, before)
    pairs = ((foe, after.foes[key]) for key, foe in before.foes.items() if key in seen)
    if names := [was.name for was, now in pairs if any(_figures(scene, was, now))]:
        yield f"The players have seen {some(names)}, and may notice the change."


def out_of_reach(scene: Scene, after: Encounter, wanted: Verdict, reached: Verdict) -> str:
    easier = list(Verdict).index(wanted) < list(Verdict).index(reached)
    advice = "weaken a foe or take one out" if easier else "add a foe"
    marked = marked_foes(scene, after)
    hurt = [foe.name for key, foe in after.foes.items() if key in marked and foe.state == "up"]
    kept = f" Tuning leaves alone whoever is hurt or fleeing: {some(hurt)}." if hurt else ""
    return (
        f"It cannot be made {wanted.label} for this team, and the nearest is {reached.label}."
        f"{kept} To go further, {advice} yourself."
    )

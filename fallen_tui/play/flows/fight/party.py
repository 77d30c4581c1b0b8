"""What the GM can do with a character."""

from collections.abc import Iterator, Sequence

from fallen_tui.engine.asking import Branch, branch, form, keyed, later, pick_rest, read, send
from fallen_tui.engine.steps import Flow, Start
from fallen_tui.model.character import Character
from fallen_tui.model.game import View
from fallen_tui.play.flows import hurting
from fallen_tui.play.flows.fight.menus import applying, hurts
from fallen_tui.play.flows.fight.standing_in import answer_for, in_their_seat, roll_for
from fallen_tui.play.flows.miasma import INJECT, can_inject, harvest, harvest_label, inject
from fallen_tui.play.flows.sheet.advancing import advance, mutate
from fallen_tui.play.flows.sheet.extra_boxes import extra_boxes
from fallen_tui.play.words import outline
from fallen_tui.play.words.fight.party import awaited, character_lines
from fallen_tui.rules import track
from fallen_tui.rules.miasma import to_harvest
from fallen_tui.text.drawing.cells import cell, clip
from fallen_tui.text.spans import BOLD, GUTTER, MUTED, RichText, spaced

_COLUMN = 20


def character_menu(
    view: View, who: Character, moving: Sequence[Branch] = (), last: Sequence[Branch] = ()
) -> Flow:
    """`moving` comes from the battlefield's controls. `last` is whatever should end the menu."""
    waits, roll = awaited(view, who), "Roll or make a Move for them"
    branches: list[Branch] = [
        *applying(
            (waits, keyed(f"Answer for them: {waits}", "Act for"), later(answer_for, who)),
            (True, keyed("Ask for a roll", "Ask"), pick_rest("ask", who=who.id)),
            (True, roll if waits else keyed(roll, "Act for"), later(roll_for, who)),
            *((True, *one) for one in hurts(who)),
            (track.wounds(who.track), keyed("Heal a wound", "Heal"), later(hurting.heal, who)),
        ),
        (keyed("Give a tag, or take one away", "Tag"), later(hurting.tag, who)),
        *moving,
        ("Read the sheet", _read_sheet(view, who)),
        ("Give a Forward", form("forward", who=who.id)),
        ("Give an Ongoing", form("ongoing", who=who.id)),
        ("Give or take XP, Rift, Ammo and the like", form("gain", who=who.id)),
        ("Promote", form("promote", who=who.id)),
        ("Advance, mutate or add extra boxes for them…", _growing(who)),
        *applying(
            (to_harvest(view), harvest_label(view), later(harvest, None, None, who)),
            (can_inject(view, who), INJECT, later(inject, who)),
            (view.encounter, "Take off the board", send("remove", who=who.id)),
        ),
        *last,
    ]
    about = spaced(character_lines(view, who), "\n")
    return branch(outline.heading(who, view), branches, about)


def _growing(who: Character) -> Flow:
    pages: dict[str, Start] = {
        f"An advance ({who.xp} XP to spend)": advance,
        f"A mutation ({who.rift} Rift to spend)": mutate,
        "Extra boxes": extra_boxes,
    }
    return branch(who.name, [(k, later(in_their_seat, who, page)) for k, page in pages.items()])


def _read_sheet(view: View, who: Character) -> Flow:
    sections = (spaced(_lines(section), "\n") for section in outline.sheet(who, view))
    return (yield from read(who.name, spaced(sections, "\n\n")))


def _lines(section: outline.Section) -> Iterator[RichText]:
    yield section.title, BOLD
    indent = " " * _COLUMN
    for line in section.lines:
        label = line.label
        if clip(label, _COLUMN - 2) != label:
            yield label, MUTED
            label = ""
        yield [(cell(label, _COLUMN), f"{MUTED} {GUTTER}"), line.text.replace("\n", f"\n{indent}")]

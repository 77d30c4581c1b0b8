"""A character, or a blank playbook, in each of the formats that can be exported."""

from collections.abc import Iterator

from fallen_tui.export import page, prose
from fallen_tui.export.page import BLANK, TICKED, UNTICKED
from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import printable
from fallen_tui.play.words import outline
from fallen_tui.play.words.outline import LabelledText, Section
from fallen_tui.play.words.phrases import (
    MISSING,
    field_label,
    item_summary,
    job,
    move_heading,
    move_in_full,
)
from fallen_tui.play.words.track import rows
from fallen_tui.rules import creation

SUFFIXES = {"markdown": ".md", "text": ".txt", "html": ".html"}
_IN_TEXT = str.maketrans({BLANK: "." * 24, TICKED: "(x) ", UNTICKED: "( ) "})
_KEY = "X Harm, / Stress, O healing. Each new wound takes the other row."
_ROLLS = "2d6 + trait: 10+ succeeds, 7-9 succeeds at a cost, 6 or less is a miss."


def export(who: Character, scene: Scene, form: str, *, private: bool = False) -> str:
    sections = outline.sheet(who, scene, private=private)
    if form != "html":
        return _in_text(form, outline.heading(who, scene), who, sections)
    parts = {section.title: list(section.lines) for section in sections}
    # XP and Rift change as often as the supplies do, so on paper they get boxes too.
    counts = [*parts["Story"][:2], *parts.pop("Supplies")]
    parts["Story"] = [*parts["Story"][2:], *_blanks("", "", "")]
    parts["Wounds"].append(("Marks", _KEY))
    parts = {"Traits": [], "Counts": counts} | parts | {"Basic Moves": _basic_moves(scene)}
    return page.as_html(outline.full_name(who), job(who, scene), who, _sections(parts))


def export_blank(playbook: Playbook, scene: Scene, form: str) -> str:
    recruit = creation.Recruit(playbook=playbook.id, name=playbook.name)
    who = creation.enlist(recruit, scene.content)
    supplies = f"Ammo ({playbook.ammo})", f"Resources ({playbook.resources})", "Salvage"
    role = [("", printable(playbook.text))] if playbook.text else []
    parts: dict[str, list[LabelledText]] = {
        "Traits": [(t.label, "+1" if t in playbook.fixed_traits else BLANK) for t in Trait],
        "Counts": _blanks("XP", "Rift", *supplies, "Credits", "Load"),
        "Cleaner": [*role, *_blanks("Name", "Rank")],
        "Looks": _blanks(*map(field_label, LOOKS)),
        "Wounds": [("Marks", f"{_KEY} Each +1 of Resolve or Body gives one box, up to two.")],
        "Moves (pick two)": list(_moves(playbook, scene)),
        "Kit": list(_kit(playbook, scene)),
        "Team": _blanks("Hx", "Hx", "Hx", "Trust"),
        "Basic Moves": _basic_moves(scene),
    }
    if form == "html":
        return page.as_html(playbook.name, playbook.role, who, _sections(parts), blank=True)
    return _in_text(form, printable(playbook.name), who, _sections(parts))


def _sections(parts: dict[str, list[LabelledText]]) -> list[Section]:
    return [Section(title, tuple(lines)) for title, lines in parts.items() if lines]


def _in_text(form: str, title: str, who: Character, sections: list[Section]) -> str:
    def spelt(line: LabelledText) -> LabelledText:
        return line[0].translate(_IN_TEXT), line[1].translate(_IN_TEXT)

    ruled = [Section(section.title, tuple(map(spelt, section.lines))) for section in sections]
    set_out = prose.as_markdown if form == "markdown" else prose.as_text
    return set_out(title, ruled, rows(who))


def _blanks(*labels: str) -> list[LabelledText]:
    return [(label, BLANK) for label in labels]


def _basic_moves(scene: Scene) -> list[LabelledText]:
    basic = [move for move in scene.content.moves.values() if move.basic]
    labels = {trait: f"+{trait.label}" for trait in Trait} | {None: "No roll"}
    by_trait = ((t, ", ".join(move.name for move in basic if move.trait is t)) for t in labels)
    return [("", _ROLLS), *((labels[t], printable(names)) for t, names in by_trait if names)]


def _moves(playbook: Playbook, scene: Scene) -> Iterator[LabelledText]:
    def line(tick: str, move: Move) -> LabelledText:
        return tick + printable(move_heading(move)), printable(move_in_full(move))

    moves = scene.content.moves
    yield from (line(TICKED, moves[key]) for key in playbook.free_moves if key in moves)
    yield from (line(UNTICKED, move) for move in creation.picks_of(playbook, scene.content))


def _kit(playbook: Playbook, scene: Scene) -> Iterator[LabelledText]:
    def line(tick: str, key: str) -> LabelledText:
        item = scene.content.items.get(key)
        if item is None:
            return tick + key, MISSING
        return tick + printable(item.name), printable(item_summary(item, scene) or "carried")

    yield from (line(TICKED, key) for key in playbook.kit)
    for choice in playbook.kit_choices:
        yield "", printable(f"{choice.label}, pick one:")
        yield from (line(UNTICKED, key) for key in choice.options)

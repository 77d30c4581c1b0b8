"""A character, or a blank playbook, in each of the formats that can be exported."""

from collections.abc import Iterator, Sequence

from fallen_tui.export import prose
from fallen_tui.export.columns import set_out
from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import Scene
from fallen_tui.model.move import Move
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import printable
from fallen_tui.model.track import BOXES, Box, Part, Row
from fallen_tui.play.words import outline
from fallen_tui.play.words.outline import WOUNDS, Detail, Section, section
from fallen_tui.play.words.phrases import (
    MISSING,
    field_label,
    item_summary,
    job,
    move_heading,
    move_in_full,
)
from fallen_tui.play.words.track import rows
from fallen_tui.rules import creation, track
from fallen_tui.text.spans import spans

_PARTS = {Part.RESOLVE: "Res", Part.BODY: "Bod", Part.SUIT: "Suit", Part.DOWNTIME: "DT"}


def _groups(who: Character, *, blank: bool) -> list[list[Box]]:
    possible = [box for box in BOXES if box.part is not Part.SUIT or who.augmented]
    groups: list[list[Box]] = []
    for box in possible if blank else track.boxes(who):
        if groups and box.part is groups[-1][0].part and len(groups[-1]) < 2:
            groups[-1].append(box)
        else:
            groups.append([box])
    return groups


def as_html(
    name: str, role: str, who: Character, sections: Sequence[Section], *, blank: bool = False
) -> str:
    """The first two sections, traits and counts, are set as rows of boxes."""
    from jinja2 import Environment, PackageLoader  # only a web page needs it

    traits, counts, *rest = sections
    size, columns = set_out(rest)
    pages = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, keep_trailing_newline=True
    )
    pages.globals |= {"ROWS": list(Row), "spans": spans}
    pages.globals |= {"PARTS": _PARTS, "PENALISED": track.PENALISED}
    return pages.get_template("page.html").render(
        name=printable(name),
        role=printable(role),
        size=size,
        columns=columns,
        traits=traits,
        counts=counts,
        groups=_groups(who, blank=blank),
        marks=track.cells(who.track),
    )


SUFFIXES = {"markdown": ".md", "text": ".txt", "html": ".html"}
_KEY = "X Harm, / Stress, O healing. Each new wound takes the other row."
_ROLLS = "2d6 + trait: 10+ succeeds, 7-9 succeeds at a cost, 6 or less is a miss."


def export(who: Character, scene: Scene, form: str, *, private: bool = False) -> str:
    sections = outline.sheet(who, scene, private=private)
    if form != "html":
        return _in_text(form, outline.heading(who, scene), who, sections)
    parts = {one.id: list(one.lines) for one in sections}
    # XP and Rift change as often as the supplies do, so on paper they get boxes too.
    counts = [*parts["story"][:2], *parts.pop("supplies")]
    parts["story"] = [*parts["story"][2:], *map(Detail, ["", "", ""])]
    parts[WOUNDS].append(Detail("Marks", _KEY))
    parts = {"traits": [], "counts": counts} | parts
    sections = [*(section(*part) for part in parts.items()), _basic_moves(scene)]
    return as_html(outline.full_name(who), job(who, scene), who, sections)


def export_blank(playbook: Playbook, scene: Scene, form: str) -> str:
    recruit = creation.Recruit(playbook=playbook.id, name=playbook.name)
    who = creation.enlist(recruit, scene.content)
    supplies = f"Ammo ({playbook.ammo})", f"Resources ({playbook.resources})", "Salvage"
    role = [Detail("", playbook.text)] if playbook.text else []
    boxes = "Each +1 of Resolve or Body gives one box, up to two."
    traits = (Detail(t.label, "+1" if t in playbook.fixed_traits else "") for t in Trait)
    sections = [
        section("traits", traits),
        section("counts", map(Detail, ["XP", "Rift", *supplies, "Credits", "Load"])),
        section("cleaner", [*role, Detail("Name"), Detail("Rank")]),
        section("looks", (Detail(field_label(look)) for look in LOOKS)),
        section(WOUNDS, [Detail("Marks", f"{_KEY} {boxes}")]),
        section("moves", _moves(playbook, scene), "Moves (pick two)"),
        section("kit", _kit(playbook, scene)),
        section("team", map(Detail, ["Hx", "Hx", "Hx", "Trust"])),
        _basic_moves(scene),
    ]
    sections = [one for one in sections if one.lines]
    if form == "html":
        return as_html(playbook.name, playbook.role, who, sections, blank=True)
    return _in_text(form, printable(playbook.name), who, sections)


def _in_text(form: str, title: str, who: Character, sections: list[Section]) -> str:
    as_prose = prose.as_markdown if form == "markdown" else prose.as_text
    return as_prose(title, sections, rows(who))


def _basic_moves(scene: Scene) -> Section:
    basic = [move for move in scene.content.moves.values() if move.basic]
    labels = {trait: f"+{trait.label}" for trait in Trait} | {None: "No roll"}
    by_trait = ((t, ", ".join(move.name for move in basic if move.trait is t)) for t in labels)
    lines = [Detail("", _ROLLS), *(Detail(labels[t], names) for t, names in by_trait if names)]
    return section("basic-moves", lines, "Basic Moves")


def _moves(playbook: Playbook, scene: Scene) -> Iterator[Detail]:
    def line(move: Move, *, ticked: bool) -> Detail:
        return Detail(move_heading(move), move_in_full(move), ticked)

    moves = scene.content.moves
    yield from (line(moves[key], ticked=True) for key in playbook.free_moves if key in moves)
    yield from (line(move, ticked=False) for move in creation.picks_of(playbook, scene.content))


def _kit(playbook: Playbook, scene: Scene) -> Iterator[Detail]:
    def line(key: str, *, ticked: bool) -> Detail:
        if (item := scene.content.items.get(key)) is None:
            return Detail(key, MISSING, ticked)
        return Detail(item.name, item_summary(item, scene) or "carried", ticked)

    yield from (line(key, ticked=True) for key in playbook.kit)
    for choice in playbook.kit_choices:
        yield Detail("", f"{choice.label}, pick one:")
        yield from (line(key, ticked=False) for key in choice.options)

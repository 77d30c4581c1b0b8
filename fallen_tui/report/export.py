"""A character, or a blank playbook, in each of the formats that can be exported."""

from fallen_tui.model.character import LOOKS, Character
from fallen_tui.model.content import Playbook
from fallen_tui.model.game import Scene
from fallen_tui.model.terms import Trait
from fallen_tui.model.text import printable
from fallen_tui.report import outline, page, prose
from fallen_tui.report.outline import Line, Section
from fallen_tui.report.page import BLANK
from fallen_tui.report.phrases import item_summary
from fallen_tui.rules import creation

SUFFIXES = {"markdown": ".md", "text": ".txt", "html": ".html"}


def _set(form: str, title: str, who: Character, sections: list[Section], *, blank: bool) -> str:
    if form == "html":
        return page.as_html(title, who, sections, blank=blank)
    ruled = [
        Section(s.title, tuple((a or "-", "." * 24 if b == BLANK else b) for a, b in s.lines))
        for s in sections
    ]
    return (prose.as_markdown if form == "markdown" else prose.as_text)(
        title, ruled, prose.rows(who)
    )


def export(who: Character, scene: Scene, form: str, *, private: bool = False) -> str:
    sections = outline.sheet(who, scene, private=private)
    if form == "html":
        basic = (
            f"{m.name} +{m.trait.label}"
            for m in scene.content.moves.values()
            if m.trait and not m.playbook
        )
        sections.append(Section("Basic Moves", (("", printable(", ".join(basic))),)))
    return _set(form, outline.heading(who, scene), who, sections, blank=False)


def export_blank(playbook: Playbook, scene: Scene, form: str) -> str:
    content = scene.content
    who = creation.enlist(creation.Recruit(playbook=playbook.id, name=playbook.name), content)

    def item(key: str, tick: str) -> Line:
        found = content.items.get(key)
        return (tick + found.name, item_summary(found, scene) or "carried") if found else (key, "?")

    def blanks(*labels: str) -> list[Line]:
        return [(label, BLANK) for label in labels]

    free = [content.moves[key] for key in playbook.free_moves if key in content.moves]
    moves = [("[x] ", move) for move in free] + [
        ("[ ] ", m) for m in creation.picks_of(playbook, content)
    ]
    kit = [item(key, "[x] ") for key in playbook.kit]
    for choice in playbook.kit_choices:
        kit += [(choice.label, "pick one"), *(item(key, "[ ] ") for key in choice.options)]
    parts: dict[str, list[Line]] = {
        "Traits": [(t.label, "+1" if t in playbook.fixed_traits else BLANK) for t in Trait],
        "Cleaner": [
            ("Role", playbook.text or playbook.role),
            *blanks("Name", "Rank", "XP", "Rift"),
        ],
        "Looks": blanks(*(look.replace("_", " ").capitalize() for look in LOOKS)),
        "Wounds": [
            ("Marks", "X Harm, / Stress, O healing; one box for each +1 of Body or Resolve")
        ],
        "Moves (pick two)": [
            (tick + m.name + (f" +{m.trait.label}" if m.trait else ""), m.text) for tick, m in moves
        ],
        "Kit": kit,
        "Supplies": blanks(
            f"Ammo ({playbook.ammo})", f"Resources ({playbook.resources})", "Salvage"
        ),
        "Team": blanks("Hx", "Hx", "Hx", "Trust"),
        "Notes": blanks("", "", ""),
    }
    sections = [
        Section(title, tuple((printable(a), b if b == BLANK else printable(b)) for a, b in lines))
        for title, lines in parts.items()
    ]
    return _set(form, playbook.name, who, sections, blank=True)

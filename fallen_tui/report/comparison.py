"""How one sheet differs from another, for whoever must decide on an import."""

from attrs import evolve, fields

from fallen_tui.model.character import Character
from fallen_tui.model.content import Content
from fallen_tui.model.game import Scene
from fallen_tui.report import prose
from fallen_tui.words import outline

# What is private is never compared, and an update leaves the rest of these to the table.
_NOT_COMPARED = ("id", "private", "prompts", "cast", "homebrew")


def differences(old: Character, new: Character, scene: Scene) -> list[str]:
    content = (new.homebrew or Content()) | scene.content
    known = Scene(seat=scene.seat, game=scene.game, content=content)
    before, after = _lines(old, known), _lines(evolve(new, prompts=old.prompts), known)
    found = [
        f"{label}: {before.get(label, 'none')} -> {after.get(label, 'none')}"
        for label in before | after
        if before.get(label) != after.get(label)
    ]
    names = (field.name for field in fields(Character) if field.name not in _NOT_COMPARED)
    changed = [name for name in names if getattr(old, name) != getattr(new, name)]
    if changed and not found:
        found.append(f"Details of: {', '.join(changed)}")
    if new.homebrew != old.homebrew and (old.homebrew or content != scene.content):
        found.append("The homebrew that it brings")
    return found


def _lines(who: Character, scene: Scene) -> dict[str, str]:
    lines = [("Name", outline.heading(who, scene)), ("Track", " over ".join(prose.rows(who)))]
    lines += [line for section in outline.sheet(who, scene) for line in section.lines]
    lines += [(f"Notes on {item.name}", item.notes) for item in who.gear.values() if item.notes]
    found: dict[str, str] = {}
    for label, value in lines:
        found[label] = f"{found[label]}; {value}" if label in found else value
    return found

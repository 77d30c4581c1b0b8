"""Help, the palette and the glossary, all generated from keys, verbs and content."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.model.move import Move
from fallen_tui.report.phrases import move_outcomes
from fallen_tui.rules.tags import rule_for
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.dialogs.picker import Picker
from fallen_tui.ui.keys import Key, keys_of
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import cell, ink
from fallen_tui.ui.theme import ACCENT, MUTED, STRONG
from fallen_tui.ui.widgets.panel import Panel
from fallen_tui.verbs import by_topic, verbs_for
from fallen_tui.verbs.command import Command
from fallen_tui.verbs.kinds import Pick


def _key_groups(screen: TableScreen) -> list[tuple[str, list[Key]]]:
    """The focused panel's keys, the screen's, then the other panels'."""
    panels = [panel for panel in screen.panels() if isinstance(panel, Panel)]
    groups = [(f"In {p.TITLE}", keys_of(p, screen.keymap)) for p in panels if p is screen.focused]
    groups.append(("Anywhere on this screen", screen.own_keys()))
    groups += [
        (f"In {p.TITLE}", keys_of(p, screen.keymap)) for p in panels if p is not screen.focused
    ]
    return [(title, keys) for title, keys in groups if keys]


def help_lines(screen: TableScreen) -> list[Content]:
    lines = [ink(screen.ABOUT)]
    for title, keys in _key_groups(screen):
        lines += [ink(), ink((title, "bold"))]
        for key in keys:
            label, purpose = key.binding.description, key.binding.tooltip
            lines.append(ink((cell(key.shown, 8), STRONG), cell(label, 13), (purpose, MUTED)))
    for topic, verbs in by_topic(verbs_for(screen.view)).items():
        lines += [ink(), ink((f"Commands to type after the colon: {topic}", "bold"))]
        for verb in verbs:
            lines += [ink((verb.usage, ACCENT)), ink("    ", (verb.summary, MUTED))]
    return lines


async def palette(screen: TableScreen) -> None:
    keys = [
        key
        for _, group in _key_groups(screen)[:2]
        for key in group
        if key.node in (screen, screen.focused)
    ]
    picks = [
        Pick(f"key-{n}", f"{key.binding.description} ({key.shown})", key, key.binding.tooltip)
        for n, key in enumerate(keys)
    ]
    picks += [Pick(verb.name, verb.name, verb, verb.summary) for verb in verbs_for(screen.view)]
    pick = await screen.desk.pick("Palette", picks)
    if pick is None:
        return
    if isinstance(pick.value, Key):
        await screen.app.run_action(pick.value.binding.action, pick.value.node)
        return
    verb, desk = pick.value, screen.desk
    names = {parameter.name for parameter in verb.parameters if parameter.required}
    filled = {name: value for name, value in screen.context().items() if name in names}
    result = await (desk.form(verb.name, filled) if verb.parameters else desk.send(verb.name))
    if result:
        await screen.after(Command(verb.name), result)


async def glossary(desk: Desk, first: Sequence[str]) -> None:
    content = desk.view.content
    near = {rule.id: rule for name in first if (rule := rule_for(name, content))}
    rest = sorted(
        (r for r in content.tags.values() if r.id not in near), key=lambda r: r.name.lower()
    )
    picks = [
        Pick(rule.id, rule.name, rule, f"{rule.text} ({rule.origin})", tuple(rule.aliases))
        for rule in [*near.values(), *rest]
    ]
    await desk.ask(Picker("Glossary", picks, action="close"))


def move_lines(move: Move) -> list[Content]:
    lines = [ink(move.text or move.summary)]
    for band, text, choices in move_outcomes(move):
        lines += [ink(), ink((cell(band, 5), STRONG), text)]
        lines += [ink(("     · ", MUTED), choice) for choice in choices]
    return lines


def move_title(move: Move) -> str:
    return move.name + (f" +{move.trait.label}" if move.trait else "") + f" · {move.origin}"

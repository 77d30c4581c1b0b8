"""Help, the palette and the glossary, all generated from keys, verbs and content."""

from collections.abc import Sequence

from textual.content import Content

from fallen_tui.catalogue import VERBS
from fallen_tui.commands.arguments import Pick
from fallen_tui.commands.command import Command
from fallen_tui.rules.tags import rule_for
from fallen_tui.ui.desk import Desk
from fallen_tui.ui.dialogs.help import COMMANDS, Group, Help
from fallen_tui.ui.dialogs.picker import Picker
from fallen_tui.ui.keys import Key, keys_of
from fallen_tui.ui.table_screen import TableScreen
from fallen_tui.ui.text import ink
from fallen_tui.ui.theme import ACCENT, MUTED
from fallen_tui.ui.widgets.panel import Panel


def _key_groups(screen: TableScreen) -> list[Group]:
    """The screen's keys, the focused panel's, then the other panels'."""
    panels = [panel for panel in screen.panels() if isinstance(panel, Panel) and panel.can_focus]
    panels.sort(key=lambda panel: panel is not screen.focused)
    groups = [(f"In {panel.TITLE}", keys_of(panel, screen.keymap)) for panel in panels]
    # A panel's title shows the key that opens it.
    own = [key for key in screen.own_keys() if not key.binding.action.startswith(("page", "help"))]
    return [("Anywhere", own), *((title, keys) for title, keys in groups if keys)]


async def _use(screen: TableScreen, key: Key) -> None:
    if isinstance(key.node, Panel):
        screen.bring(key.node)
    await screen.app.run_action(key.binding.action, key.node)


def _command_lines(screen: TableScreen) -> list[Content]:
    lines = [ink(("Press : and then type one. Tab completes it.", MUTED))]
    for topic, verbs in VERBS.by_topic(VERBS.offered(screen.view)).items():
        lines += [ink(), ink((topic, "bold"))]
        for verb in verbs:
            lines += [ink((verb.usage, ACCENT)), ink("    ", (verb.summary, MUTED))]
    return lines


async def show_help(screen: TableScreen) -> None:
    typed = bool(screen.check_action("line", ()))
    answer = await screen.desk.ask(Help(screen.ABOUT, _key_groups(screen), commands=typed))
    if isinstance(answer, Key):
        await _use(screen, answer)
    elif answer == COMMANDS:
        await screen.desk.read("Typed commands", _command_lines(screen))


async def palette(screen: TableScreen) -> None:
    focused = screen.focused
    keys = [*(keys_of(focused, screen.keymap) if focused else []), *screen.own_keys()]
    picks = [
        Pick(f"key-{n}", f"{key.binding.description} ({key.shown})", key, key.binding.tooltip)
        for n, key in enumerate(keys)
    ]
    picks += [Pick(verb.name, verb.name, verb, verb.summary) for verb in VERBS.offered(screen.view)]
    pick = await screen.desk.pick("Palette", picks)
    if pick is None:
        return
    if isinstance(pick.value, Key):
        await _use(screen, pick.value)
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
    await desk.ask(Picker("Glossary", picks, only_to_read=True))

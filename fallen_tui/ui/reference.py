"""Help, the palette, the glossary and the Esc menu, all made from keys, verbs and content."""

from collections.abc import Sequence

from fallen_tui.catalogue import VERBS
from fallen_tui.engine.arguments import Candidate
from fallen_tui.engine.asking import form, send
from fallen_tui.engine.command import Command, Result
from fallen_tui.model.game import View
from fallen_tui.play.words.phrases import with_origin
from fallen_tui.rules.tags import rule_for
from fallen_tui.text.edits import verb_title
from fallen_tui.text.marks import key_hint
from fallen_tui.text.spans import ACCENT, MUTED, RichText
from fallen_tui.ui.keys import Key, keys_of
from fallen_tui.ui.panels.panel import Panel
from fallen_tui.ui.prompter import Prompter
from fallen_tui.ui.text import Showable

_HOW_TO_TYPE = (
    "Press {} and then type one. Tab completes it. Put your own words in place of CAPITALS. What "
    "is in [brackets] can be left out."
)


def key_groups(
    anywhere: list[Key], panels: list[Panel], keymap: dict[str, str]
) -> list[tuple[str, list[Key]]]:
    groups = [(f"In {panel.TITLE}", keys_of(panel, keymap)) for panel in panels]
    # A panel's title shows the key that opens it.
    own = [key for key in anywhere if not key.binding.action.startswith(("page", "help"))]
    return [("Anywhere", own), *((title, keys) for title, keys in groups if keys)]


def _command_lines(view: View, key: str) -> list[RichText]:
    lines: list[RichText] = [(_HOW_TO_TYPE.format(key), MUTED)]
    for topic, verbs in VERBS.by_topic(VERBS.offered(view)).items():
        lines += ["", (topic, "bold")]
        for verb in verbs:
            lines += [(verb.usage, ACCENT), ["    ", (verb.summary, MUTED)]]
    return lines


async def show_help(
    controller: Prompter, about: str, groups: list[tuple[str, list[Key]]], *, typed: bool
) -> Key | None:
    """Return the key that the user wants used, if any."""
    from fallen_tui.ui.dialogs.help import COMMANDS, Help

    answer = await controller.ask(Help(about, groups, commands=typed))
    if answer == COMMANDS:
        lines = _command_lines(controller.view, controller.key_for("command"))
        await controller.read("Typed commands", lines)
    return answer if isinstance(answer, Key) else None


async def palette(
    controller: Prompter, keys: list[Key], context: dict[str, str]
) -> Key | tuple[Command, Result] | None:
    """Return the key to use, or the command that was sent. `context` fills in its form."""
    from fallen_tui.play.flows.designed import PAGES, page_for

    picks = [
        Candidate(
            f"key-{n}", f"{key.binding.description} (key {key.shown})", key, key.binding.tooltip
        )
        for n, key in enumerate(keys)
        if key.binding.id not in ("palette", "menu")
    ]
    picks += [
        Candidate(v.name, verb_title(v.name), v, v.summary) for v in VERBS.offered(controller.view)
    ]
    pick = await controller.pick("All actions", picks)
    if pick is None or isinstance(pick.value, Key):
        return pick.value if pick else None
    verb = pick.value
    if page := PAGES.get(verb.name):
        await controller.run(page_for, page)
        return None
    names = {parameter.name for parameter in verb.parameters if parameter.required}
    filled = {name: value for name, value in context.items() if name in names}
    # A player acts as their own character, so there may be nothing left to ask.
    own = filled == {"who": controller.view.seat} and len(verb.parameters) == 1
    asks = verb.parameters and not own
    result = await controller.follow(form(verb.name, filled) if asks else send(verb.name, **filled))
    return (Command(verb.name), result) if result else None


async def glossary(controller: Prompter, first: Sequence[str]) -> None:
    from fallen_tui.ui.dialogs.picker import Picker

    content = controller.view.content
    near = {rule.id: rule for name in first if (rule := rule_for(name, content))}
    rest = sorted(
        (r for r in content.tags.values() if r.id not in near), key=lambda r: r.name.lower()
    )
    picks = [
        Candidate(rule.id, rule.name, rule, with_origin(rule), tuple(rule.aliases))
        for rule in [*near.values(), *rest]
    ]
    await controller.ask(Picker("Glossary", picks, only_to_read=True))


_LABELS = {
    "palette": "All actions",
    "campaign": "Campaign",
    "host": "Host",
    "help": "Help",
    "home": "Home",
}
_PANELS, _SKIP = "menu:panels", "menu:skip"


async def choose(
    controller: Prompter, keys: Sequence[Key], panels: Sequence[Panel]
) -> Key | Panel | None:
    """It sits on the key bar and lets other keys through, so a spare Esc costs nothing."""
    by_id = {key.binding.id: key for key in keys}
    offered = {by_id[name].name: name for name in _LABELS if name in by_id}
    hints: dict[str, Showable] = {_PANELS: "Panels…"} if panels else {}
    hints |= {key: _LABELS[name] for key, name in offered.items()}
    # It comes last, since Enter after a spare Esc takes the first.
    hints |= {_SKIP: "Skip the guide"} if controller.app.guide else {}
    answer = await controller.key("Menu:", hints, passing=True)
    if answer == _SKIP:
        controller.app.guide = None
        controller.app.show_view()
    if answer != _PANELS:
        return by_id[offered[answer]] if answer in offered else None
    return await choose_panel(controller, keys, panels)


async def choose_panel(
    controller: Prompter, keys: Sequence[Key], panels: Sequence[Panel]
) -> Panel | None:
    by_id = {key.binding.id: key for key in keys}

    def label(panel: Panel) -> Showable:
        key = by_id.get(f"to-{panel.TITLE.lower()}")
        return [panel.TITLE, key_hint(key.shown if key else "")]

    return await controller.menu("Go to a panel", [(label(panel), panel) for panel in panels])

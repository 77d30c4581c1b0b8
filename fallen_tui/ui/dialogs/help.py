"""A screen's keys, each with what it does. Enter or a click uses the one at the cursor."""

from fallen_tui.text.spans import MUTED, STRONG
from fallen_tui.ui.dialogs.dialog import WIDTH, Dialog
from fallen_tui.ui.keys import Key, quiet
from fallen_tui.ui.text import as_content
from fallen_tui.ui.widgets.rows import ListRow, Rows, remark

Group = tuple[str, list[Key]]  # under a heading

COMMANDS = "commands"
_FRAME = 4


class Help(Dialog[Key | str]):
    """It answers with the key to use, or with COMMANDS."""

    LIGHT = True
    BINDINGS = [
        quiet("enter", "use"),
        quiet("tab", "turn", priority=True),
        quiet("question_mark", "commands"),
        quiet("q", "cancel"),
    ]

    def __init__(self, about: str, groups: list[Group], *, commands: bool) -> None:
        hints = {"up down": "move", "enter": "use"}
        hints |= {"tab": "next panel"} if len(groups) > 1 else {}
        hints |= {"question_mark": "typed commands"} if commands else {}
        super().__init__("Help", hints | {"escape": "close"})
        self._groups, self._commands = len(groups), commands
        every = [key for _, keys in groups for key in keys]
        names = max(len(key.shown) for key in every)
        labels = max(len(key.binding.description) for key in every)
        rows, indent = [remark(about)], names + labels + 3
        for number, (heading, keys) in enumerate(groups):
            rows += [ListRow("", as_content()), ListRow("", as_content((heading, "bold")))]
            for index, key in enumerate(keys):
                name, label = key.shown.rjust(names), key.binding.description.ljust(labels)
                line = as_content((name, STRONG), f" {label}  ", (key.binding.tooltip, MUTED))
                rows.append(ListRow(f"{number}:{index}", line, key, indent))
        self.box.styles.width = _FRAME + max(
            WIDTH, *(indent + len(key.binding.tooltip) for key in every)
        )
        self.list = Rows(rows)
        self.list.on_choose, self.list.follows_mouse = self.action_use, True
        self.body = [self.list]

    def fit(self) -> None:
        self.list.most = self.lines_free

    def action_turn(self) -> None:
        """It goes by way of the end, so that the group comes to the top with its heading."""
        following = (int(self.list.at[0]) + 1) % self._groups
        self.list.action_step(len(self.list.rows))
        self.list.select(f"{following}:0")
        self.list.scroll_lines(-1 if self.list.beyond[1] else 0)

    def action_use(self) -> None:
        self.answer(self.list.value)

    def action_commands(self) -> None:
        self.answer(COMMANDS if self._commands else None)

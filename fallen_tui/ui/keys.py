"""Declaring keys, and reading them back for the key bar, help and the palette."""

from functools import cache

from attrs import frozen
from textual.binding import Binding
from textual.dom import DOMNode

from fallen_tui.model.text import slug

_SHOWN = {
    "colon": ":", "question_mark": "?", "comma": ",", "full_stop": ".", "plus": "+", "minus": "-",
    "slash": "/", "exclamation_mark": "!", "equals_sign": "=", "escape": "Esc", "delete": "Del",
    "left": "←", "right": "→", "up": "↑", "down": "↓", "pageup": "PgUp", "pagedown": "PgDn",
}  # fmt: skip


def key(
    keys: str, action: str, label: str, purpose: str = "", *, bar: bool = True, pair: str = ""
) -> Binding:
    """The label, as a slug, is the name by which a user's settings can move the key.

    On the key bar and a panel's edge, `pair` stands in for the label. Keys may share one.
    """
    group = Binding.Group(pair) if pair else None
    return Binding(keys, action, label, show=bar, tooltip=purpose, id=slug(label), group=group)


def page_keys(**titles: str) -> list[Binding]:
    return [
        key(name, f"page('{one}')", f"To {one}", f"Open the {one.capitalize()} panel", bar=False)
        for name, one in titles.items()
    ]


def quiet(keys: str, action: str, *, priority: bool = False) -> Binding:
    return Binding(keys, action, show=False, priority=priority)


def shown(name: str) -> str:
    return _SHOWN.get(name) or (name if len(name) == 1 else name.replace("+", "-").capitalize())


@frozen
class Key:
    name: str
    binding: Binding
    node: DOMNode

    @property
    def shown(self) -> str:
        return self.binding.key_display or shown(self.name)

    @property
    def label(self) -> str:
        return self.binding.group.description if self.binding.group else self.binding.description


@cache
def _named_bindings(cls: type) -> list[Binding]:
    ours = (base for base in cls.__mro__ if base.__module__.startswith("fallen_tui"))
    return [binding for base in ours for binding in vars(base).get("BINDINGS", []) if binding.id]


def keys_of(node: DOMNode, keymap: dict[str, str]) -> list[Key]:
    """Return the node's own keys that can be used just now, most particular first."""
    found: dict[str, Key] = {}
    for binding in _named_bindings(type(node)):
        name = binding.id or ""
        pressed = keymap.get(name, binding.key).partition(",")[0]
        # A screen that has its own use for Esc has no menu.
        if name == "menu" and any(key.name == pressed for key in found.values()):
            continue
        if name not in found and node.check_action(binding.action.partition("(")[0], ()):
            found[name] = Key(pressed, binding, node)
    return list(found.values())


def key_for(name: str, node: DOMNode, keymap: dict[str, str]) -> str:
    """Show the key of this name as it is bound now, on the node or its screen, if it is."""
    for binding in (*_named_bindings(type(node)), *_named_bindings(type(node.screen))):
        if binding.id == name:
            return shown(keymap.get(name, binding.key).partition(",")[0])
    return ""

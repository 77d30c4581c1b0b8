"""Notes in Markdown, as they are read, and as a terminal and a web page show them.

Raw HTML stays text, a picture becomes a link to it, and only web and mail addresses are links.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from attrs import frozen

from fallen_tui.model.text import printable
from fallen_tui.text.spans import ACCENT, BOLD, FAINT, GUTTER, MUTED, STRONG, Drawn, RichText, plain

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_SIGNS = r"(?m)[*_`\[\\|]|~~|://|&\S+;|<mailto:|^ *(?:[-+#>=]|\d+[.)]\s)"
_DEEPEST = 24  # The parser drops whatever is nested further. Each list counts twice.
_WRAPPED_AT = 60  # A line of this length may have been broken only to fit a margin.
_ROLES = {"em": "italic", "strong": BOLD, "s": "strike", "a": "underline"}


@frozen
class Notes(Drawn):
    text: str

    @property
    def letters(self) -> RichText:
        return _letters(self.text)


def notes(text: str) -> Notes | str:
    """Plain prose comes back as it is, and loads no parser."""
    return Notes(text) if re.search(_SIGNS, text) else text


def gist(text: str) -> str:
    """Return how the notes begin, without their Markdown."""
    return plain(notes(text[:1000]))


@cache
def _parser(*, addresses: bool) -> "MarkdownIt":
    """Finding bare addresses is slow to set up, so it is left off where there are none."""
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return url.lower().startswith(("http://", "https://", "mailto:"))

    options = {"html": False, "linkify": addresses, "maxNesting": _DEEPEST}
    parser = Parser("default", options).disable("code")
    assert parser.linkify
    if addresses:
        parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})
    return parser


def _nested_as_meant(text: str) -> str:
    """People nest a list by any indent of two or more, and Markdown only by an exact one."""
    lines, parents, fenced = [], list[tuple[int, int]](), False
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if not fenced and (item := re.match(r" *((?:[-*+]|\d{1,9}[.)]) {1,4})\S", line)):
            parents = [one for one in parents if one[0] + 2 <= indent]
            start = parents[-1][1] if parents else 0
            parents.append((indent, start + len(item[1])))
            line = " " * start + line[indent:]
        elif line.strip() and not indent:
            parents = []
        lines.append(line)
    return "\n".join(lines)


@lru_cache(maxsize=64)
def tokens_of(text: str) -> Sequence["Token"]:
    parser = _parser(addresses="://" in text)
    text = printable(text.expandtabs(4)).replace("\N{NO-BREAK SPACE}", " ")
    tokens = parser.parse(_nested_as_meant(text))
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        tokens = parser.parse(re.sub(r"(?m)^ *(\d*)([^\w\s]|_)", r"\1\\\2", text))
    lists: list[list[Token]] = []
    for token in tokens:
        if token.type == "ordered_list_open":
            lists.append([])
        elif token.type == "list_item_open" and token.info:
            lists[-1].append(token)
        elif token.type == "ordered_list_close":
            _number(lists.pop())
        elif token.type.startswith("heading"):
            token.tag = "h4"  # It stands under the headings of whatever shows it.
        elif token.type in ("th_open", "td_open"):
            token.attrs = {}  # A page's policy allows no inline style.
        elif token.children:
            token.children = list(_without_pictures(token.children))
            _keep_strays(token.children)
            _settle_breaks(token.children, token.content.split("\n"))
    return tokens


def _number(items: Sequence["Token"]) -> None:
    """Items keep the numbers that they were given, unless all were given the same."""
    alike = len({item.info for item in items}) == 1
    for index, item in enumerate(items):
        item.info = str(int(item.info) + (index if alike else 0))
        item.attrs["value"] = item.info


def _without_pictures(inline: Sequence["Token"]) -> Iterator["Token"]:
    linked = 0
    for token in inline:
        linked += token.nesting if token.tag == "a" else 0
        if token.type != "image":
            yield token
            continue
        words = token.copy(type="text", tag="", content=token.content or "picture", attrs={})
        link = token.copy(type="link_open", tag="a", nesting=1, attrs={"href": token.attrs["src"]})
        end = link.copy(type="link_close", nesting=-1, attrs={})
        yield from [words] if linked else [link, words, end]


def _keep_strays(inline: Sequence["Token"]) -> None:
    """The stars of `2*3 or 2*2` and of `(*)` would otherwise pair up, and vanish."""

    def text_at(index: int) -> str:
        return inline[index].content if 0 <= index < len(inline) else ""

    opened = []
    for index, token in enumerate(inline):
        if token.type in ("em_open", "strong_open"):
            opened.append(index)
        elif token.type in ("em_close", "strong_close"):
            start = opened.pop()
            outside = text_at(start - 1)[-1:], text_at(index + 1)[:1]
            joined = any(map(str.isalnum if token.tag == "em" else str.isdigit, outside))
            if joined or text_at(start + 1).startswith((*")]/,;",)):
                for mark in (inline[start], token):
                    mark.type, mark.tag, mark.nesting, mark.content = "text", "", 0, mark.markup


def _settle_breaks(inline: Sequence["Token"], lines: Sequence[str]) -> None:
    """A line ends where its writer ended it, unless a sentence plainly runs on."""
    breaks = (token for token in inline if token.tag == "br")
    for token, line, following in zip(breaks, lines, lines[1:], strict=False):
        runs_on = len(line) >= _WRAPPED_AT and (following.lstrip()[:1].islower() or line[-1] == ",")
        if token.type == "softbreak" and runs_on:
            token.type, token.tag, token.content = "text", "", " "
        else:
            token.type = "hardbreak"


class Block(NamedTuple):
    """A block is a paragraph, a heading, a table's row, a rule or some code."""

    kind: str
    parts: Sequence["Token"]  # A row has one for each cell.
    first: str  # the bullets, numbers and indents before its first line, in Markdown
    rest: str  # those before each later line
    apart: bool  # A blank line comes before it.


def blocks_of(text: str) -> Iterator[Block]:
    gutters: list[str] = []
    cells: list[Token] = []
    kind, apart = "", False

    def block(kind: str, parts: Sequence["Token"]) -> Block:
        nonlocal apart
        first, was_apart, apart = "".join(gutters), apart, True
        gutters[:] = [one if one == "> " else " " * len(one) for one in gutters]
        return Block(kind, parts, first, "".join(gutters), was_apart)

    before = ""
    for token in tokens_of(text):
        match token.type:
            case "list_item_open":
                # Markdown lets a list follow text at once only if it counts from 1.
                nested = bool(gutters) and token.info in ("", "1")
                apart &= not (nested or before == "list_item_close")
                gutters.append(f"{token.info}{token.markup} " if token.info else "- ")
            case "blockquote_open":
                gutters.append("> ")
            case "list_item_close" | "blockquote_close":
                if before == "list_item_open":
                    yield block("paragraph", [])
                gutters.pop()
            case "paragraph_open" | "heading_open" | "thead_open" | "tbody_open":
                kind = token.type.removesuffix("_open")
            case "inline" if kind in ("thead", "tbody"):
                cells.append(token)
            case "inline":
                yield block(kind, [token])
            case "tr_close":
                apart &= kind == "thead"
                yield block(kind, cells)
                cells = []
            case "fence" | "hr":
                yield block(token.type, [token])
        before = token.type


def _spans(inline: "Token", role: str) -> Iterator[tuple[str, str]]:
    roles, address = [role], ""
    for token in inline.children or ():
        if token.nesting > 0:
            roles.append(_ROLES[token.tag])
            if token.tag == "a":
                address = "" if token.info == "auto" else f" ({token.attrs['href']})"
        elif token.nesting < 0:
            roles.pop()
            yield address if token.tag == "a" else "", MUTED
        else:
            own = ACCENT if token.type == "code_inline" else ""
            yield "\n" if token.tag == "br" else token.content, " ".join([*roles, own]).strip()


def _gutter(marks: str) -> RichText:
    return marks.replace("-", "•"), f"{MUTED} {GUTTER}"


@lru_cache(maxsize=64)
def _letters(text: str) -> RichText:
    pieces: list[RichText] = []
    for block in blocks_of(text):
        body: list[tuple[str, str]] = []
        if block.kind == "hr":
            body = [("─" * 12, FAINT)]
        elif block.kind == "fence":
            body = [(block.parts[0].content.rstrip("\n"), "")]
        else:
            role = {"heading": STRONG, "thead": BOLD}.get(block.kind, "")
            body = [span for one in block.parts for span in ((" · ", MUTED), *_spans(one, role))][
                1:
            ]
        pieces += [("\n\n" if block.apart else "\n") if pieces else "", _gutter(block.first)]
        for words, role in body:
            first, *later = words.split("\n")
            pieces.append((first, role))
            pieces += (["\n", _gutter(block.rest), (line, role)] for line in later)
    return pieces


def notes_as_html(text: str) -> str:
    tokens, parser = tokens_of(text), _parser(addresses=False)
    for link in (
        one for token in tokens for one in token.children or () if one.type == "link_open"
    ):
        link.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    return f'<div class="notes">{parser.renderer.render(tokens, parser.options, {})}</div>'

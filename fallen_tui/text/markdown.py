"""Writing Markdown: plain text made inert, notes written out again, and parts that fit a chat."""

import re
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from fallen_tui.model.text import printable
from fallen_tui.text.notes import Block, blocks_of

if TYPE_CHECKING:
    from markdown_it.token import Token

LONGEST_MESSAGE = 2000
# An address may hold a pair of brackets, and does not end in its sentence's punctuation.
_ADDRESS = r"""(https?://(?:[^\s<>()"`|\\]|\([^\s<>()"`|\\]*\))+(?<![.,;:!?'’”*\]]))"""
# Within a word, as in a file's name or an address, `_` and `#` mean nothing to Markdown.
_ACTIVE = r"[\\`*\[\]<>|~&@$]|(?<![^\W_])_|_(?![^\W_])|(?<![\w/])#"


def _inert(text: str) -> str:
    parts = enumerate(re.split(_ADDRESS, text))
    return "".join(f"<{one}>" if n % 2 else re.sub(_ACTIVE, r"\\\g<0>", one) for n, one in parts)


def _starting_nothing(line: str) -> str:
    """A line of text must not start a list, or underline the one above."""
    return re.sub(r"^([-+=:])|^(\d+)([.)])", r"\2\\\1\3", line)


def escaped(text: str, *, mid_line: bool = False) -> str:
    """Return text that Markdown, and the chat programs that speak it, will leave as it is."""
    first, *later = (line.strip() for line in _inert(printable(text)).split("\n"))
    lines = [first if mid_line else _starting_nothing(first), *map(_starting_nothing, later)]
    return "  \n  ".join(lines)


def _ticks(code: str, fewest: int) -> str:
    return "`" * max([fewest, *(len(run) + 1 for run in re.findall("`+", code))])


def _inline(inline: "Token") -> str:
    written, link = "", None
    for token in inline.children or ():
        if token.type == "link_open":
            link = token
            written = re.sub("!$", r"\\!", written)  # It would make the link a picture.
            written += f"<{token.attrs['href']}>" if token.info == "auto" else "["
        elif token.type == "link_close" and link:
            address = str(link.attrs["href"]).replace("(", "%28").replace(")", "%29")
            written, link = written + ("" if link.info == "auto" else f"]({address})"), None
        elif link and link.info == "auto":
            continue
        elif token.type == "code_inline":
            ticks, gap = _ticks(token.content, 1), " " if "`" in token.content else ""
            written += f"{ticks}{gap}{token.content}{gap}{ticks}"
        elif token.type == "text":
            words = printable(token.content).replace("\n", " ")
            written += re.sub(_ACTIVE, r"\\\g<0>", words) if link else _inert(words)
        else:
            written += "  \n" if token.tag == "br" else token.markup
    return written


def _lines(block: Block) -> list[str]:
    if block.kind == "hr":
        return ["___"]
    if block.kind == "fence":
        code = block.parts[0].content.rstrip("\n")
        return [_ticks(code, 3), *code.split("\n"), _ticks(code, 3)]
    cells = list(map(_inline, block.parts))
    if block.kind == "heading":
        return ["#### " + " ".join(cells[0].split())]
    if block.kind == "paragraph":
        return [_starting_nothing(line) for line in "".join(cells).split("\n")]
    row = "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells) + " |"
    return [row, "|---" * len(cells) + "|"] if block.kind == "thead" else [row]


def notes_as_markdown(text: str) -> str:
    """Write the notes again from what was read, so that no other program reads more into them."""
    lines: list[str] = []
    quoted = 0
    for block in blocks_of(text):
        if block.apart and lines:
            lines.append(block.rest.rstrip() if quoted >= block.rest.count(">") else "")
        first, *later = _lines(block)
        lines += [block.first + first, *(block.rest + line for line in later)]
        quoted = block.rest.count(">")
    return "\n".join(lines)


def _length(text: str) -> int:
    """Chat programs count an emoji as two."""
    return len(text.encode("utf-16-le")) // 2


def _items(markdown: str) -> Iterator[str]:
    """Cut before each unindented line, but keep code whole, and a heading with what it heads."""
    item, fence, heading = "", "", False
    for line in markdown.splitlines(keepends=True):
        if item and line[0] not in " \n" and not (fence or heading):
            yield item
            item = ""
        item += line
        fence = _fence_after(line, fence)
        heading = line.startswith("#") if line.strip() else heading
    yield item


def _fence_after(line: str, fence: str) -> str:
    """Return the fence that is open after this line, given the one that was open before it."""
    found = re.fullmatch(r"[-> \d.)]*(`{3,})\s*", line)
    if not found:
        return fence
    return ("" if found[1] == fence else fence) if fence else found[1]


def _pieces(item: str, most: int) -> Iterator[str]:
    """Cut what is too long for one part between its lines, or else its words, but in no link."""
    if _length(item) <= most:
        yield item
        return
    for line in item.splitlines(keepends=True):
        if _length(line) <= most:
            yield line
            continue
        for word in re.findall(r"(?:\[[^\[\]]*\]\(\S*\)|\S)+\s*|\s+", line):
            yield from (
                [word] if _length(word) <= most else re.findall(f"(?s).{{1,{most // 2}}}", word)
            )


def in_parts(markdown: str, most: int = LONGEST_MESSAGE) -> list[str]:
    """Cut Markdown into messages. Code that must be cut is closed, and opened again."""
    parts, fence, room = [""], "", most - 20  # The rest is for those fences.
    for piece in (piece for item in _items(markdown) for piece in _pieces(item, room)):
        if _length(parts[-1] + piece) > room:
            parts[-1] = f"{parts[-1].rstrip()}\n{fence[:8]}"
            parts.append(fence and f"{fence[:8]}\n")
        parts[-1] += piece
        for line in piece.split("\n"):
            fence = _fence_after(line, fence)
    return [textwrap.dedent(part).strip() for part in parts if part.strip()]


def with_dividers(parts: list[str]) -> str:
    """Put the parts in one text, with a line before each to show what to copy."""
    return "\n".join(
        f"======== Part {number} of {len(parts)} ========\n\n{part}\n"
        for number, part in enumerate(parts, 1)
    )

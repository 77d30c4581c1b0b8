"""Every subcommand and flag. Each names its `module:function`, which loads only when it is run."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from functools import partial
from pathlib import Path
from typing import Any

from fallen_tui import __version__

# The width is the same in any terminal, since the examples are laid out for it.
_FORMATTER = partial(RawDescriptionHelpFormatter, width=80)
_EXAMPLES = """examples:
  fallen demo                      # try it on a scratch copy of a sample table
  fallen sheet ash                 # open Ash's sheet
  fallen do "harm ash 2"           # one command, without a screen
  fallen export ash -o ash.html    # a sheet to print
"""
_COMPLETION = """examples, each a line for that shell's start-up file:
  eval "$(fallen completion bash)"
  eval "$(fallen completion zsh)"      # after compinit
  fallen completion fish | source
  fallen completion powershell | Out-String | Invoke-Expression
"""


def expanded(word: str | Path) -> Path:
    """Windows's shells leave a `~` as it is, and some terminals write a dragged file's address."""
    if str(word).lower().startswith("file:"):
        from fallen_tui.text.paths import from_address

        word = from_address(str(word))
    if os.name == "nt":
        # Older PowerShell turns a quoted folder's last backslash into a quote.
        word = str(word).strip('"')
    return Path(os.path.expanduser(word))  # noqa: PTH111 (Path's own raises on an unknown ~user)


class _Subcommands:
    def __init__(self, parser: ArgumentParser) -> None:
        self._parsers: Any = parser.add_subparsers(metavar="COMMAND", title="commands")

    def add(self, name: str, run: str, purpose: str, example: str, *flags: str) -> ArgumentParser:
        parser: ArgumentParser = self._parsers.add_parser(
            name,
            help=purpose,
            description=f"{purpose[0].upper()}{purpose[1:]}.",
            epilog=f"example:\n  fallen {name} {example}".rstrip(),
            formatter_class=_FORMATTER,
            allow_abbrev=False,
        )
        parser.set_defaults(run=run)
        _table_flag(parser, SUPPRESS)
        if "as" in flags:
            parser.add_argument("--as", dest="seat", metavar="WHO", help="a seat (default: the GM)")
        if "json" in flags:
            parser.add_argument("--json", action="store_true", help="print JSON")
        if "output" in flags:
            parser.add_argument(
                "-o", "--output", type=expanded, metavar="FILE", help="default: stdout"
            )
            parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
        return parser


def _table_flag(parser: ArgumentParser, default: str | None) -> None:
    purpose = "the table's folder (default: $FALLEN_TABLE, else ./sheets)"
    parser.add_argument("--table", type=expanded, metavar="DIR", default=default, help=purpose)


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="fallen",
        description="A character sheet and encounter tracker for Fallen Cities.\n"
        "With no command, it opens the home screen.",
        epilog=_EXAMPLES,
        formatter_class=_FORMATTER,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"fallen {__version__}")
    _table_flag(parser, None)
    parser.set_defaults(run="screens:home", seat=None, note="")
    commands = _Subcommands(parser)
    _screens(commands)
    _network(commands)
    do = commands.add(
        "do", "shell:do", "run one command", '--as ash "roll body"', "as", "json", "output"
    )
    do.add_argument("line", nargs="+", metavar="COMMAND", help="- reads one a line from stdin")
    _reading(commands)
    _files(commands)
    _archives(commands)
    completion = commands.add(
        "completion", "completion:script", "print tab completion", "bash", "output"
    )
    completion.add_argument("shell", choices=("bash", "zsh", "fish", "powershell"))
    completion.epilog = _COMPLETION
    return parser


def _screens(commands: _Subcommands) -> None:
    commands.add("demo", "screens:demo", "take a guided first fight at a scratch table", "")
    new = commands.add("new", "screens:new", "create a character", "--name Cy --playbook scout")
    new.add_argument("--name", help="with --playbook: no questions")
    new.add_argument("--playbook", help="its name, or a clear prefix")
    new.add_argument("--surprise", action="store_true", help="no questions; the rest is random")
    sheet = commands.add("sheet", "screens:sheet", "open a character's sheet", "ash")
    sheet.add_argument("who", nargs="+", metavar="WHO", help="name a second to keep two open")
    gm = commands.add("gm", "screens:gm", "open the GM's dashboard", "--host --lan")
    gm.add_argument("--host", action="store_true", help="also serve the table to other machines")
    _hosting_flags(gm)
    watch = commands.add("watch", "screens:watch", "show the fight to everyone, read-only", "")
    watch.add_argument("invitation", nargs="?", metavar="INVITATION", help="of a hosted table")
    watch.set_defaults(file=None)


def _port(word: str) -> int:
    if not (word.isdecimal() and int(word) < 65536):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(word)


def _url(word: str) -> str:
    if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", word.lower()):
        raise ArgumentTypeError("give an address with no path, such as https://table.example.org")
    return word.lower().removesuffix("/")


def _hosting_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="0 picks a free one")
    parser.add_argument("--lan", action="store_true", help="open it to the local network")
    parser.add_argument("--address", default="", metavar="NAME", help="to put in the invitation")
    parser.add_argument("--web", action="store_true", help="serve phones and other browsers too")
    parser.add_argument("--web-port", type=_port, metavar="N", help="theirs; 0 picks a free one")
    parser.add_argument("--web-url", type=_url, metavar="URL", help="of a proxy, to put in links")


def _network(commands: _Subcommands) -> None:
    host = commands.add("host", "network:host", "serve the table, without a screen", "--lan")
    _hosting_flags(host)
    access = host.add_mutually_exclusive_group()
    access.add_argument("--renew", action="store_true", help="replace the invitation and links")
    access.add_argument(
        "--seat", dest="seating", metavar="WHO", help="print that character's link, and exit"
    )
    access.add_argument(
        "--cards", action="store_true", help="write a card to print for each seat, and exit"
    )
    access.add_argument("--remove", metavar="WHO", help="remove that character's player, and exit")
    access.add_argument("--free", metavar="WHO", help="the same, and let it be claimed again")
    join = commands.add("join", "network:join", "sit at a hosted table", "INVITATION ash.toml")
    join.add_argument("invitation", metavar="INVITATION", help="the GM's line, fallen://...")
    purpose = "your sheet; a new name, or a folder, creates one"
    join.add_argument("file", type=expanded, metavar="FILE", help=purpose)


def _reading(commands: _Subcommands) -> None:
    show = commands.add(
        "show", "reading:show", "print a character or the table", "ash", "as", "json", "output"
    )
    show.add_argument("who", nargs="?", metavar="WHO", help="default: the whole table")
    log = commands.add(
        "log", "reading:log", "print what has happened", "--markdown", "as", "output"
    )
    form = log.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument("--markdown", action="store_true", help="a recap to post, with no secrets")
    form.add_argument("--html", action="store_true", help="the same recap as a web page")
    form.add_argument("--parts", action="store_true", help="Markdown, cut to fit a chat's messages")
    log.add_argument("--part", metavar="N", type=int, help="only this one of those parts")
    part = log.add_mutually_exclusive_group()
    part.add_argument("--session", metavar="N", type=int, help="recap only this session")
    part.add_argument("--mission", metavar="N", type=int, help="recap only this mission")
    log.add_argument("--search", metavar="TEXT", default="", help="only lines that hold this")
    listing = commands.add(
        "commands", "reading:commands", "list what `do` can do", "harm", "output"
    )
    listing.add_argument("verb", nargs="?", metavar="COMMAND", help="describe this one")


def _files(commands: _Subcommands) -> None:
    check = commands.add("check", "files:check", "find problems in the table's files", "")
    check.add_argument(
        "files", nargs="*", type=expanded, metavar="FILE", help="default: all of them"
    )
    purpose = "copy a sheet without its secrets"
    share = commands.add("share", "files:share", purpose, "ash -o ash.toml", "output", "as")
    share.add_argument("who", metavar="WHO", help="a name, an id or a sheet's path")
    share.add_argument("--private", action="store_true", help="with --as: your whole character")
    purpose = "add a character, mission, table, roster or notes"
    importing = commands.add("import", "files:import_", purpose, "ash.toml")
    importing.add_argument("file", metavar="FILE", help="- reads stdin")
    kinds = ("table", "creatures", "notes")
    importing.add_argument("--kind", choices=kinds, help="what FILE is, if that is not clear")
    importing.add_argument("--name", help="of a random table (default: its heading, else FILE)")
    importing.add_argument("--mission", help="add the notes to this one, and not to the journal")
    importing.add_argument("--shared", action="store_true", help="let the players read the notes")
    answer = importing.add_mutually_exclusive_group()
    answer.add_argument("--update", action="store_true", help="replace a namesake")
    answer.add_argument("--add", action="store_true", help="add it beside a namesake")
    export = commands.add(
        "export", "files:export", "write a sheet to read or print", "ash -o ash.html", "output"
    )
    export.add_argument("who", metavar="WHO", help="with --blank, a playbook")
    export.add_argument("--blank", action="store_true", help="a playbook's blank sheet")
    export.add_argument("--private", action="store_true", help="include Loyalty and secrets")
    forms = ("markdown", "text", "html")
    export.add_argument("--format", choices=forms, help="default: by FILE's ending, else markdown")
    restore = commands.add("restore", "files:restore", "list backups, or put one back", "ash 1")
    restore.add_argument("backed_up", nargs="?", metavar="FILE", help="a character's id, or a file")
    restore.add_argument("number", nargs="?", type=int, metavar="N", help="which; 1 is the newest")


def _archives(commands: _Subcommands) -> None:
    purpose = "save the whole table, with every secret, as one zip file"
    pack = commands.add("pack", "archives:pack", purpose, "-o campaign.zip")
    purpose = "or a folder for it (default: here, named by the table and the date)"
    pack.add_argument("-o", "--output", type=expanded, metavar="FILE", help=purpose)
    pack.add_argument("--force", action="store_true", help="replace FILE if it exists")
    purpose = "open such a file as a new table"
    unpack = commands.add("unpack", "archives:unpack", purpose, "campaign.zip --table copy")
    unpack.add_argument("file", type=expanded, metavar="FILE", help="the archive")
    unpack.description = (
        "Open an archive as a new table. It goes in --table, which must be new or empty,\n"
        "or else in Fallen Cities, in your documents folder."
    )

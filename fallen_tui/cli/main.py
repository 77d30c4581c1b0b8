"""The `fallen` command's entry point. Each subcommand imports only what it needs."""

import atexit
import contextlib
import errno
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from fallen_tui.cli.arguments import build_parser
from fallen_tui.cli.output import complain
from fallen_tui.model.errors import Refusal

_MORE_THAN_STARTING_MAKES = 300_000


def postpone_garbage_collection() -> None:
    """The first collection ends the delay, so a long run with no screen still frees its memory."""
    usual = gc.get_threshold()
    gc.set_threshold(_MORE_THAN_STARTING_MAKES)
    gc.callbacks.append(lambda *_: gc.set_threshold(*usual))
    atexit.register(gc.freeze)  # There is no point in collecting on the way out.


def resume_garbage_collection() -> None:
    gc.freeze()  # Later collections then skip what start-up made.
    gc.collect()


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or pipe gets UTF-8 whatever the system's code page is.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    parser = build_parser()
    if "_ARGCOMPLETE" in os.environ:
        from fallen_tui.cli.completion import answer

        answer(parser)
    arguments = parser.parse_args(argv)
    if argv is None:
        postpone_garbage_collection()
    module, _, function = arguments.run.partition(":")
    try:
        run = getattr(importlib.import_module(f"fallen_tui.cli.{module}"), function)
        status: int = run(arguments) or 0
        sys.stdout.flush()
    except Refusal as error:
        complain(f"fallen: {error}")
        return 1
    except OSError as error:
        if _is_closed_pipe(error):
            with contextlib.suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        complain(f"fallen: {error.filename or 'cannot go on'}: {error.strerror or error}.")
        return 1
    except KeyboardInterrupt:
        return 130
    return status

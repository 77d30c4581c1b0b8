"""The code that a shell loads for tab completion. Every new shell asks, so this loads no game."""

import sys
from argparse import Namespace

from argcomplete.shell_integration import shellcode


def script(arguments: Namespace) -> int:
    # As bytes, since bash on Windows would choke on that system's line endings.
    sys.stdout.buffer.write(shellcode(["fallen"], shell=arguments.shell).encode())
    return 0

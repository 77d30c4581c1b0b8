"""A program in a real pseudo-terminal, timed by what it paints. Linux only."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

_ESCAPES = re.compile(rb"\x1b\[[0-9;?<>=$]*[a-zA-Z]")


class Terminal:
    def __init__(self, command, size=(80, 24)):
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = time.perf_counter()
        self._process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment
        )
        self.pid = self._process.pid
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def press(self, keys):
        """Returns when they were sent."""
        now = time.perf_counter()
        os.write(self._master, keys.encode())
        return now

    def painted(self, text):
        """Returns when the text arrived."""
        output = b""
        while text.encode() not in _ESCAPES.sub(b"", output):
            if not select.select([self._master], [], [], 30)[0]:
                raise TimeoutError(
                    f"{text!r} was never painted: {_ESCAPES.sub(b'', output)[-600:]}"
                )
            output += os.read(self._master, 1 << 16)
        return time.perf_counter()

    def rest(self, quiet=0.15):
        while select.select([self._master], [], [], quiet)[0]:
            os.read(self._master, 1 << 16)

    def megabytes(self, field="VmHWM"):
        status = Path(f"/proc/{self._process.pid}/status").read_text("utf-8")
        return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text("utf-8").split()[0]) for task in tasks) / 1e9

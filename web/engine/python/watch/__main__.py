"""The system's Python: reads a request from the first file named, and writes the reply to the second."""

from __future__ import annotations

import _thread
import json
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from .runner import answer


class Alarm:
    def __init__(self) -> None:
        self.timer: threading.Timer | None = None

    def __call__(self, seconds: float | None) -> None:
        if self.timer:
            self.timer.cancel()
        if seconds is not None:
            self.timer = threading.Timer(seconds, _thread.interrupt_main)
            self.timer.start()


def limit_memory(megabytes: int) -> None:
    # Windows has no such limit, and macOS may refuse it.
    with suppress(ImportError, ValueError, OSError):
        import resource  # noqa: PLC0415

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))


def ask_host(line: str, ours: tuple[TextIO, TextIO] = (sys.stdin, sys.stdout)) -> str:
    """Uses this process's own streams, and not those that the program is given."""
    print(line, file=ours[1], flush=True)
    return ours[0].readline()


request_file, reply_file = map(Path, sys.argv[1:])
request = request_file.read_text("utf-8")
limit_memory(json.loads(request)["megabytes"])
host = ask_host if json.loads(request)["isBot"] else None
reply_file.write_text(answer(request, Alarm(), host), "utf-8")

"""The system's Python: reads a request from the first file named, and writes the reply to the second."""

from __future__ import annotations

import _thread
import json
import sys
import threading
from contextlib import suppress
from pathlib import Path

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


request_file, reply_file = map(Path, sys.argv[1:])
request = request_file.read_text("utf-8")
limit_memory(json.loads(request)["megabytes"])
reply_file.write_text(answer(request, Alarm()), "utf-8")

"""What a program finds round it: the puzzle, wherever it looks, and somewhere to print."""

from __future__ import annotations

import builtins
import io
import os
import pathlib
import sys
import threading
from contextlib import ExitStack
from functools import partial, partialmethod
from types import SimpleNamespace
from typing import Any

INPUT_NAME = "input.txt"
SYSTEM_FOLDERS = (sys.prefix, sys.base_prefix, "/proc", "/sys", "/etc", "/dev/null", "/dev/urandom")


class TooMuchOutput(BaseException):
    pass


class Output(io.BytesIO):
    """Keeps the end of what is printed, as the answer comes last."""

    KEPT = 200_000
    MOST = 64_000_000

    def __init__(self) -> None:
        super().__init__()
        self.size = 0
        self.end = bytearray()

    def write(self, data: Any) -> int:
        self.size += len(data)
        if self.size > self.MOST:
            raise TooMuchOutput
        self.end += data
        del self.end[: -self.KEPT]
        return len(data)

    def text(self) -> str:
        return self.end.decode(errors="replace")


class Input(io.BytesIO):
    def close(self) -> None:
        """Stays open, so that it can tell whether it was read."""


class Surroundings(ExitStack):
    def __init__(self, puzzle: str, arguments: list[str]) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.arguments = arguments
        self.output = Output()
        self._stdin = Input(puzzle.encode())
        self._was_opened = False
        self._written: set[str] = set()
        self._open = io.open

    @property
    def was_read(self) -> bool:
        return self._was_opened or self._stdin.tell() > 0

    def replace(self, owner: object, name: str, value: object) -> None:
        self.callback(setattr, owner, name, getattr(owner, name))
        setattr(owner, name, value)

    def __enter__(self) -> Surroundings:  # noqa: PYI034 -- `Self` needs Python 3.11
        self.replace(sys, "stdin", io.TextIOWrapper(self._stdin, "utf-8"))
        self.replace(sys, "stdout", self._writer(self.output))
        self.replace(sys, "stderr", self._writer(Output()))
        self.replace(sys, "argv", self.arguments)
        self.replace(builtins, "open", self.open)
        self.replace(io, "open", self.open)
        self.replace(pathlib.Path, "open", partialmethod(partial(self.open)))
        for owner, name in (
            (os.path, "exists"),
            (os.path, "isfile"),
            (pathlib.Path, "exists"),
            (pathlib.Path, "is_file"),
        ):
            self.replace(owner, name, self._finding_inputs(getattr(owner, name)))
        # Contest programs start a thread only to get a deep stack, and a browser has none to give.
        self.replace(threading, "stack_size", lambda _size=0: 0)
        self.replace(threading.Thread, "start", lambda thread: thread.run())
        self.replace(threading.Thread, "join", lambda _thread, _timeout=None: None)
        self.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        return self

    @staticmethod
    def _writer(output: Output) -> io.TextIOWrapper:
        return io.TextIOWrapper(output, "utf-8", "replace", "\n", write_through=True)

    def _is_input(self, file: Any) -> bool:
        path = os.path.abspath(os.fsdecode(file))
        is_system = any(path == each or path.startswith(each + os.sep) for each in SYSTEM_FOLDERS)
        return not (is_system or path in self._written or path.endswith((".py", ".pyc")))

    def _finding_inputs(self, exists: Any) -> Any:
        def finds(file: Any, **named: Any) -> bool:
            is_asked_by_program = sys._getframe(1).f_globals.get("__name__", "").split(".")[0] == "__main__"
            return (is_asked_by_program and self._is_input(file)) or bool(exists(file, **named))

        return finds

    def open(self, file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if file in (1, "/dev/stdout"):
            return self._writer(self.output)
        if file != 0 and (isinstance(file, int) or "r" not in mode or not self._is_input(file)):
            if not isinstance(file, int):
                self._written.add(os.path.abspath(os.fsdecode(file)))
            return self._open(file, mode, *rest, **named)
        self._was_opened = True
        content = io.BytesIO(self.puzzle.encode())
        return content if "b" in mode else io.TextIOWrapper(content, "utf-8")

    def advent_of_code_data(self) -> SimpleNamespace:
        """Stands in for the package `aocd`, which would fetch the puzzle from its site."""
        data = self.puzzle.rstrip("\r\n")
        return SimpleNamespace(
            data=data,
            lines=data.splitlines(),
            get_data=lambda *_rest, **_named: data,
            submit=lambda answer, *_rest, **_named: print(answer),
            Puzzle=lambda *_rest, **_named: SimpleNamespace(input_data=data),
        )

"""A rat's bot. The engine referees: each action is a line to `BotHost`, which answers with one."""

from __future__ import annotations

import builtins
import io
import json
import random
import sys
from collections.abc import Callable
from typing import Any

from .program import Program

Host = Callable[[str], str]

LETTERS = {"north": "N", "east": "E", "south": "S", "west": "W"}


class Fields(dict[str, Any]):
    """Serves both `view["north"]` and `view.north`."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def ask(host: Host, word: str, argument: str = "") -> Any:
    reply = host(f"{word} {json.dumps(argument)}")
    if not reply.strip():
        raise SystemExit
    return json.loads(reply, object_hook=Fields)


class Log(io.TextIOBase):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._unfinished = ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            ask(self._host, "log", line)
        return len(text)


class Rat:
    def __init__(self, host: Host) -> None:
        self._host = host
        briefing, self._senses = ask(host, "begin")
        vars(self).update(briefing)

    x = property(lambda self: self._senses.x)
    y = property(lambda self: self._senses.y)
    carrying = property(lambda self: self._senses.carrying)

    def look(self) -> Fields:
        return Fields(self._senses.cells)

    def move(self, direction: str) -> Any:
        if not isinstance(direction, str) or direction not in LETTERS:
            message = f'rat.move takes "north", "east", "south" or "west", not {direction!r}'
            raise TypeError(message)
        return self._act(LETTERS[direction])

    def grab(self) -> Any:
        return self._act("g")

    def eat(self) -> Any:
        return self._act("e")

    def drop(self) -> Any:
        return self._act("d")

    def smell(self) -> Any:
        return self._act("s")

    def exit(self) -> Any:
        return self._act("x")

    def log(self, *values: object) -> None:
        ask(self._host, "log", " ".join(map(str, values)))

    def _act(self, letter: str) -> Any:
        result, self._senses = ask(self._host, "act", letter)
        return result


class Bot(Program):
    def __init__(self, host: Host, *files: Any) -> None:
        super().__init__(*files)
        self.host = host

    def _run_main(self, scope: dict[str, Any], _puzzle: str) -> None:
        for stream in "stdout", "stderr":
            self.surroundings.replace(sys, stream, Log(self.host))
        # Helper modules see it too.
        vars(builtins)["rat"] = Rat(self.host)
        # A link shows the same game to everyone.
        random.seed(1)
        exec(self._compile(self.name), scope)

"""Answers a request to run a program. The forms of request and reply are those of `protocol.ts`."""

from __future__ import annotations

import gc
import json
import time
import traceback
from collections.abc import Callable
from typing import Any, Optional

from .bot import Bot
from .program import Program
from .sites import Recording, RecordingFull
from .surroundings import Output, TooMuchOutput

Json = dict[str, Any]
# Raises KeyboardInterrupt in the program after so many seconds; None calls that off.
Alarm = Callable[[Optional[float]], None]

LONGEST_MESSAGE = 500
# Recording slows a program down about this much. It is given that long, within these bounds.
RECORDING_SLOWDOWN = 30
LEAST_SECONDS_TO_RECORD = 5


def describe(error: BaseException) -> Json:
    if isinstance(error, KeyboardInterrupt):
        return {"cause": "time"}
    if isinstance(error, MemoryError):
        return {"cause": "memory"}
    if isinstance(error, TooMuchOutput):
        return {"cause": "output", "message": f"it printed more than {Output.MOST // 10**6} MB"}
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"cause": "import", "module": error.name, "message": f"there is no module named {error.name}"}
    if isinstance(error, SystemExit):
        return {"cause": "error", "message": f"it exited with {error.code!r}"[:LONGEST_MESSAGE]}
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return {"cause": "error", "message": f"{type(error).__name__}{detail and ': '}{detail}"[:LONGEST_MESSAGE]}


def place_of(error: BaseException, program: Program) -> Json:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
    own = [{"file": file, "line": line} for file, line in places if file in program.sources and line]
    return own[-1] if own else {}


def attempt(
    program: Program, puzzle: str, recording: Recording | None, seconds: float, alarm: Alarm
) -> Json | None:
    """Runs the program, and says what stopped it, if anything did."""
    try:
        try:
            alarm(seconds)
            program.run(puzzle, recording)
        finally:
            alarm(None)
    except RecordingFull:
        return {"cause": "memory"}
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            return None
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
        return {**describe(error), **place_of(error, program)}
    return None


def record(program: Program, request: Json, seconds: float, alarm: Alarm) -> Json:
    """Runs the program again, instrumented. The answer is the first run's, so recording cannot change it."""
    from .log import write_log  # noqa: PLC0415 -- most runs are not recorded, and start sooner without it

    recording = Recording()
    gc.disable()
    try:
        stop = attempt(program, request["input"], recording, seconds, alarm)
        is_whole = stop is None or stop["cause"] == "error"
        return write_log(recording, is_whole)
    finally:
        gc.enable()


def answer(request_text: str, alarm: Alarm, host: Callable[[str], str] | None = None) -> str:
    """With a host, the program is a rat's bot."""
    request = json.loads(request_text)
    files = request["name"], request["source"], request["helpers"], request.get("folder")
    program = Bot(host, *files) if host else Program(*files)
    began = time.monotonic()
    error = attempt(program, request["input"], None, request["seconds"], alarm)
    reply = {"output": program.surroundings.output.text(), "returned": program.returned, "error": error}
    if request["record"]:
        seconds = max(LEAST_SECONDS_TO_RECORD, RECORDING_SLOWDOWN * (time.monotonic() - began))
        if error and error["cause"] != "error":
            seconds = LEAST_SECONDS_TO_RECORD
        reply["log"] = record(program, request, min(seconds, request["seconds"]), alarm)
    return json.dumps(
        {name: value for name, value in reply.items() if value is not None}, separators=(",", ":")
    )

"""The hooks that an instrumented program calls. Each does what the code did, and notes what passed."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from queue import LifoQueue, PriorityQueue
from types import GeneratorType, MethodType, ModuleType
from typing import Any, NamedTuple, TypeVar

from .snapshots import snapshot

T = TypeVar("T")

# A container's share is below a site's, so that one long search leaves room for the next.
EVENTS_FOR_CONTAINER = 120_000
EVENTS_FOR_SITE = 250_000
EVENTS_IN_ALL = 1_500_000
# After this many in a row that there was no room for, nothing new is likely to come.
MOST_DROPPED = 3_000_000


class Role(Enum):
    PUT = "put"
    STORE = "store"
    TAKE = "take"
    INDEX = "index"
    LOOP = "loop"
    RECURSION = "recursion"
    REPORT = "report"


class Event(NamedTuple):
    time: int
    # The container's address, or 0 where it is not known. In a recursion: the time of the calling event.
    container: int
    item: Hashable
    # What was stored under the item. In a recursion: the line of the call.
    value: Hashable


class RecordingFull(BaseException):
    """Ends a run of which nothing more can be recorded."""


class Recording:
    def __init__(self) -> None:
        self.sites: list[Site] = []
        self.time = 0
        # Holding the containers keeps their addresses distinct.
        self.containers: dict[int, object] = {}
        self.takes_under_way = 0
        self.dropped = 0


@dataclass(eq=False)
class Site:
    """A place in the source where items go into a container or come out of one."""

    recording: Recording
    role: Role
    file: str
    line: int
    # The container as the source spells it, and the line that last gave that name a value.
    name: str = ""
    name_line: int = 0
    # Which item comes out next: "queue", "stack", "priority", "named", "layers" or "recursion".
    discipline: str = "queue"
    # The lines of the loop that it stands in, if any.
    loop_lines: range = range(0)
    events: list[Event] = field(default_factory=list)
    # The times at which the loop round a take was left.
    exits: list[int] = field(default_factory=list)
    # For each container, the time at which its events began to be dropped. The key 0 stands for all.
    full_since: dict[int, int] = field(default_factory=dict)
    is_inside_take: bool = False
    # The number of events for each container.
    containers: dict[int, int] = field(default_factory=dict)
    _calls: list[int] = field(default_factory=list)

    def _note(self, container: object, item: object, value: object = None) -> None:
        recording = self.recording
        address = 0 if container is None else id(container)
        count = self.containers.get(address, 0)
        if recording.time >= EVENTS_IN_ALL or recording.dropped >= MOST_DROPPED:
            raise RecordingFull
        is_site_full = len(self.events) >= EVENTS_FOR_SITE
        if is_site_full or count >= EVENTS_FOR_CONTAINER:
            self.full_since.setdefault(0 if is_site_full else address, recording.time)
            recording.dropped += 1
            return
        self.containers[address] = count + 1
        recording.containers[address] = container
        recording.time += 1
        recording.dropped = 0
        self.events.append(Event(recording.time, address, snapshot(item), snapshot(value)))

    def forget(self) -> None:
        """Drops the searches of a solution's own examples."""
        self.events.clear()
        self.exits.clear()

    def put(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> T:
        """`queue.append(item)`, `heappush(heap, item)`, `frontier.put(item, priority)`."""
        container, items = receiver_of(function, arguments)
        if items:
            is_own_class = type(container).__module__ not in ("builtins", "collections", "queue")
            has_priority = is_own_class and len(items) + len(named) > 1
            item = items[-1] if isinstance(container, list) else items[0]
            self._note(container, (*items, *named.values()) if has_priority else item)
        return function(*arguments, **named)

    def put_all(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> T:
        """`queue.extend(items)`, `layer.update(items)`."""
        container = getattr(function, "__self__", None)
        return function(*[self.joining(container, items) for items in arguments], **named)

    def joining(self, container: object, items: Any) -> Any:
        """The right side of `queue += items`."""
        if isinstance(items, Iterator):
            return (self.made(item, container) for item in items)
        if isinstance(items, (list, tuple, set, frozenset, dict)) and not isinstance(container, tuple):
            for item in items:
                self._note(container, item)
        return items

    def made(self, item: T, container: object = None) -> T:
        """An element of a comprehension, or what a generator yields."""
        self._note(container, item)
        return item

    def store(self, value: object, table: Any, *keys: Any) -> None:
        """`cost[place] = value`, `cost[row][column] = value`."""
        row = table
        for key in keys[:-1]:
            row = row[key]
        row[keys[-1]] = value
        self._note(table, keys[0] if len(keys) == 1 else keys, value)

    def set_field(self, value: object, owner: object, name: str) -> None:
        """`node.cost = value`."""
        setattr(owner, name, value)
        self._note(None, owner, value if isinstance(value, (int, float)) else None)

    def take(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> T:
        """`queue.popleft()`, `heappop(heap)`, `min(waiting, key=…)`, `waiting.pop(place)`."""
        container, rest = receiver_of(function, arguments)
        self.is_inside_take = self.recording.takes_under_way > 0
        is_own_method = isinstance(function, MethodType)
        self.recording.takes_under_way += is_own_method
        try:
            result = function(*arguments, **named)
        finally:
            self.recording.takes_under_way -= is_own_method
        if not self.events:
            if isinstance(container, LifoQueue):
                self.discipline = "stack"
            elif isinstance(container, PriorityQueue) or "prio" in type(container).__name__.lower():
                self.discipline = "priority"
            elif isinstance(container, set) and self.discipline == "stack":
                self.discipline = "queue"
        is_named = bool(rest) and (result is None or isinstance(container, dict))
        self._note(container, rest[0] if is_named else result)
        return result

    def index(self, container: Any, key: Any) -> Any:
        """`item = queue[head]`."""
        item = container[key]
        if not isinstance(container, (dict, tuple, str)):
            self._note(container, item)
        return item

    def loop(self, items: Iterable[T]) -> Iterable[T]:
        """`for item in layer`."""
        return (
            items
            if 0 in self.full_since or isinstance(items, (str, range, GeneratorType))
            else self._each(items)
        )

    def _each(self, items: Iterable[T]) -> Iterator[T]:
        try:
            for item in items:
                self._note(items, item)
                yield item
        finally:
            self.leave()

    def leave(self) -> None:
        if self.events and (not self.exits or self.exits[-1] < self.events[-1].time):
            self.exits.append(self.recording.time)

    def enter(self, *arguments: object) -> None:
        """The start of a function that calls itself."""
        count = len(self.events)
        caller = self._calls[-1] if self._calls else 0
        self._calls.append(self.recording.time + 1)
        self._note(None, arguments, sys._getframe(2).f_lineno)
        if len(self.events) > count:
            self.events[-1] = self.events[-1]._replace(container=caller)

    def come_back(self) -> None:
        self._calls.pop()

    def report(self, value: T) -> T:
        """What is returned or printed."""
        if value is None or isinstance(value, (int, float, str)):
            self._note(None, value)
        return value


def receiver_of(function: object, arguments: tuple[Any, ...]) -> tuple[object, tuple[Any, ...]]:
    """The container that a call works on, and the other arguments."""
    owner = getattr(function, "__self__", None)
    if owner is None or isinstance(owner, ModuleType):
        return (arguments[0] if arguments else None), arguments[1:]
    return owner, arguments

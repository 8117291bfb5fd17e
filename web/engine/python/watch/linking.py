"""Links each item that a site took to the put that queued it, and that put to the take that it followed."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from heapq import merge
from itertools import islice

from .sites import Event, Role, Site
from .snapshots import Thing


@dataclass(eq=False)
class Entry:
    """An item in the frontier."""

    event: Event
    file: str
    line: int
    # The entry that had last been taken when this one was queued. A search begins at those with none.
    parent: Entry | None = None
    search: Search | None = None
    is_taken: bool = False


@dataclass(eq=False)
class Search:
    site: Site
    entries: list[Entry] = field(default_factory=list)
    takes: list[tuple[int, Entry]] = field(default_factory=list)

    def add(self, entry: Entry) -> None:
        entry.search = self
        self.entries.append(entry)

    def absorb(self, other: Search) -> None:
        for entry in other.entries:
            self.add(entry)
        self.entries.sort(key=lambda entry: entry.event.time)
        self.takes += other.takes


@dataclass
class Feed:
    """The puts that fill a frontier."""

    sites: list[Site]
    # The containers that count, where items are taken from the very containers that they were put in.
    containers: set[int] | None = None
    # Whether what is taken is a part of what was put.
    by_parts: bool = False

    def events(self, since: int) -> Iterator[tuple[Event, Site]]:
        def of(site: Site) -> Iterator[tuple[Event, Site]]:
            if self.containers:
                return ((each, site) for each in site.events if each.container in self.containers)
            return ((each, site) for each in islice(site.events, bisect_left(site.events, (since,)), None))

        return merge(*map(of, self.sites), key=lambda pair: pair[0].time)


def keys_of(item: Hashable) -> Iterable[Hashable]:
    """An item, and then its parts: a queue may be given `(item, priority)` and hand back the item alone."""
    yield item
    if type(item) is tuple:
        yield from (part for part in item if isinstance(part, (tuple, str, complex, Thing)))


class Linker:
    def __init__(self, site: Site, feed: Feed) -> None:
        self.site = site
        self.feed = feed
        self.has_copied_layers = site.role is Role.LOOP and not feed.containers
        self.searches: list[Search] = []
        self.waiting: dict[tuple[int, Hashable], deque[Entry]] = defaultdict(deque)
        self.current: Entry | None = None
        self.last_take: Event | None = None

    def link(self, takes: list[Event]) -> list[Search]:
        puts = self.feed.events(since=takes[0].time)
        put = next(puts, None)
        for take in takes:
            while put and put[0].time < take.time:
                self.put(*put)
                put = next(puts, None)
            self.take(take)
        while put and len(takes) == len(self.site.events) and not self.has_left_before(put[0].time):
            self.put(*put)
            put = next(puts, None)
        return self.searches

    def has_left_before(self, time: int) -> bool:
        """Whether the loop round the last take has ended."""
        if not self.last_take:
            return True
        exits = self.site.exits
        index = bisect_left(exits, self.last_take.time)
        return index < len(exits) and exits[index] < time

    def slots_of(self, event: Event) -> list[tuple[int, Hashable]]:
        container = event.container if self.feed.containers else 0
        return [(container, key) for key in (keys_of(event.item) if self.feed.by_parts else [event.item])]

    def put(self, event: Event, site: Site) -> None:
        parent = None if self.has_left_before(event.time) else self.current
        entry = Entry(event, site.file, site.line, parent)
        if parent and parent.search:
            parent.search.add(entry)
        for slot in self.slots_of(event):
            waiting = self.waiting[slot]
            # A store overwrites, and a start has nothing to do with what an earlier search left.
            if site.role is Role.STORE or not parent:
                waiting.clear()
            waiting.append(entry)

    def layers_between(self, earlier: Event, later: Event) -> int:
        return bisect_left(self.site.exits, later.time) - bisect_left(self.site.exits, earlier.time)

    def in_last_layer(self, waiting: deque[Entry], take: Event) -> Entry | None:
        """Older items were filtered out, and newer ones are not yet due. Two searches may take turns."""
        while waiting and self.layers_between(waiting[0].event, take) > 2:
            waiting.popleft()
        for age in 1, 2:
            for entry in waiting:
                if not entry.is_taken and self.layers_between(entry.event, take) == age:
                    return entry
        return None

    def next_in_turn(self, waiting: deque[Entry]) -> Entry | None:
        while waiting:
            entry = waiting.pop() if self.site.discipline == "stack" else waiting.popleft()
            if not entry.is_taken:
                return entry
        return None

    def waiting_entry(self, take: Event) -> Entry | None:
        for waiting in filter(None, map(self.waiting.get, self.slots_of(take))):
            if (
                entry := self.in_last_layer(waiting, take)
                if self.has_copied_layers
                else self.next_in_turn(waiting)
            ):
                return entry
        return None

    def take(self, take: Event) -> None:
        entry = self.waiting_entry(take) or Entry(take, self.site.file, self.site.name_line)
        if not entry.search:
            is_same_container = self.last_take and self.last_take.container == take.container
            if self.has_left_before(take.time) or not (is_same_container or self.site.exits):
                self.searches.append(Search(self.site))
            self.searches[-1].add(entry)
        elif len(self.searches) > 1 and entry.search is self.searches[-2]:
            # Two searches that take turns are the halves of one, from both ends.
            entry.search.absorb(self.searches.pop())
        if entry.search:
            entry.search.takes.append((take.time, entry))
        entry.is_taken = True
        self.current, self.last_take = entry, take


def link_calls(site: Site) -> list[Search]:
    """The searches of a function that calls itself. Each call is queued and taken at once."""
    searches: list[Search] = []
    calls: dict[int, Entry] = {}
    for event in site.events:
        line = event.value if isinstance(event.value, int) else site.line
        entry = calls[event.time] = Entry(
            event._replace(value=None), site.file, line, calls.get(event.container)
        )
        if not entry.parent:
            searches.append(Search(site))
        searches[-1].add(entry)
        searches[-1].takes.append((event.time, entry))
    return searches

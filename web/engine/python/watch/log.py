"""Writes searches as plain data, in the form that the engine's referee reads."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from typing import Any

from .columns import Columns
from .frontiers import find_searches
from .linking import Entry, Feed, Search, keys_of
from .sites import Event, Recording, Role, Site

MOST_ENTRIES = 300_000
MOST_SEARCHES = 3000
VALUES_IN_REPORT = 4
LONGEST_VALUE = 80
Json = dict[str, Any]


def events_between(site: Site, first: int, last: int) -> list[Event]:
    return site.events[bisect_left(site.events, (first,)) : bisect_left(site.events, (last + 1,))]


class LogWriter:
    def __init__(self, recording: Recording, is_whole: bool) -> None:
        self.recording = recording
        # The time at which the run was stopped, if it was.
        self.stop = None if is_whole else recording.time
        self.lines: dict[tuple[str, int], int] = {}
        self.stores = [
            site
            for site in recording.sites
            if site.role is Role.STORE and site.events and type(site.events[-1].value) in (int, float)
        ]

    def line_index(self, file: str, line: int) -> int:
        return self.lines.setdefault((file, line), len(self.lines))

    def end_of(self, search: Search) -> int:
        exits = search.site.exits
        index = bisect_left(exits, search.takes[-1][0])
        return exits[index] if index < len(exits) else self.recording.time

    def cut_short(self, search: Search, feed: Feed) -> bool:
        """Drops what came after the recording of any part of a search stopped, and says whether it did."""
        containers = {0} | {entry.event.container for entry in search.entries}
        stops = [
            time
            for site in (search.site, *feed.sites)
            for key, time in site.full_since.items()
            if key in containers
        ]
        stop = min(stops + ([] if self.stop is None else [self.stop]), default=None)
        if stop is None or self.end_of(search) < stop:
            return False
        search.takes = [take for take in search.takes if take[0] <= stop]
        search.entries = [entry for entry in search.entries if entry.event.time <= stop]
        return True

    def stored_costs(self, search: Search) -> list[dict[Entry, Hashable]]:
        """For each table that is written as entries are queued, such as `cost[place]`, each entry's value."""
        times = [time for time, _ in search.takes]
        children: dict[Entry | None, list[Entry]] = {}
        for entry in search.entries:
            children.setdefault(entry.parent, []).append(entry)
        tables: dict[str, dict[int, list[Event]]] = {}
        for site in self.stores:
            for event in events_between(site, times[0], self.end_of(search)):
                tables.setdefault(site.name, {}).setdefault(bisect_right(times, event.time) - 1, []).append(
                    event
                )
        found: list[dict[Entry, Hashable]] = []
        for table in tables.values():
            values: dict[Entry, Hashable] = {}
            unqueued: list[tuple[Entry, Event]] = []
            for step, events in table.items():
                parent = search.takes[step][1]
                queued = children.get(parent, [])
                if len(events) == len(queued):
                    values.update(zip(queued, (event.value for event in sorted(events))))
                    continue
                by_key = {key: entry for entry in queued for key in keys_of(entry.event.item)}
                values.update({by_key[event.item]: event.value for event in events if event.item in by_key})
                unqueued += [(parent, event) for event in events if event.item not in by_key]
            if 2 * len(values) >= len(search.entries) - len(children.get(None, [])) > 0:
                if not found:
                    move_to_cheaper_ways(search, unqueued, values)
                found.append(values)
        return found

    def reports_after(self, search: Search) -> list[Json]:
        """The first few things that each line returned or printed after the search, in order."""
        reports: list[tuple[int, Json]] = []
        for site in self.recording.sites:
            first = (
                bisect_left(site.events, (search.takes[-1][0],))
                if site.role is Role.REPORT
                else len(site.events)
            )
            if events := site.events[first : first + VALUES_IN_REPORT]:
                text = " ".join(str(event.item)[-LONGEST_VALUE:] for event in events)
                reports.append(
                    (events[0].time, {"line": self.line_index(site.file, site.line), "text": text})
                )
        return [report for _, report in sorted(reports, key=lambda pair: pair[0])]

    def put_line(self, search: Search) -> int:
        """The line that queues, or else the one in the search's loop that is likeliest to have."""
        for entry in search.entries:
            if entry.parent:
                return self.line_index(entry.file, entry.line)
        site = search.site
        puts = [
            each
            for each in self.recording.sites
            if each.role in (Role.PUT, Role.STORE) and each.file == site.file and each.line in site.loop_lines
        ]
        put = max(
            puts, key=lambda each: (each.name == site.name, each.role is Role.PUT, each.line), default=site
        )
        return self.line_index(put.file, put.line)

    def write(self, search: Search, is_cut: bool) -> Json:
        site = search.site
        tables = self.stored_costs(search) if site.role is not Role.RECURSION else []
        entries = search.entries
        index = {entry: number for number, entry in enumerate(entries)}
        columns = Columns()
        columns.add([entry.event.item for entry in entries])
        for values in tables:
            columns.add([values.get(entry) for entry in entries])
        return {
            "frontier": site.name,
            "discipline": site.discipline,
            "parents": [index[entry.parent] if entry.parent else -1 for entry in entries],
            "lines": [self.line_index(entry.file, entry.line) for entry in entries],
            "takes": [index[entry] for _, entry in search.takes],
            "numbers": columns.numbers,
            "texts": columns.texts,
            "takeLine": self.line_index(site.file, site.line),
            "putLine": self.put_line(search),
            "reports": self.reports_after(search),
            "cut": is_cut,
        }


def move_to_cheaper_ways(
    search: Search, unqueued: list[tuple[Entry, Event]], values: dict[Entry, Hashable]
) -> None:
    """A program that lowers the cost of a waiting item does not queue it again, but the log must."""
    taken_at = {entry: step for step, (_, entry) in enumerate(search.takes)}
    latest = {key: entry for entry in search.entries for key in keys_of(entry.event.item)}
    for parent, event in sorted(unqueued, key=lambda pair: pair[1].time):
        old = latest.get(event.item)
        if (
            old is None
            or old not in taken_at
            or not old.event.time < event.time < search.takes[taken_at[old]][0]
        ):
            continue
        # The entry itself moves, as its children point to it. A copy stands for the way that was given up.
        given_up = Entry(old.event, old.file, old.line, old.parent)
        search.add(given_up)
        values[given_up], values[old] = values.get(old), event.value
        old.parent, old.event = parent, old.event._replace(time=event.time)
    search.entries.sort(key=lambda entry: entry.event.time)


def write_log(recording: Recording, is_whole: bool) -> Json:
    writer = LogWriter(recording, is_whole)
    searches: list[Json] = []
    room = MOST_ENTRIES
    is_cut = not is_whole or any(site.full_since for site in recording.sites if site.role is Role.TAKE)
    for search, feed in find_searches(recording):
        if room <= 0 or len(searches) == MOST_SEARCHES:
            is_cut = True
            break
        is_search_cut = writer.cut_short(search, feed)
        if search.takes:
            searches.append(writer.write(search, is_search_cut))
            room -= len(search.entries)
            is_cut |= is_search_cut
    return {
        "lines": [{"file": file, "line": line} for file, line in writer.lines],
        "searches": searches,
        "cut": is_cut,
    }

"""Finds the searches in a recording. A frontier hands back the items that were put in after a take."""

from __future__ import annotations

from collections import defaultdict

from .linking import Entry, Feed, Linker, Search, keys_of, link_calls
from .sites import Event, Recording, Role, Site

# Feeds are tried on the first takes. A search from very many starts needs the larger sample.
SAMPLE_SIZES = (400, 10_000)
# The share of takes that must come from a feed.
LEAST_SHARE = 0.3
# A loop over starts runs a whole search for each take, and is no frontier.
MOST_PUTS_FOR_TAKE = 30


def descends(entry: Entry) -> bool:
    """Whether an entry is a step on from another. `seen.add(current)` only echoes the item that was taken."""
    return entry.parent is not None and entry.parent.event.item not in keys_of(entry.event.item)


def descended_share(searches: list[Search]) -> float:
    takes = [entry for search in searches for _, entry in search.takes]
    return sum(map(descends, takes)) / len(takes)


def best_feed(site: Site, puts: list[Site], sample: list[Event]) -> Feed | None:
    containers = {event.container for event in site.events}
    direct = [put for put in puts if not containers.isdisjoint(put.containers)]
    for by_parts in (False, True) if direct else ():
        feed = Feed(direct, containers, by_parts)
        if descended_share(Linker(site, feed).link(sample)) >= LEAST_SHARE:
            return feed

    # A frontier that is copied, sliced or filtered on its way is known by its items alone.
    by_name: dict[object, list[Site]] = defaultdict(list)
    for put in puts:
        is_meanwhile = put.events[0].time < sample[-1].time and put.events[-1].time > sample[0].time
        if is_meanwhile and (site.role is not Role.INDEX or put.name == site.name):
            by_name[put.name or put].append(put)

    def merit(feed: Feed) -> tuple[float, ...]:
        """Whether the takes come from a feed, and then whether little else does."""
        searches = Linker(site, feed).link(sample)
        first = feed.sites[0]
        put = sum(len(search.entries) for search in searches)
        if put > MOST_PUTS_FOR_TAKE * len(sample):
            return (0,)
        # Of a set of seen places and a layer that get the same items, the layer is the one that is renewed.
        is_renewed = len(first.containers) > 1
        return (
            round(descended_share(searches), 1),
            first.name == site.name,
            first.role is Role.PUT,
            -put,
            is_renewed,
        )

    merits = [(merit(feed), feed) for feed in map(Feed, by_name.values())]
    best = max(merits, key=lambda pair: pair[0], default=None)
    return best[1] if best and best[0][0] >= LEAST_SHARE else None


def feed_of(site: Site, puts: list[Site]) -> Feed | None:
    small, large = SAMPLE_SIZES
    feed = best_feed(site, puts, site.events[:small])
    is_one_long_loop = len(site.events) > small and not (
        site.exits and site.exits[0] < site.events[small // 2].time
    )
    return best_feed(site, puts, site.events[:large]) if feed is None and is_one_long_loop else feed


def find_searches(recording: Recording) -> list[tuple[Search, Feed]]:
    """Whatever looks like a search, in the order in which they began."""
    used = [site for site in recording.sites if site.events]
    puts = [site for site in used if site.role in (Role.PUT, Role.STORE)]
    found: list[tuple[Search, Feed]] = []
    stillborn: list[tuple[Search, Feed]] = []
    for site in used:
        if site.role is Role.RECURSION:
            found += [(search, Feed([site])) for search in link_calls(site)]
        elif site.role not in (Role.TAKE, Role.INDEX, Role.LOOP):
            continue
        elif feed := feed_of(site, puts):
            found += [(search, feed) for search in Linker(site, feed).link(site.events)]
        elif site.loop_lines and (site.role is Role.TAKE or len(site.exits) <= 2):
            # A search that gets nowhere still shows the step that it missed at the start.
            feed = Feed(
                [put for put in puts if put.name == site.name], {event.container for event in site.events}
            )
            stillborn += [
                (search, feed) for search in Linker(site, feed).link(site.events[: SAMPLE_SIZES[0]])[:2]
            ]
    # A queue of the program's own making is best seen from outside.
    outer = [each for each in found if not each[0].site.is_inside_take]
    every = (outer or found) + stillborn
    # `remove` mostly strikes a place off a list of the unused, or repeats what `min` has said.
    unnamed = [each for each in every if each[0].site.discipline != "named"]
    is_enough = any(search.site.discipline != "named" for search, _ in found)
    return sorted(unnamed if is_enough else every, key=lambda each: each[0].takes[0][0])

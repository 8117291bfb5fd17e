from heapq import heappop as pop, heappush as push


def openLock(deadends, target):
    goal = tuple(map(int, target))
    shut = {tuple(map(int, code)) for code in deadends}

    def left(wheels):
        return sum(min((a - b) % 10, (b - a) % 10) for a, b in zip(wheels, goal))

    heap = [(left((0, 0, 0, 0)), 0, (0, 0, 0, 0))]
    while heap:
        _, used, wheels = pop(heap)
        if wheels in shut:
            continue
        if wheels == goal:
            return used
        shut.add(wheels)
        for i in range(4):
            for d in (-1, 1):
                turned = wheels[:i] + ((wheels[i] + d) % 10,) + wheels[i + 1 :]
                if turned not in shut:
                    push(heap, (used + 1 + left(turned), used + 1, turned))
    return -1


# bug: ["missed-step", "push(heap", "(wheels[i] + d) % 10", "max(0, min(9, wheels[i] + d))"]
# bug: ["illegal-step", "push(heap", "{tuple(map(int, code)) for code in deadends}", "set(deadends)"]

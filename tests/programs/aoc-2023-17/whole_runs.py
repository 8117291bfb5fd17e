import heapq
import itertools

blocks = {x + 1j * y: int(ch) for y, row in enumerate(open(0)) for x, ch in enumerate(row.strip())}
factory = list(blocks)[-1]
ticket = itertools.count()
todo = [(0, next(ticket), 0j, 1), (0, next(ticket), 0j, 1j)]
done = set()
while todo:
    heat, _, at, facing = heapq.heappop(todo)
    if at == factory:
        print(heat)
        break
    if (at, facing) in done:
        continue
    done.add((at, facing))
    for turned in facing * 1j, facing * -1j:
        more = 0
        for n in range(1, 4):
            if at + n * turned not in blocks:
                break
            more += blocks[at + n * turned]
            heapq.heappush(todo, (heat + more, next(ticket), at + n * turned, turned))

# part: 1
# bug: ["illegal-step", "heappush", "range(1, 4)", "range(1, 5)"]
# bug: ["wrong-cost", "heappush", "more += ", "more = "]
# bug: ["missed-step", "heappush", "range(1, 4)", "range(1, 3)"]

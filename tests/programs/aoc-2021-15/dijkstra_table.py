import heapq


def lowest_risk(cave):
    h, w = len(cave), len(cave[0])
    total = [[float("inf")] * w for _ in range(h)]
    total[0][0] = 0
    heap = [(0, 0, 0)]
    while heap:
        risk, y, x = heapq.heappop(heap)
        if risk > total[y][x]:
            continue
        for ny, nx in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
            if 0 <= ny < h and 0 <= nx < w:
                through = risk + cave[ny][nx]
                if through < total[ny][nx]:
                    total[ny][nx] = through
                    heapq.heappush(heap, (through, ny, nx))
    return total[-1][-1]


tile = [[int(ch) for ch in line.strip()] for line in open("15.txt")]
print(lowest_risk(tile))
print(lowest_risk([[(v + i + j - 1) % 9 + 1 for j in range(5) for v in row] for i in range(5) for row in tile]))

# bug: ["wrong-cost", "heappush", "risk + cave[ny][nx]", "risk + cave[y][x]"]
# bug: ["missed-step", "heappush", ", (y - 1, x), (y, x - 1):", ":"]
# bug: ["wrong-cost", "heappush", "(v + i + j - 1) % 9 + 1", "(v + i + j) % 10"]

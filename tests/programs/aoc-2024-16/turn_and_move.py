from heapq import heappop, heappush
from math import inf

tiles = {(r, c): ch for r, line in enumerate(open("day16")) for c, ch in enumerate(line.strip()) if ch != "#"}
start = next(p for p in tiles if tiles[p] == "S")
best = {(start, (0, 1)): 0}
pq = [(0, start, (0, 1))]
answer = inf
while pq:
    points, (r, c), (dr, dc) = heappop(pq)
    if tiles[r, c] == "E":
        answer = min(answer, points)
    for way, price in ((dr, dc), 1), ((dc, -dr), 1001), ((-dc, dr), 1001), ((-dr, -dc), 2001):
        ahead = (r + way[0], c + way[1])
        key = (ahead, way)
        if ahead in tiles and points + price < best.get(key, inf):
            best[key] = points + price
            heappush(pq, (points + price, ahead, way))
print(answer)

# part: 1
# bug: ["wrong-cost", "heappush(pq", "((dc, -dr), 1001), ((-dc, dr), 1001)", "((dc, -dr), 1000), ((-dc, dr), 1000)"]
# bug: ["missed-step", "heappush(pq", "key = (ahead, way)", "key = ahead"]

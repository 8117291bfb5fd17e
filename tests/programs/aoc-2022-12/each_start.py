import collections
import math

with open("puzzle_input.txt") as f:
    rows = f.read().strip().split("\n")
heights = {(x, y): ord(c.replace("S", "a").replace("E", "z")) for y, r in enumerate(rows) for x, c in enumerate(r)}
graph = collections.defaultdict(list)
for x, y in heights:
    for other in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
        if heights.get(other, 999) <= heights[x, y] + 1:
            graph[x, y].append(other)


def bfs(source):
    q = collections.deque()
    q.append((0, source))
    visited = {source}
    while q:
        d, node = q.popleft()
        if rows[node[1]][node[0]] == "E":
            return d
        for other in graph[node]:
            if other not in visited:
                visited.add(other)
                q.append((d + 1, other))
    return math.inf


print(min(bfs(p) for p in heights if heights[p] == ord("a")))

# part: 2
# bug: ["illegal-step", "q.append((d + 1", "+ 1:\n            graph", "+ 3:\n            graph"]
# bug: ["wrong-start", "q.append((0", "if heights[p] == ord(\"a\")", "if rows[p[1]][p[0]] == \"S\""]
# bug: ["wrong-order", "q.pop", "popleft()", "pop()"]

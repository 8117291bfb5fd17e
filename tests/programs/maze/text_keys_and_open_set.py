rows = open("maze.txt").read().split()
tiles = {f"{x},{y}": ch for y, row in enumerate(rows) for x, ch in enumerate(row) if ch != "#"}
start, goal = (next(key for key in tiles if tiles[key] == mark) for mark in "SE")


def coordinates(key):
    return tuple(map(int, key.split(",")))


def guess(key):
    return sum(abs(a - b) for a, b in zip(coordinates(key), coordinates(goal)))


g = {start: 0}
candidates = [start]
while candidates:
    candidates.sort(key=lambda key: g[key] + guess(key), reverse=True)
    key = candidates.pop()
    if key == goal:
        break
    x, y = coordinates(key)
    for other in f"{x + 1},{y}", f"{x - 1},{y}", f"{x},{y + 1}", f"{x},{y - 1}":
        if other in tiles and g[key] + 1 < g.get(other, 10**6):
            g[other] = g[key] + 1
            if other not in candidates:
                candidates.append(other)
print(g.get(goal, "unreachable"))

# bug: ["wrong-order", "candidates.pop", "g[key] + guess(key)", "g[key] + 9 * guess(key)"]
# bug: ["missed-step", "candidates.append", "f\"{x},{y - 1}\"", "f\"{x},{y + 1}\""]

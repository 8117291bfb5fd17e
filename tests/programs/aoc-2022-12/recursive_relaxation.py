import sys

sys.setrecursionlimit(100000)
land = sys.stdin.read().split()
best = {}


def height(y, x):
    return ord({"S": "a", "E": "z"}.get(land[y][x], land[y][x]))


def walk(y, x, length):
    if (y, x) in best and best[y, x] <= length:
        return
    best[y, x] = length
    for v, u in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
        if 0 <= v < len(land) and 0 <= u < len(land[0]) and height(v, u) <= height(y, x) + 1:
            walk(v, u, length + 1)


spots = {ch: (y, x) for y, row in enumerate(land) for x, ch in enumerate(row)}
walk(*spots["S"], 0)
print(best.get(spots["E"], -1))

# part: 1
# slow: true
# bug: ["wrong-order", "walk(v, u", " and best[y, x] <= length", ""]
# bug: ["illegal-step", "walk(v, u", "height(y, x) + 1", "height(y, x) + 2"]

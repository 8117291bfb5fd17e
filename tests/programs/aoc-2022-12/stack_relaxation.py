from collections import defaultdict

rows = open("12.txt").read().split()
level = {(x, y): "SabcdefghijklmnopqrstuvwxyzE".index(ch) for y, row in enumerate(rows) for x, ch in enumerate(row)}
start, top = min(level, key=level.get), max(level, key=level.get)
level[start], level[top] = 1, 26
far = defaultdict(lambda: float("inf"), {top: 0})
stack = [top]
while stack:
    x, y = stack.pop()
    for n in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if n in level and level[n] >= level[x, y] - 1 and far[n] > far[x, y] + 1:
            far[n] = far[x, y] + 1
            stack.append(n)
print(far[start])

# part: 1
# slow: true
# bug: ["wrong-order", "stack.pop", "far[n] > far[x, y] + 1", "n not in far"]
# bug: ["illegal-step", "stack.append", "level[x, y] - 1", "level[x, y] - 2"]

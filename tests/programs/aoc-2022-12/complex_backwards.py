import sys

height = {x + y * 1j: ch for y, line in enumerate(sys.stdin) for x, ch in enumerate(line.strip())}
S, E = (next(p for p in height if height[p] == mark) for mark in "SE")
height[S], height[E] = "a", "z"

dist = {E: 0}
todo = [E]
for here in todo:
    for there in (here + 1, here - 1, here + 1j, here - 1j):
        if there in height and there not in dist and ord(height[here]) - ord(height[there]) <= 1:
            dist[there] = dist[here] + 1
            todo.append(there)

print("Part 1:", dist.get(S))
print("Part 2:", min((d for p, d in dist.items() if height[p] == "a"), default=None))

# bug: ["illegal-step", "todo.append", "ord(height[here]) - ord(height[there])", "ord(height[there]) - ord(height[here])"]
# bug: ["missed-step", "todo.append", ", here - 1j)", ")"]
# bug: ["wrong-report", "Part 2", "height[p] == \"a\"", "height[p] == \"b\""]
# bug: ["wrong-cost", "todo.append", "dist[here] + 1", "len(dist)"]

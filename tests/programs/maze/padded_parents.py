import sys

lines = sys.stdin.read().split()
wide = len(lines[0]) + 2
maze = ["#" * wide] + ["#" + line + "#" for line in lines] + ["#" * wide]
where = {ch: (x, y) for y, row in enumerate(maze) for x, ch in enumerate(row)}

came_from = {where["S"]: None}
frontier = [where["S"]]
head = 0
while head < len(frontier):
    x, y = frontier[head]
    head += 1
    for step in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
        if maze[step[1]][step[0]] != "#" and step not in came_from:
            came_from[step] = (x, y)
            frontier.append(step)

if where["E"] not in came_from:
    print("No path")
    sys.exit()
length, at = 0, where["E"]
while came_from[at]:
    length, at = length + 1, came_from[at]
print(length)

# bug: ["illegal-step", "frontier.append", "(x - 1, y)]", "(x - 1, y), (x + 1, y + 1)]"]
# bug: ["missed-step", "frontier.append", "[(x, y - 1), ", "["]
# bug: ["wrong-report", "print(length)", "length, at = 0,", "length, at = 1,"]

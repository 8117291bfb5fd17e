class Node:
    def __init__(self, position, parent=None):
        self.position = position
        self.parent = parent
        self.g = self.h = self.f = 0

    def __eq__(self, other):
        return self.position == other.position


def astar(maze, start, end):
    open_list = [Node(start)]
    closed = set()
    while open_list:
        current = open_list[0]
        index = 0
        for i, candidate in enumerate(open_list):
            if candidate.f < current.f:
                current, index = candidate, i
        open_list.pop(index)
        if current.position in closed:
            continue
        closed.add(current.position)
        if current.position == end:
            return current.g
        for move in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            r, c = current.position[0] + move[0], current.position[1] + move[1]
            if r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]) or maze[r][c] == "#":
                continue
            child = Node((r, c), current)
            child.g = current.g + 1
            child.h = abs(r - end[0]) + abs(c - end[1])
            child.f = child.g + child.h
            open_list.append(child)


maze = open("maze.txt").read().split()
marks = {ch: (r, c) for r, row in enumerate(maze) for c, ch in enumerate(row)}
print(astar(maze, marks["S"], marks["E"]))

# bug: ["wrong-order", "open_list.pop", "abs(r - end[0]) + abs(c - end[1])", "(r - end[0]) ** 2 + (c - end[1]) ** 2"]
# bug: ["missed-step", "open_list.append", "c < 0 or", "c <= 0 or"]
# bug: ["illegal-step", "open_list.append", " or maze[r][c] == \"#\"", ""]

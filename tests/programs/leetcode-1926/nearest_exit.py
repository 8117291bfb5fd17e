class Solution:
    def nearestExit(self, maze: List[List[str]], entrance: List[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        waiting = deque()
        waiting.appendleft((entrance, 0))
        maze[entrance[0]][entrance[1]] = "+"
        while waiting:
            (r, c), d = waiting.pop()
            if d > 0 and (r in (0, rows - 1) or c in (0, cols - 1)):
                return d
            for a, b in [r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]:
                if 0 <= a < rows and 0 <= b < cols and maze[a][b] == ".":
                    maze[a][b] = "+"
                    waiting.appendleft(([a, b], d + 1))
        return -1


# bug: ["wrong-report", "return d", "d > 0 and ", ""]
# bug: ["wrong-order", "waiting.pop", "waiting.appendleft(([a, b]", "waiting.append(([a, b]"]

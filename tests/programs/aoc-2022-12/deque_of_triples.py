from collections import deque

grid = [list(line.strip()) for line in open("input.txt")]
for r, row in enumerate(grid):
    for c, letter in enumerate(row):
        if letter == "S":
            start = (r, c)
            grid[r][c] = "a"
        if letter == "E":
            end = (r, c)
            grid[r][c] = "z"

queue = deque([(start[0], start[1], 0)])
seen = {start}
while queue:
    r, c, steps = queue.popleft()
    if (r, c) == end:
        print(steps)
        break
    for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if nr < 0 or nc < 0 or nr >= len(grid) or nc >= len(grid[0]):
            continue
        if (nr, nc) in seen or ord(grid[nr][nc]) - ord(grid[r][c]) > 1:
            continue
        seen.add((nr, nc))
        queue.append((nr, nc, steps + 1))

# part: 1
# bug: ["illegal-step", "queue.append", "]) > 1", "]) > 2"]
# bug: ["illegal-step", "queue.append", "grid[r][c] = \"z\"", "pass"]
# bug: ["missed-step", "queue.append", "ord(grid[nr][nc]) - ord(grid[r][c]) > 1", "abs(ord(grid[nr][nc]) - ord(grid[r][c])) > 1"]
# bug: ["missed-step", "queue.append", "grid[r][c] = \"a\"", "pass"]
# bug: ["wrong-order", "queue.pop", "popleft()", "pop()"]
# bug: ["wrong-report", "print(", "print(steps)", "print(steps + 1)"]
# bug: ["wrong-start", "queue = deque", "start = (r, c)", "start = (0, 0)"]

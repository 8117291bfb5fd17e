class Solution:
    def shortestPathAllKeys(self, grid: List[str]) -> int:
        wanted = 0
        for i, row in enumerate(grid):
            for j, ch in enumerate(row):
                if ch == "@":
                    q = deque([(i, j, 0, 0)])
                elif ch.islower():
                    wanted |= 1 << (ord(ch) - 97)
        seen = set()
        while q:
            i, j, keys, moves = q.popleft()
            if keys == wanted:
                return moves
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if not (0 <= x < len(grid) and 0 <= y < len(grid[0])) or grid[x][y] == "#":
                    continue
                ch = grid[x][y]
                if ch.isupper() and not keys >> (ord(ch) - 65) & 1:
                    continue
                held = keys | 1 << (ord(ch) - 97) if ch.islower() else keys
                state = (x, y, held)
                if state not in seen:
                    seen.add(state)
                    q.append((x, y, held, moves + 1))
        return -1


# bug: ["missed-step", "q.append", "state = (x, y, held)", "state = (x, y)"]
# bug: ["illegal-step", "q.append", "and not keys >> (ord(ch) - 65) & 1", "and False"]

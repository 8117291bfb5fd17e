class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        most_left = [[-1] * n for _ in range(m)]
        most_left[0][0] = k
        q = collections.deque([(0, (0, 0, k))])
        while q:
            steps, (i, j, left) = q.popleft()
            if (i, j) == (m - 1, n - 1):
                return steps
            for a, b in [(i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)]:
                if 0 <= a < m and 0 <= b < n and left - grid[a][b] > most_left[a][b]:
                    most_left[a][b] = left - grid[a][b]
                    q.append((steps + 1, (a, b, left - grid[a][b])))
        return -1


# bug: ["missed-step", "q.append", "left - grid[a][b] > most_left[a][b]", "left >= grid[a][b] and most_left[a][b] < 0"]
# bug: ["illegal-step", "q.append", "(a, b, left - grid[a][b])", "(a, b, left)"]

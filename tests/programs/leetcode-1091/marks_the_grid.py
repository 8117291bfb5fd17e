class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        cells = [(0, 0, 1)]
        grid[0][0] = 1
        for i, j, length in cells:
            if i == j == n - 1:
                return length
            for di, dj in product((-1, 0, 1), repeat=2):
                if 0 <= i + di < n and 0 <= j + dj < n and not grid[i + di][j + dj]:
                    grid[i + di][j + dj] = 1
                    cells.append((i + di, j + dj, length + 1))
        return -1


# bug: ["missed-step", "cells.append", "product((-1, 0, 1), repeat=2)", "(0, 1), (1, 0), (0, -1), (-1, 0)"]
# bug: ["wrong-report", "return length", "(0, 0, 1)", "(0, 0, 0)"]

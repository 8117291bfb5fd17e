from collections import defaultdict
from itertools import count

cave = open("input.txt").read().split()
buckets = defaultdict(list)
buckets[0].append((0, 0))
final = {}
for risk in count():
    for row, col in buckets[risk]:
        if (row, col) in final:
            continue
        final[row, col] = risk
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            if 0 <= r < len(cave) and 0 <= c < len(cave[0]):
                buckets[risk + int(cave[r][c])].append((r, c))
    if (len(cave) - 1, len(cave[0]) - 1) in final:
        print(risk)
        break

# part: 1
# bug: ["missed-step", ".append((r, c))", ", (row, col - 1), (row - 1, col):", ":"]
# bug: ["wrong-report", "print(", "print(risk)", "print(risk + int(cave[0][0]))"]

import heapq

maze = open("input.txt").read().split()
EAST, HEADINGS = 0, [(1, 0), (0, 1), (-1, 0), (0, -1)]
y = next(y for y, row in enumerate(maze) if "S" in row)
states = [(0, (maze[y].index("S"), y), EAST)]
scores = {}
while states:
    score, (x, y), heading = heapq.heappop(states)
    if (x, y, heading) in scores:
        continue
    scores[x, y, heading] = score
    if maze[y][x] == "E":
        print(score)
        break
    dx, dy = HEADINGS[heading]
    if maze[y + dy][x + dx] != "#":
        heapq.heappush(states, (score + 1, (x + dx, y + dy), heading))
    heapq.heappush(states, (score + 1000, (x, y), (heading + 1) % 4))
    heapq.heappush(states, (score + 1000, (x, y), (heading - 1) % 4))

# part: 1
# bug: ["wrong-cost", "score + 1,", "EAST, HEADINGS = 0", "EAST, HEADINGS = 3"]
# bug: ["wrong-cost", "score + 2,", "score + 1,", "score + 2,"]

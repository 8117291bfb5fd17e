import fileinput
from queue import PriorityQueue

risks = {(x, y): int(v) for y, line in enumerate(fileinput.input()) for x, v in enumerate(line.strip())}
corner = max(risks)
todo = PriorityQueue()
todo.put((0, (0, 0)))
reached = {(0, 0)}
while True:
    risk, (x, y) = todo.get()
    if (x, y) == corner:
        break
    for p in {(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)} - reached:
        if p in risks:
            reached.add(p)
            todo.put((risk + risks[p], p))
print(f"Lowest total risk: {risk}")

# part: 1
# bug: ["wrong-order", "todo.get", "import PriorityQueue", "import Queue as PriorityQueue"]
# bug: ["wrong-cost", "todo.put((risks", "todo.put((0, ", "todo.put((risks[0, 0], "]
# bug: ["illegal-step", "todo.put((risk +", "(x, y - 1)}", "(x, y - 1), (x + 1, y + 1)}"]

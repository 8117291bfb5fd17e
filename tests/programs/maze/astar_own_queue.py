import heapq
from typing import NamedTuple


class Cell(NamedTuple):
    x: int
    y: int


class Agenda:
    def __init__(self):
        self.items = []
        self.count = 0

    def put(self, item, priority):
        self.count += 1
        heapq.heappush(self.items, (priority, self.count, item))

    def get(self):
        return heapq.heappop(self.items)[-1]


def search(floor, start, goal):
    agenda = Agenda()
    agenda.put(start, 0)
    spent = {start: 0}
    while agenda.items:
        cell = agenda.get()
        if cell == goal:
            return spent[cell]
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            beside = Cell(cell.x + dx, cell.y + dy)
            if beside in floor and spent[cell] + 1 < spent.get(beside, 1e9):
                spent[beside] = spent[cell] + 1
                agenda.put(beside, spent[beside] + abs(goal.x - beside.x) + abs(goal.y - beside.y))
    return -1


cells = {Cell(x, y): ch for y, line in enumerate(open("level.txt")) for x, ch in enumerate(line.strip())}
ends = {ch: cell for cell, ch in cells.items()}
print(search({cell for cell in cells if cells[cell] != "#"}, ends["S"], ends["E"]))

# bug: ["wrong-order", "agenda.get()", "spent[beside] + abs", "abs"]
# bug: ["missed-step", "agenda.put(beside", "(-1, 0), (0, -1))", "(0, -1))"]
# bug: ["wrong-start", "agenda.put(start", "ends[\"S\"], ends", "Cell(ends[\"S\"].y, ends[\"S\"].x), ends"]

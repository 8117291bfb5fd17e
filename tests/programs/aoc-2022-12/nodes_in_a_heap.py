import heapq
from dataclasses import dataclass, field


@dataclass(order=True)
class Square:
    distance: float
    row: int = field(compare=False)
    column: int = field(compare=False)
    came_from: object = field(compare=False, default=None)


class Heightmap:
    def __init__(self, text):
        self.lines = text.split()
        self.height = len(self.lines)
        self.width = len(self.lines[0])

    def at(self, row, column):
        letter = self.lines[row][column]
        return 0 if letter == "S" else 25 if letter == "E" else ord(letter) - 97

    def exits(self, square):
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            row, column = square.row + dr, square.column + dc
            if row in range(self.height) and column in range(self.width):
                if self.at(row, column) <= self.at(square.row, square.column) + 1:
                    yield row, column

    def shortest(self):
        row, column = divmod("".join(self.lines).index("S"), self.width)
        self.heap = [Square(0, row, column)]
        settled = set()
        while self.heap:
            square = heapq.heappop(self.heap)
            if self.lines[square.row][square.column] == "E":
                return square.distance
            if (square.row, square.column) not in settled:
                settled.add((square.row, square.column))
                for row, column in self.exits(square):
                    heapq.heappush(self.heap, Square(square.distance + 1, row, column, square))
        return -1


if __name__ == "__main__":
    print(Heightmap(open("../inputs/12").read()).shortest())

# part: 1
# bug: ["illegal-step", "heappush", "25 if letter", "23 if letter"]
# bug: ["wrong-cost", "heappush", "square.distance + 1", "square.distance + 1 + (row < square.row)"]
# bug: ["missed-step", "heappush", "range(self.width)", "range(self.width - 1)"]

from pathlib import Path


def climb(rows, starts):
    def level(x, y):
        return ord({"S": "a", "E": "z"}.get(rows[y][x], rows[y][x]))

    visited = set(starts)
    layer = set(starts)
    steps = 0
    while layer:
        following = set()
        for x, y in layer:
            if rows[y][x] == "E":
                return steps
            for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                if 0 <= x + dx < len(rows[0]) and 0 <= y + dy < len(rows):
                    if level(x + dx, y + dy) <= level(x, y) + 1 and (x + dx, y + dy) not in visited:
                        visited.add((x + dx, y + dy))
                        following.add((x + dx, y + dy))
        layer = following
        steps += 1


rows = (Path(__file__).parent / "data" / "12.in").read_text().split()
cells = [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]
print(climb(rows, [(x, y) for x, y in cells if rows[y][x] == "S"]))
print(climb(rows, [(x, y) for x, y in cells if rows[y][x] in "Sa"]))

# bug: ["illegal-step", "following.add", "\"E\": \"z\"", "\"E\": \"a\""]
# bug: ["missed-step", "following.add", "0 <= y + dy", "0 < y + dy"]
# bug: ["wrong-start", "layer = set", "in \"Sa\"", "in \"Sab\""]
# bug: ["wrong-report", "return steps", "steps = 0", "steps = 1"]

valley = open("input.txt").read().split()
inner = [row[1:-1] for row in valley[1:-1]]
H, W = len(inner), len(inner[0])


def is_clear(r, c, t):
    if (r, c) in ((-1, 0), (H, W - 1)):
        return True
    if not (0 <= r < H and 0 <= c < W):
        return False
    across = inner[r][(c - t) % W] == ">" or inner[r][(c + t) % W] == "<"
    return not (across or inner[(r - t) % H][c] == "v" or inner[(r + t) % H][c] == "^")


possible, minute = {(-1, 0)}, 0
while possible and (H, W - 1) not in possible and minute < 999:
    minute += 1
    possible = {
        (r + dr, c + dc)
        for r, c in possible
        for dr, dc in ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
        if is_clear(r + dr, c + dc, minute)
    }
print(minute)

# part: 1
# bug: ["illegal-step", "        (r + dr, c + dc)", "c + dc, minute)", "c + dc, minute - 1)"]
# bug: ["missed-step", "        (r + dr, c + dc)", "((0, 0), (0, 1)", "((0, 1)"]

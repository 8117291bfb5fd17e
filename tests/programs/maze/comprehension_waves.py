text = open("maze").read().split()
floor = {complex(x, -y) for y, row in enumerate(text) for x, ch in enumerate(row) if ch != "#"}
spot = {ch: complex(x, -y) for y, row in enumerate(text) for x, ch in enumerate(row)}

wave, wet, minutes = {spot["S"]}, set(), 0
while wave and spot["E"] not in wave:
    wet |= wave
    wave = {p + d for p in wave for d in (1, -1, 1j, -1j)} & floor - wet
    minutes += 1
print(minutes if wave else -1)

# bug: ["illegal-step", "wave = {p", "(1, -1, 1j, -1j)", "(1, -1, 1j, -1j, 1 - 1j)"]
# bug: ["missed-step", "wave = {p", "(1, -1, 1j, -1j)", "(1, 1j, -1j)"]
# bug: ["wrong-report", "print(", "set(), 0", "set(), 1"]

from collections import deque

M = open("input").read().split()
H = lambda r, c: ord(M[r][c].replace("S", "a").replace("E", "z"))
Q = deque((r, c, 0, ord("a")) for r in range(len(M)) for c in range(len(M[0])) if M[r][c] == "S")
V = set()
while Q:
    r, c, n, before = Q.popleft()
    if not (0 <= r < len(M) and 0 <= c < len(M[0])) or (r, c) in V or H(r, c) > before + 1:
        continue
    V.add((r, c))
    if M[r][c] == "E":
        print(n)
        break
    Q.extend((r + a, c + b, n + 1, H(r, c)) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))

# part: 1
# bug: ["illegal-step", "Q.extend", "before + 1", "before + 2"]
# bug: ["missed-step", "Q.extend", ", (-1, 0))", ")"]
# bug: ["wrong-cost", "Q = deque", "(r, c, 0, ord", "(r, c, 1, ord"]

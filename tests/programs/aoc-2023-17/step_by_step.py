from heapq import heappop, heappush


def least_loss(city, least, most):
    heap = [(0, 0, 0, 0, 0, 0)]
    seen = set()
    while heap:
        loss, r, c, dr, dc, run = heappop(heap)
        if r == len(city) - 1 and c == len(city[0]) - 1 and run >= least:
            return loss
        if (r, c, dr, dc, run) in seen:
            continue
        seen.add((r, c, dr, dc, run))
        for er, ec in (0, 1), (1, 0), (0, -1), (-1, 0):
            straight = (er, ec) == (dr, dc)
            if (er, ec) == (-dr, -dc) or (straight and run >= most) or (not straight and 0 < run < least):
                continue
            if 0 <= r + er < len(city) and 0 <= c + ec < len(city[0]):
                heappush(heap, (loss + city[r + er][c + ec], r + er, c + ec, er, ec, run + 1 if straight else 1))
    return -1


city = [list(map(int, line.strip())) for line in open("input.txt")]
print(least_loss(city, 1, 3))
print(least_loss(city, 4, 10))

# bug: ["illegal-step", "heappush(heap", "run >= most", "run > most"]
# bug: ["illegal-step", "heappush(heap", "(er, ec) == (-dr, -dc) or ", ""]
# bug: ["missed-step", "heappush(heap", "(r, c, dr, dc, run) in seen:\n            continue\n        seen.add((r, c, dr, dc, run))", "(r, c, dr, dc) in seen:\n            continue\n        seen.add((r, c, dr, dc))"]
# bug: ["wrong-report", "return loss", " and run >= least:", ":"]

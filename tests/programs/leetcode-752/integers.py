import collections


class Solution(object):
    def openLock(self, deadends, target):
        blocked = [False] * 10000
        for code in deadends:
            blocked[int(code)] = True
        q = collections.deque([(0, 0)])
        while q:
            number, moves = q.popleft()
            if blocked[number]:
                continue
            blocked[number] = True
            if number == int(target):
                return moves
            for unit in (1, 10, 100, 1000):
                digit = number // unit % 10
                q.append((number + ((digit + 1) % 10 - digit) * unit, moves + 1))
                q.append((number + ((digit + 9) % 10 - digit) * unit, moves + 1))
        return -1


# bug: ["illegal-step", "(digit + 8)", "(digit + 9)", "(digit + 8)"]
# bug: ["missed-step", "(digit + 1)", "(1, 10, 100, 1000)", "(1, 10, 100)"]
# bug: ["wrong-cost", "(digit + 9)", "(digit + 9) % 10 - digit) * unit, moves + 1", "(digit + 9) % 10 - digit) * unit, moves + 2"]

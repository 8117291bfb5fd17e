class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        closed = set(deadends)
        near, far = {"0000"}, {target}
        count = 0
        while near and far:
            grown = set()
            for code in near:
                if code in closed:
                    continue
                if code in far:
                    return count
                closed.add(code)
                for i in range(4):
                    for digit in "1234567890"[int(code[i])], "9012345678"[int(code[i])]:
                        grown.add(code[:i] + digit + code[i + 1 :])
            count += 1
            near, far = far, grown
        return -1


# bug: ["illegal-step", "grown.add", "set(deadends)", "set()"]
# bug: ["missed-step", "grown.add", "\"9012345678\"", "\"0012345678\""]

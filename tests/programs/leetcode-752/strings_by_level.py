class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        queue = deque(["0000"])
        seen = {"0000"}
        turns = 0
        while queue:
            for _ in range(len(queue)):
                code = queue.popleft()
                if code == target:
                    return turns
                for following in self.neighbours(code):
                    if following not in seen and following not in dead:
                        seen.add(following)
                        queue.append(following)
            turns += 1
        return -1

    def neighbours(self, code):
        for i, digit in enumerate(code):
            for turn in (1, -1):
                yield code[:i] + str((int(digit) + turn) % 10) + code[i + 1 :]


# bug: ["illegal-step", "queue.append", " and following not in dead", ""]
# bug: ["missed-step", "queue.append", "in (1, -1)", "in (1,)"]
# bug: ["wrong-report", "return turns", "            turns += 1", "                turns += 1"]
# bug: ["wrong-start", "queue = deque", "        if \"0000\" in dead:\n            return -1\n", ""]

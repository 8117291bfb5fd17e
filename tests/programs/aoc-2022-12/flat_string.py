from queue import Queue

text = open(0).read().strip()
stride = text.index("\n") + 1
levels = [ord(ch) for ch in text.replace("S", "a").replace("E", "z")]
steps = [-1] * len(text)
steps[text.index("S")] = 0
pending = Queue()
pending.put(text.index("S"))
while not pending.empty():
    at = pending.get()
    for to in at - stride, at - 1, at + 1, at + stride:
        if 0 <= to < len(text) and text[to] != "\n" and steps[to] < 0 and levels[to] - levels[at] <= 1:
            steps[to] = steps[at] + 1
            pending.put(to)
print(steps[text.index("E")])

# part: 1
# bug: ["illegal-step", "pending.put(to)", "at + 1, at", "at + 1, at + stride + 1, at"]
# bug: ["missed-step", "pending.put(to)", "<= 1:", "in (0, 1):"]
# bug: ["wrong-cost", "pending.put(to)", "steps[at] + 1", "steps[at] + 2"]

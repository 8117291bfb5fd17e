class MinHeap:
    def __init__(self):
        self.a = []

    def push(self, entry):
        self.a.append(entry)
        i = len(self.a) - 1
        while i and self.a[i] < self.a[(i - 1) // 2]:
            self.a[i], self.a[(i - 1) // 2] = self.a[(i - 1) // 2], self.a[i]
            i = (i - 1) // 2

    def pop(self):
        top, last = self.a[0], self.a.pop()
        if self.a:
            self.a[0], i = last, 0
            while 2 * i + 1 < len(self.a):
                child = min(range(2 * i + 1, min(2 * i + 3, len(self.a))), key=self.a.__getitem__)
                if self.a[i] <= self.a[child]:
                    break
                self.a[i], self.a[child], i = self.a[child], self.a[i], child
        return top


rows = open("maze.txt").read().split()
width, flat = len(rows[0]), "".join(rows)
heap, done, answer = MinHeap(), {}, -1
heap.push((0, flat.index("S")))
while heap.a:
    cost, cell = heap.pop()
    if cell in done:
        continue
    done[cell] = cost
    if flat[cell] == "E":
        answer = cost
        break
    around = [cell - width, cell + width]
    if cell % width > 0:
        around.append(cell - 1)
    if cell % width < width - 1:
        around.append(cell + 1)
    for other in around:
        if 0 <= other < len(flat) and flat[other] != "#":
            heap.push((cost + 1, other))
print(answer)

# bug: ["illegal-step", "heap.push((cost", "if cell % width > 0:", "if True:"]
# bug: ["missed-step", "heap.push((cost", "[cell - width, cell + width]", "[cell + width]"]

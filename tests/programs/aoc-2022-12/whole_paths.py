def read(name):
    with open(name) as f:
        return f.read().splitlines()


def find(area, mark):
    return [[i, line.index(mark)] for i, line in enumerate(area) if mark in line][0]


def elevation(ch):
    return "abcdefghijklmnopqrstuvwxyz".index(ch.replace("S", "a").replace("E", "z"))


def route(area):
    paths = [[find(area, "S")]]
    done = []
    while len(paths) > 0:
        path = paths.pop(0)
        i, j = path[-1]
        if [i, j] in done:
            continue
        done.append([i, j])
        if area[i][j] == "E":
            return path
        options = []
        if i > 0:
            options.append([i - 1, j])
        if i < len(area) - 1:
            options.append([i + 1, j])
        if j > 0:
            options.append([i, j - 1])
        if j < len(area[0]) - 1:
            options.append([i, j + 1])
        for option in options:
            if elevation(area[option[0]][option[1]]) - elevation(area[i][j]) < 2:
                paths.append(path + [option])
    return []


print("The answer is", len(route(read("day12.txt"))) - 1)

# part: 1
# bug: ["missed-step", "paths.append", "j < len(area[0]) - 1", "j < len(area) - 1"]
# bug: ["wrong-order", "paths.pop", "pop(0)", "pop()"]
# bug: ["wrong-report", "print(", "))) - 1)", "))))"]

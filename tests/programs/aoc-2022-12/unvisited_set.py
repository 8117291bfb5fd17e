lines = [line.rstrip() for line in open("in.txt")]
INF = 10**9
elev = {}
for i in range(len(lines)):
    for j in range(len(lines[i])):
        elev[(i, j)] = ord(lines[i][j])
        if lines[i][j] == "S":
            source = (i, j)
        elif lines[i][j] == "E":
            target = (i, j)
elev[source] = ord("a")
elev[target] = ord("z")

tentative = {node: INF for node in elev}
tentative[source] = 0
unvisited = set(elev)
while unvisited:
    current = min(unvisited, key=tentative.get)
    if tentative[current] == INF or current == target:
        break
    i, j = current
    for node in [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]:
        if node in unvisited and elev[node] - elev[current] <= 1:
            if tentative[current] + 1 < tentative[node]:
                tentative[node] = tentative[current] + 1
    unvisited.remove(current)

print(tentative[target] if tentative[target] < INF else "no path")

# part: 1
# bug: ["illegal-step", "tentative[node] = ", "elev[target] = ord(\"z\")", ""]
# bug: ["missed-step", "tentative[node] = ", "(i + 1, j), (i - 1, j)", "(i + 1, j), (i + 1, j)"]

def solve(board):
    for y in range(len(board)):
        if "S" in board[y]:
            todo = [{"x": board[y].index("S"), "y": y, "moves": ""}]
    while todo != []:
        state = todo[0]
        todo = todo[1:]
        for letter, (dx, dy) in {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}.items():
            x = state["x"] + dx
            y = state["y"] + dy
            if x < 0 or y < 0 or y >= len(board) or x >= len(board[y]):
                continue
            if board[y][x] == "E":
                return len(state["moves"]) + 1
            if board[y][x] == ".":
                board[y][x] = "o"
                todo += [{"x": x, "y": y, "moves": state["moves"] + letter}]
    return "impossible"


print(solve([list(line.strip()) for line in open("board.txt")]))

# bug: ["illegal-step", "todo +=", "x < 0 or y < 0 or", "x < -len(board[0]) or y < 0 or"]
# bug: ["wrong-report", "return len", "]) + 1", "])"]
# bug: ["missed-step", "todo +=", "y >= len(board) or", "y >= len(board) - 1 or"]

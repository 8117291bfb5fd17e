export const starterBot = `// Explores every corridor, eats what it finds, and leaves.
// Can you beat it? A piece carried to the exit earns more.

const steps = {
  north: [0, -1], east: [1, 0],
  south: [0, 1], west: [-1, 0],
};
const back = {
  north: "south", east: "west",
  south: "north", west: "east",
};
const visited = new Set();
const trail = []; // the moves from the start to here
let trailToExit = null;
let cheeseLeft = rat.cheese;

while (true) {
  const view = rat.look();
  visited.add(\`\${rat.x},\${rat.y}\`);

  if (view.here === "cheese") {
    rat.eat();
    rat.log("Yum!", --cheeseLeft, "to go");
  }
  if (view.here === "exit" && !trailToExit) {
    trailToExit = [...trail];
    rat.log("Found the exit at", rat.x, rat.y);
  }
  if (trailToExit && cheeseLeft === 0) break;

  const way = Object.keys(steps).find((side) => {
    const [dx, dy] = steps[side];
    const cell = \`\${rat.x + dx},\${rat.y + dy}\`;
    return view[side] !== "wall" && !visited.has(cell);
  });
  if (way) {
    rat.move(way);
    trail.push(way);
  } else if (trail.length > 0) {
    rat.move(back[trail.pop()]); // a dead end
  } else {
    break; // nothing is left to see
  }
}

if (trailToExit) {
  rat.log("Heading for the exit");
  while (trail.some((way, i) => way !== trailToExit[i])) {
    rat.move(back[trail.pop()]);
  }
  for (const way of trailToExit.slice(trail.length)) {
    rat.move(way);
  }
  rat.exit();
}
`;

export const starterBotInPython = `# Explores every corridor, eats what it finds, and leaves.
# Can you beat it? A piece carried to the exit earns more.

steps = {"north": (0, -1), "east": (1, 0),
         "south": (0, 1), "west": (-1, 0)}
back = {"north": "south", "east": "west",
        "south": "north", "west": "east"}
visited = set()
trail = []  # the moves from the start to here
trail_to_exit = None
cheese_left = rat.cheese

while True:
    view = rat.look()
    visited.add((rat.x, rat.y))

    if view["here"] == "cheese":
        rat.eat()
        cheese_left -= 1
        print("Yum!", cheese_left, "to go")
    if view["here"] == "exit" and trail_to_exit is None:
        trail_to_exit = trail[:]
        print("Found the exit at", rat.x, rat.y)
    if trail_to_exit is not None and cheese_left == 0:
        break

    ways = [side for side, (dx, dy) in steps.items()
            if view[side] != "wall"
            and (rat.x + dx, rat.y + dy) not in visited]
    if ways:
        rat.move(ways[0])
        trail.append(ways[0])
    elif trail:
        rat.move(back[trail.pop()])  # a dead end
    else:
        break  # nothing is left to see

if trail_to_exit is not None:
    print("Heading for the exit")
    while trail != trail_to_exit[:len(trail)]:
        rat.move(back[trail.pop()])
    for way in trail_to_exit[len(trail):]:
        rat.move(way)
    rat.exit()
`;

export const starterBots = [starterBot, starterBotInPython];

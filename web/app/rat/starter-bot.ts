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

// A maze's rules as the manual states them, searched over explicit states. It shares nothing with the engine.
const compass = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];
const degrees = [0, 90, 180, 270, 45, 135, 225, 315];

export class ExplicitRules {
  constructor(board, options) {
    Object.assign(this, { board, options });
    const marked = (symbol) => this.points().filter((point) => symbol.test(this.itemAt(point)));
    this.stops = (options.stops ?? marked(/\*/)).map(String);
    this.keys = marked(/[a-z]/).map((point) => this.itemAt(point));
    this.collects = this.stops.length > 0 || board.goals.length === 0;
    this.legs = this.collects ? 1 : options.roundTrip ? 2 : (options.legs ?? 1);
    this.moments = this.hazardMoments();
  }

  points() {
    const { width, cells } = this.board;
    return [...cells.keys()].map((cell) => [cell % width, Math.floor(cell / width)]);
  }
  at(layer, [x, y]) {
    const { width, height } = this.board;
    return x >= 0 && y >= 0 && x < width && y < height
      ? (this.board[layer]?.[y * width + x] ?? 0)
      : undefined;
  }
  itemAt(point) {
    return String.fromCharCode(this.at("items", point));
  }

  /** The cells with a hazard at each moment, until they repeat. */
  hazardMoments() {
    const ends = [this.board.start, ...this.board.goals].map(String);
    const isLane = (point) => this.at("cells", point) > 0 && !ends.includes(String(point));
    const moved = ([x, y, direction]) => {
      const [dx, dy] = compass[direction];
      if (isLane([x + dx, y + dy])) return [x + dx, y + dy, direction];
      while (isLane([x - dx, y - dy])) [x, y] = [x - dx, y - dy];
      return [x, y, direction];
    };
    const first = this.points().flatMap((point) =>
      [0, 1, 2, 3].filter((bit) => (this.at("hazards", point) >> bit) & 1).map((bit) => [...point, bit]),
    );
    const moments = [];
    for (let now = first; moments.length === 0 || String(now) !== String(first); now = now.map(moved))
      moments.push(now.map(([x, y]) => `${x},${y}`));
    return moments;
  }

  arriving(state) {
    const here = String(state.point);
    const adding = (held, item) => [...new Set([...held, item])].sort();
    if (this.keys.includes(this.itemAt(state.point)))
      state.keys = adding(state.keys, this.itemAt(state.point));
    if (this.stops.includes(here)) state.stops = adding(state.stops, here);
    while (state.leg < this.legs - 1 && this.endsLeg(state)) state.leg++;
    return state;
  }
  start() {
    const heading = ["north", "east", "south", "west"].indexOf(this.options.facing);
    return this.arriving({
      point: this.board.start,
      heading,
      run: 0,
      keys: [],
      stops: [],
      breaks: 0,
      time: 0,
      leg: 0,
    });
  }
  endsLeg({ point, leg }) {
    return (leg % 2 === 0 ? this.board.goals : [this.board.start]).map(String).includes(String(point));
  }
  isGoal(state) {
    if (state.run > 0 && state.run < this.options.minRun) return false;
    if (!this.collects) return state.leg === this.legs - 1 && this.endsLeg(state);
    const hasAll =
      this.stops.length > 0
        ? state.stops.length === new Set(this.stops).size
        : state.keys.length === this.keys.length;
    return hasAll && (!this.options.roundTrip || String(state.point) === String(this.board.start));
  }

  /** Each next state, with the cost of the move. */
  *movesFrom(state) {
    const { moves = "4", diagonalCost = Math.SQRT2, turnCost = 0, minRun, maxRun, breaks = 0 } = this.options;
    const time = (state.time + 1) % this.moments.length;
    const isSafe = (point) => !this.moments[time].includes(String(point));
    if (this.moments[0].length > 0 && isSafe(state.point)) yield [{ ...state, time }, 1];
    const [x, y] = state.point;
    for (const [heading, [dx, dy]] of compass.slice(0, moves === "4" ? 4 : 8).entries()) {
      const point = [x + dx, y + dy];
      const cell = this.at("cells", point);
      if (cell === undefined || (cell === 0 && state.breaks === breaks) || !isSafe(point)) continue;
      const openSides = Math.sign(this.at("cells", [x + dx, y])) + Math.sign(this.at("cells", [x, y + dy]));
      if (heading >= 4 && openSides < { 8: 2, "8-cut": 1, "8-any": 0 }[moves]) continue;
      const item = this.itemAt(point);
      if (/[A-Z]/.test(item) && !state.keys.includes(item.toLowerCase())) continue;
      const turned = state.heading < 0 ? 0 : Math.abs(degrees[heading] - degrees[state.heading]);
      const angle = Math.min(turned, 360 - turned);
      let run = 0;
      if (minRun || maxRun) {
        run = heading === state.heading ? state.run + 1 : 1;
        if (run > maxRun || (state.run > 0 && (angle === 180 || (angle > 0 && state.run < minRun)))) continue;
      }
      const entry = (this.at("costs", point) || cell || 1) * (heading >= 4 ? diagonalCost : 1);
      const next = { ...state, point, run, time, breaks: state.breaks + (cell === 0) };
      if (turnCost || run > 0) next.heading = heading;
      yield [this.arriving(next), entry + (turnCost * angle) / 90];
    }
  }

  /** By Dijkstra's search; `null` where there is no way. */
  leastCost() {
    const done = new Set();
    const waiting = [[this.start(), 0]];
    while (waiting.length > 0) {
      const [state, cost] = waiting.pop();
      const name = JSON.stringify(state);
      if (done.has(name)) continue;
      done.add(name);
      if (this.isGoal(state)) return cost;
      for (const [next, step] of this.movesFrom(state))
        waiting.splice(waiting.findLastIndex(([, other]) => other >= cost + step) + 1, 0, [
          next,
          cost + step,
        ]);
    }
    return null;
  }

  /** The cost of a legal walk to the goal, or `null`. */
  costOf(path) {
    let [state, cost] = [this.start(), 0];
    for (const point of path.slice(1)) {
      const move = [...this.movesFrom(state)].find(([next]) => String(next.point) === String(point));
      if (!move) return null;
      [state, cost] = [move[0], cost + move[1]];
    }
    return this.isGoal(state) ? cost : null;
  }
}

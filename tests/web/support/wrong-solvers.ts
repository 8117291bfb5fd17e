// Programs as students write them, each with switches for its mistakes. They share nothing with the engine.
// Each gives a number, or -1 where it finds no way.

export const straight = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const slanted = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const rowsOf = (text) => text.trim().split("\n");
const cellsOf = (rows) => rows.flatMap((row, r) => [...row].map((_, c) => [r, c]));
const find = (rows, letter) => cellsOf(rows).find(([r, c]) => rows[r][c] === letter);

/** `order` is "queue", "stack", "recursion", "cheapest" or "greedy". */
function search({ starts, isGoal, next, guess, order = "queue", first = 0 }) {
  const seen = new Set();
  if (order === "recursion") {
    const visit = (place, cost) => {
      if (seen.has(String(place))) return -1;
      seen.add(String(place));
      if (isGoal(place)) return cost;
      for (const [other, step] of next(place)) {
        const found = visit(other, cost + step);
        if (found >= 0) return found;
      }
      return -1;
    };
    return visit(starts[0], first);
  }
  const waiting = starts.map((place) => ({ place, cost: first }));
  if (order !== "cheapest") for (const start of starts) seen.add(String(start));
  while (waiting.length > 0) {
    if (order === "cheapest") waiting.sort((a, b) => a.cost - b.cost);
    if (order === "greedy") waiting.sort((a, b) => guess(a.place) - guess(b.place));
    const { place, cost } = order === "stack" ? waiting.pop() : waiting.shift();
    if (isGoal(place)) return cost;
    if (order === "cheapest" && seen.has(String(place))) continue;
    seen.add(String(place));
    for (const [other, step] of next(place)) {
      if (seen.has(String(other))) continue;
      if (order !== "cheapest") seen.add(String(other));
      waiting.push({ place: other, cost: cost + step });
    }
  }
  return -1;
}

export function solveHill(text, mistakes = {}) {
  const { S = "a", E = "z", part = 1, directions = straight, allows = (climb) => climb <= 1 } = mistakes;
  const rows = rowsOf(text);
  const letterAt = ([r, c]) => (mistakes.negativeIndex ? rows.at(r)?.at(c) : rows[r]?.[c]);
  const heightAt = (place) => ({ S, E })[letterAt(place)]?.charCodeAt(0) ?? letterAt(place)?.charCodeAt(0);
  const startLetters = part === 1 ? "S" : mistakes.onlyLetterA ? "a" : "Sa";
  const [from, to] = mistakes.fromTheEnd ? ["E", startLetters] : [startLetters, "E"];
  const goal = find(rows, "E");
  return search({
    starts: mistakes.topLeft ? [[0, 0]] : cellsOf(rows).filter((place) => from.includes(letterAt(place))),
    isGoal: (place) => (mistakes.goalByPlace ? `${place}` === `${goal}` : to.includes(letterAt(place))),
    next: ([r, c]) =>
      [...directions, ...(mistakes.diagonals ? slanted : [])]
        .map(([dr, dc]) => [r + dr, c + dc])
        .filter((place) => letterAt(place) && allows(heightAt(place) - heightAt([r, c])))
        .map((place) => [place, 1]),
    guess: ([r, c]) => Math.abs(r - goal[0]) + Math.abs(c - goal[1]),
    ...mistakes,
  });
}

export function solveMaze(text, mistakes = {}) {
  const { diagonal = () => false, slant = Math.SQRT2, directions = straight } = mistakes;
  const rows = rowsOf(text);
  const isOpen = (r, c) => (rows[r]?.[c] ?? "#") !== "#";
  const costAt = (r, c) => (mistakes.flat ? 1 : Number(rows[r][c]) || 1);
  const goal = find(rows, "E");
  return search({
    starts: [find(rows, "S")],
    isGoal: ([r, c]) => rows[r][c] === "E",
    next: ([r, c]) =>
      [...directions, ...slanted.filter(([dr, dc]) => diagonal(isOpen(r + dr, c), isOpen(r, c + dc)))]
        .filter(([dr, dc]) => isOpen(r + dr, c + dc))
        .map(([dr, dc]) => [[r + dr, c + dc], costAt(r + dr, c + dc) * (dr && dc ? slant : 1)]),
    guess: ([r, c]) => Math.abs(r - goal[0]) + Math.abs(c - goal[1]),
    order: "cheapest",
    ...mistakes,
  });
}

export function solveLock(text, mistakes = {}) {
  const { turn = (digit) => [(digit + 1) % 10, (digit + 9) % 10] } = mistakes;
  const codes = text.match(/\d+/g);
  const target = codes.pop();
  const dead = new Set(mistakes.noDeadEnds ? [] : codes);
  const start = "0".repeat(target.length);
  if (dead.has(start) && !mistakes.trustsStart) return -1;
  const apart = (digit, wheel) => Math.abs(digit - target[wheel]);
  return search({
    starts: [start],
    isGoal: (code) => code === target,
    next: (code) =>
      [...code]
        .flatMap((digit, at) => turn(Number(digit)).map((to) => code.slice(0, at) + to + code.slice(at + 1)))
        .filter((other) => !dead.has(other))
        .map((other) => [other, 1]),
    guess: (code) => [...code].reduce((sum, d, at) => sum + Math.min(apart(d, at), 10 - apart(d, at)), 0),
    ...mistakes,
  });
}

export function solveLadder(text, mistakes = {}) {
  const [begin, end, ...words] = [...text.matchAll(/"(\w+)"/g)].map((match) => match[1]);
  const apart = (one, other) => [...one].filter((letter, at) => letter !== other[at]).length;
  return search({
    starts: [begin],
    isGoal: (word) => word === end,
    next: (word) => words.filter((other) => apart(word, other) === 1).map((other) => [other, 1]),
    guess: (word) => apart(word, end),
    ...mistakes,
  });
}

/**
 * Runs in the sandbox before the bot, and builds `rat` and `console` from the host's three functions. Only
 * strings cross. Random numbers are seeded, so that a link shows the same game to everyone.
 */
export const prelude = `(briefing, act, sense, write) => {
  const letters = new Map([["north", "N"], ["east", "E"], ["south", "S"], ["west", "W"]]);
  const show = (value) => {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
    } catch {
      return String(value);
    }
  };
  const log = (...values) => write(values.map(show).join(" "));
  let sensed;
  const now = () => (sensed ??= JSON.parse(sense("")));
  const does = (letter) => () => {
    sensed = undefined;
    return JSON.parse(act(letter));
  };

  globalThis.rat = Object.freeze({
    ...JSON.parse(briefing),
    look: () => ({ ...now().cells }),
    get x() { return now().x; },
    get y() { return now().y; },
    get carrying() { return now().carrying; },
    move(direction) {
      if (letters.has(direction)) return does(letters.get(direction))();
      const given = typeof direction === "string" ? JSON.stringify(direction) : show(direction);
      throw new TypeError('rat.move takes "north", "east", "south" or "west", not ' + given);
    },
    grab: does("g"),
    eat: does("e"),
    drop: does("d"),
    smell: does("s"),
    exit: does("x"),
    log,
  });
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  let seed = 1;
  Math.random = () => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}`;

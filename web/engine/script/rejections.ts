import { parser } from "@lezer/javascript";

// QuickJS does not tell its host of a rejection that nothing handles, so an error in an async function would be
// lost. The bot's code is therefore rewritten to pass its promises by a watcher, which finds such rejections.

const opening = " __watch(";

/**
 * Runs in the sandbox before the bot, and gives a function that throws the first unhandled rejection. Both `await`
 * and `then` read a promise's `constructor`, which is how a promise is known to be handled.
 */
export const watcher = `(() => {
  const [handled, rejections] = [new WeakSet(), []];
  const [NativePromise, AsyncFunction] = [Promise, (async () => {}).constructor];
  let isWatching = false;
  Object.defineProperty(Promise.prototype, "constructor", {
    configurable: true,
    get() {
      if (!isWatching) handled.add(this);
      return NativePromise;
    },
  });
  const watch = (value, isCallback) => {
    if (isCallback && value instanceof AsyncFunction)
      return function (...given) { return watch(value.apply(this, given)); };
    if (value instanceof NativePromise) {
      isWatching = true;
      value.then(undefined, (error) => rejections.push([value, error]));
      isWatching = false;
    }
    return value;
  };
  Object.defineProperty(globalThis, "__watch", { value: watch });
  return () => {
    for (const [promise, error] of rejections) if (!handled.has(promise)) throw error;
  };
})()`;

/** A call in one of these is part of a longer chain, which a wrapper would cut. */
const chains = ["MemberExpression", "CallExpression", "TaggedTemplateExpression"];

type Insertion = [offset: number, text: string];

function insertionsFor(code: string): Insertion[] {
  const insertions: Insertion[] = [];
  const closings: (string | undefined)[] = [];
  let isSound = true;
  parser.parse(code).iterate({
    enter({ name, type, from, node }) {
      isSound &&= !type.isError;
      const parent = node.parent?.name ?? "";
      const isCall =
        (name === "CallExpression" || name === "NewExpression") &&
        !chains.includes(parent) &&
        parent !== "NewExpression";
      const isCallback = parent === "ArgList" && node.firstChild?.name === "async";
      if (isCall || isCallback) insertions.push([from, opening]);
      closings.push(isCall ? ")" : isCallback ? ", true)" : undefined);
    },
    leave({ to }) {
      const closing = closings.pop();
      if (closing) insertions.push([to, closing]);
    },
  });
  // QuickJS reports a syntax error best in the code as it was written.
  return isSound ? insertions : [];
}

export interface WatchedCode {
  code: string;
  /** The column as it was written, of one in the rewritten code. Lines stay the same. */
  columnAt(line: number, column: number): number;
}

/** Code that makes promises, with its calls and its async callbacks wrapped; nothing for any other. */
export function watched(code: string): WatchedCode | undefined {
  if (!/\b(async|Promise)\b/.test(code)) return undefined;
  const insertions = insertionsFor(code);
  const pieces = insertions.map(
    ([offset, text], index) => code.slice(insertions[index - 1]?.[0], offset) + text,
  );
  return {
    code: pieces.join("") + code.slice(insertions.at(-1)?.[0]),
    columnAt(line, column) {
      const lineStart = code.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
      let place = lineStart + column - 1;
      for (const [offset, text] of insertions) {
        if (offset >= lineStart && offset < place) place = Math.max(offset, place - text.length);
      }
      return place - lineStart + 1;
    },
  };
}

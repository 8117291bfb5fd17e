import { wordList } from "./engine.ts";

/** Lets engines fetch the built-in word list by themselves. It is a file of its own, read on first need. */
export function provideWordList(): void {
  wordList.load = async () => (await import("#module/words.mjs")).default;
  wordList.read = () => {
    const require = globalThis.process?.getBuiltinModule?.("node:module").createRequire(import.meta.url);
    // As seen from a chunk of the built library, and from the source.
    for (const name of ["../words.js", "#module/words.mjs"]) {
      try {
        return require?.(name).default;
      } catch {
        continue;
      }
    }
  };
}

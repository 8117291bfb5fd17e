export type Language = "python" | "javascript" | "other";

const signs: [Language, RegExp][] = [
  ["other", /^\s*(#include\b|package \w|using \w|(pub )?fn \w+\(|func \w+\(|public (static|class)\b)/m],
  ["javascript", /^\s*(const|let|var) [\w[{].*=|^\s*function\b.*\{|\bconsole\.log\(/m],
  [
    "python",
    /^\s*(import \w|from [\w.]+ import |def \w+\(|class \w+.*:\s*$|(while|for) .+:\s*$)|\b(print|open|input)\(/m,
  ],
];

/** The language of a program, or nothing for a puzzle, an answer or a log. */
export function languageOf(text: string): Language | undefined {
  const head = text.slice(0, 100_000).replaceAll(/^(.{300}).+$/gm, "$1");
  return signs.find(([, sign]) => sign.test(head))?.[0];
}

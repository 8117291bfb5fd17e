import { MazelabError } from "../engine/errors.ts";

/** The children that annotate a puzzle, and are no part of its text. */
export const noteTags = "maze-note, maze-arrow, maze-highlight";

/** What a site's typography does to plain text, and the way back. */
const typography: [RegExp, string][] = [
  [/\u2026/g, "..."],
  [/\u2014/g, "---"],
  [/\u2013/g, "--"],
  [/[\u201c\u201d]/g, '"'],
  [/[\u2018\u2019]/g, "'"],
  [/\u00a0/g, " "],
];

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(`style, [slot], ${noteTags}`)) return "";
  if (node.matches("h1, h2, h3, h4, h5, h6, hr, em, strong, li")) {
    throw new MazelabError({
      code: "mangled",
      message: `Markdown has turned part of the puzzle into <${node.localName}>: put the puzzle in a fenced code block, or leave no blank line inside <maze-lab>`,
    });
  }
  const parts = [...node.childNodes].map(textOf);
  const inside = parts.join("");
  if (node.matches("br")) return /^[ \t]*\n/.test(node.nextSibling?.textContent ?? "") ? "" : "\n";
  return node.matches("p, div") && !inside.endsWith("\n") ? `${inside}\n` : inside;
}

function dedent(text: string): string {
  const lines = text
    .replace(/^([ \t]*\r?\n)+/, "")
    .replace(/(\r?\n[ \t]*)+$/, "")
    .split(/\r?\n/);
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/[^ \t]/));
  // A first line that follows the tag itself has no indent to go by.
  const followsTag =
    indents[0] === 0 && !/^[ \t]*\r?\n/.test(text) && /\n[ \t]*$/.test(text) && /^[ \t]/.test(lines[1]);
  const first = Number(followsTag);
  const least = indents.slice(first).reduce((one, other) => Math.min(one, other), Infinity);
  return lines.map((line, index) => (index < first ? line : line.slice(least))).join("\n");
}

/** JSX, minifiers and formatters treat a grid's rows as words, and run them together. */
function splitRows(text: string): string {
  const rows = text.trim().split(/\s+/);
  // A grid with no dot or letter may use spaces for its floor.
  const isGrid = /^[#.\w\s]+$/.test(text) && [/S/, /E/, /[.a-z]/].every((mark) => mark.test(text));
  return isGrid && rows.every(({ length }) => length > 2 && length === rows[0].length)
    ? rows.join("\n")
    : text;
}

/** The puzzle written inside an element, as its author typed it. */
export function puzzleText(element: Element): string {
  const find = (tags: string): Element | null =>
    element.querySelector(`:is(${tags}):not(:is(${noteTags}) *)`);
  const verbatim = find("pre code") ?? find("pre, code, script");
  if (verbatim) return dedent(textOf(verbatim));
  const typeset = [...element.childNodes].map(textOf).join("");
  return splitRows(dedent(typography.reduce((text, [from, to]) => text.replace(from, to), typeset)));
}

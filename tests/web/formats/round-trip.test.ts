import fc from "fast-check";
import { expect, test } from "vitest";
import { engine } from "../support/engine.ts";

const bytes = (values, length) =>
  fc.array(values, { minLength: length, maxLength: length }).map((items) => Uint8Array.from(items));
const sizes = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }));
const often = (usual, other) => fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, other);

/** Boards with a start and then goals, or only the first few of those. */
function grids(kind, cells, { fewestMarks = 0, mostMarks = 4, more = () => ({}) } = {}) {
  return fc
    .tuple(sizes, cells)
    .filter(([[width, height]]) => width * height >= fewestMarks)
    .chain(([[width, height], values]) =>
      fc
        .record({
          cells: bytes(values, width * height),
          marks: fc.shuffledSubarray([...Array(width * height).keys()], {
            minLength: fewestMarks,
            maxLength: Math.min(mostMarks, width * height),
          }),
          ...more(width, height),
        })
        .map(({ marks: [start, ...others], ...fields }) => {
          const pointOf = (state) => [state % width, Math.floor(state / width)];
          const goals = kind === "rat" ? others.splice(0, 1) : others.splice(0);
          const inOrder = (states) => states.toSorted((a, b) => a - b).map(pointOf);
          if (kind === "rat") for (const end of [start, ...goals]) fields.cells[end] = 1;
          return {
            kind,
            width,
            height,
            ...fields,
            start: start === undefined ? null : pointOf(start),
            goals: inOrder(goals),
            cheese: inOrder(others),
          };
        }),
    );
}

const upTo = (max) => fc.integer({ min: 0, max });
const mazeCells = fc.constantFrom(upTo(1), upTo(9), often(0, upTo(2)), often(1, upTo(1)));
// No side is stored for the border.
const sides = (width, height) => ({
  sides: bytes(upTo(3), width * height).map((all) =>
    all.map((side, at) => side & ((at % width < width - 1 ? 1 : 0) | (at < width * (height - 1) ? 2 : 0))),
  ),
});
const texts = (units, length) =>
  fc.string({ unit: fc.constantFrom(...units), minLength: length, maxLength: length });

const boards = {
  maze: grids("maze", mazeCells),
  "maze of rooms": grids("maze", mazeCells, { more: sides }),
  hill: grids("hill", fc.constant(upTo(25)), { fewestMarks: 3, mostMarks: 3 }).filter(
    ({ cells }) => cells.length > 3,
  ),
  rat: grids("rat", fc.constant(upTo(1)), { fewestMarks: 3, mostMarks: 5 }),
  lock: fc
    .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 10 }))
    .chain(([wheels, symbols]) => {
      const code = texts("0123456789".slice(0, symbols), wheels);
      return fc.record({
        kind: fc.constant("lock"),
        symbols: fc.constant(symbols),
        start: code,
        target: code,
        deadends: fc.array(code),
      });
    }),
  ladder: fc.integer({ min: 1, max: 5 }).chain((length) => {
    const word = texts("abxoéж", length);
    return fc.record({ kind: fc.constant("ladder"), start: word, target: word, words: fc.array(word) });
  }),
};

test.each(Object.entries(boards))("a %s that is written reads back as the same puzzle", (_name, board) => {
  const property = fc.property(board, (given) => {
    const first = engine.open(given);
    const second = engine.open(first.text());
    expect(second.board(), first.text()).toEqual(first.board());
    first.dispose();
    second.dispose();
  });
  fc.assert(property, { seed: 2022, numRuns: 400 });
});

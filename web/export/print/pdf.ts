import {
  grayscale,
  LineCapStyle,
  PDFDocument,
  type PDFFont,
  type PDFPage,
  rgb,
  StandardFonts,
} from "pdf-lib";
import { type MazeBoard, type Point, pointOf } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { square } from "../../render/marks.ts";
import { thinWalls } from "../../render/thin-ground.ts";
import type { RunJob } from "../../ui/pane.ts";
import { formatCost } from "../../ui/wording.ts";
import { type Door, printedMaze, type PrintedMaze } from "./printed-maze.ts";
import { arrowRoom, type Paper, papers, type Slot, slotsFor } from "./sheets.ts";

export interface Printable {
  title: string;
  board: MazeBoard;
  options: SolveOptions;
}

export interface PrintOptions {
  paper: Paper;
  perSheet: number;
  /** Adds the same sheets again, with a best way drawn in each maze. */
  key: boolean;
}

/** In points. Finer than this, a passage is narrower than a pencil's line. */
const smallestCell = 1.2;
const captionSize = 10;
const ink = grayscale(0.1);
const faintInk = grayscale(0.8);
const wayColor = rgb(0.85, 0.28, 0.06);

const middleOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];

/** An arrow just outside a door, which points in at an entrance and out at an exit. */
function arrowAt({ gap, outwards: [across, down] }: Door, isExit: boolean): number[][] {
  const at = (out: number, aside = 0): Point =>
    middleOf([gap[0] + across * out + down * aside, gap[1] + down * out + across * aside]);
  const [tail, tip, barb] = isExit ? [0.2, 1.5, 1.05] : [1.5, 0.2, 0.65];
  return [
    [...at(tail), ...at(tip)],
    [...at(barb, 0.4), ...at(tip), ...at(barb, -0.4)],
  ];
}

function drawMaze(
  page: PDFPage,
  font: PDFFont,
  { left, top, scale }: Slot,
  maze: PrintedMaze,
  caption: string,
  way: Point[],
): void {
  const { board } = maze;
  const origin = { x: left, y: page.getHeight() - top };
  const pathOf = (lines: number[][]): string =>
    lines.map((line) => `M${line.map((at) => (at * scale).toFixed(2)).join(" ")}`).join("");
  const stroke = (
    lines: number[][],
    borderWidth: number,
    borderColor: typeof ink | typeof wayColor = ink,
  ): void =>
    page.drawSvgPath(pathOf(lines), {
      ...origin,
      borderColor,
      borderWidth,
      borderLineCap: LineCapStyle.Round,
    });
  const write = (text: string, cell: Point, size: number): void => {
    const [x, y] = middleOf(cell);
    page.drawText(text, {
      x: origin.x + x * scale - font.widthOfTextAtSize(text, size) / 2,
      y: origin.y - y * scale - 0.35 * size,
      size,
      font,
      color: ink,
    });
  };

  const { lines, solids } = thinWalls(board, {
    left: 0,
    top: 0,
    right: board.width,
    bottom: board.height,
  });
  const thickness = Math.min(2, Math.max(0.4, scale / 7));
  // Where cells have costs or things in them, they have to be counted.
  if (maze.labels.length > 0)
    stroke(
      maze.floor.map((cell) => square(...middleOf(cell), 0.5)),
      thickness / 4,
      faintInk,
    );
  if (solids.length > 0) page.drawSvgPath(pathOf(solids), { ...origin, color: ink });
  stroke(lines, thickness);
  if (way.length > 0) {
    const [first, last] = [way[0], way.at(-1)!].map((end) => maze.doorOf(end)?.gap ?? end);
    stroke([[first, ...way, last].flatMap(middleOf)], 2 * thickness, wayColor);
  }
  for (const { cell, text } of maze.labels) write(text, cell, scale * Math.min(0.6, 1.5 / text.length));
  for (const end of [board.start, ...board.goals].filter((mark) => mark !== null)) {
    const [door, isExit] = [maze.doorOf(end), end !== board.start];
    if (door) stroke(arrowAt(door, isExit), thickness);
    else write(isExit ? "E" : "S", end, Math.max(5, scale));
  }
  page.drawText(caption, {
    x: left + scale / 2,
    y: origin.y + arrowRoom * scale + 4,
    size: captionSize,
    font,
    color: ink,
  });
}

/** Thin lines hide the cells that steps count, so a figure is given only where the cells are drawn. */
function sayAnswer({ labels }: PrintedMaze, cost: number | null): string {
  if (cost === null) return "Answer: no way";
  return labels.length > 0 ? `Answer: cost ${formatCost(cost)}` : "Answer";
}

/** A PDF's own fonts have only Western letters. */
function printable(text: string, font: PDFFont): string {
  const known = new Set(font.getCharacterSet());
  return [...text]
    .slice(0, 40)
    .map((sign) => (known.has(sign.codePointAt(0)!) ? sign : "?"))
    .join("");
}

/** Sheets of thin-line mazes, each with an entrance and an exit. */
export async function mazesPdf(
  printables: Printable[],
  { paper, perSheet, key }: PrintOptions,
  run: RunJob,
): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  pdf.setTitle("Mazes from Mazelab");
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const size = papers[paper];
  for (const isKey of key ? [false, true] : [false]) {
    for (let first = 0; first < printables.length; first += perSheet) {
      const onSheet = printables.slice(first, first + perSheet);
      const mazes = onSheet.map(({ board }) => printedMaze(board));
      const slots = slotsFor(
        mazes.map(({ board }) => board),
        Math.min(perSheet, printables.length),
        size,
      );
      const page = pdf.addPage([size.width, size.height]);
      for (const [index, { title, board, options }] of onSheet.entries()) {
        if (slots[index].scale < smallestCell) {
          const message = `a maze of ${board.width}×${board.height} is too fine to print${perSheet > 1 && printables.length > 1 ? ` at ${perSheet} on a sheet` : ""}`;
          throw new MazelabError({ code: "too-large", message });
        }
        const result = isKey ? (await run("solve", { board, options })).result : undefined;
        const way = Array.from(result?.states ?? [], (state) =>
          mazes[index].placeOf(pointOf(state, board.width)),
        );
        const answer = result && sayAnswer(mazes[index], result.cost);
        const name = `${printables.length > 1 ? `${first + index + 1}. ` : ""}${printable(title, font)}`;
        drawMaze(page, font, slots[index], mazes[index], [name, answer].filter(Boolean).join("  ·  "), way);
      }
    }
  }
  return pdf.save();
}

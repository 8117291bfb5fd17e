import type { Size } from "../../render/view.ts";

/** In points. */
export const papers = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
export type Paper = keyof typeof papers;

export const mostOnASheet = 6;
export const mostMazes = 120;

/** Whether mazes fill their places better upright, with this many on a sheet. */
export function standUpright(perSheet: number): boolean {
  return perSheet === 1 || perSheet === 4;
}

const margin = 42;
const gap = 22;
export const captionHeight = 18;
/** In cells, on each side of a maze: room for the arrows at its doors. */
export const arrowRoom = 1.2;
const largestCell = 26;

/** Where a maze goes on a sheet, from the sheet's top left. Its caption is above it. */
export interface Slot {
  left: number;
  top: number;
  /** Points for each cell. */
  scale: number;
}

/** A place for each of one sheet's mazes, in as many columns as makes the smallest cells largest. */
export function slotsFor(mazes: Size[], perSheet: number, paper: Size): Slot[] {
  const layouts = [1, 2, 3].map((columns) => {
    const share = (length: number, parts: number): number => (length - 2 * margin + gap) / parts;
    const [across, down] = [share(paper.width, columns), share(paper.height, Math.ceil(perSheet / columns))];
    return mazes.map(({ width, height }, index): Slot => {
      const scale = Math.min(
        largestCell,
        (across - gap) / (width + 2 * arrowRoom),
        (down - gap - captionHeight) / (height + 2 * arrowRoom),
      );
      return {
        left: margin + (index % columns) * across + (across - gap - width * scale) / 2,
        top: margin + Math.floor(index / columns) * down + (down - gap + captionHeight - height * scale) / 2,
        scale,
      };
    });
  });
  const smallest = (slots: Slot[]): number => Math.min(...slots.map(({ scale }) => scale));
  return layouts.toSorted((one, other) => smallest(other) - smallest(one))[0];
}

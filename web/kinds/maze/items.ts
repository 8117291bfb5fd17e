import type { MazeBoard } from "../../engine/boards.ts";
import { square } from "../../render/marks.ts";
import { forEachCell, type Layer } from "../../render/picture.ts";

const colors: `#${string}`[] = ["#c2410c", "#1d6fb8", "#8b46c7", "#0f7b5f", "#b4236b", "#80660a"];

const isKey = (letter: string): boolean => letter >= "a";

export function describeItem(item: number | undefined): string | undefined {
  const letter = String.fromCharCode(item ?? 0);
  return item ? `${isKey(letter) ? "key" : "door"} ${letter}` : undefined;
}

function diamond(x: number, y: number, half: number): number[] {
  return [x, y - half, x + half, y, x, y + half, x - half, y, x, y - half];
}

/** Keys as diamonds and doors as squares, each pair in a colour of its own. */
export function itemMarks({ width, cells }: MazeBoard, items: Uint8Array): Layer {
  return {
    draw(pen) {
      if (pen.scale < 2) return;
      forEachCell(pen, (x, y) => {
        const item = items[y * width + x];
        if (!item || !cells[y * width + x]) return;
        const letter = String.fromCharCode(item);
        const shape = isKey(letter) ? diamond(x + 0.5, y + 0.5, 0.46) : square(x + 0.5, y + 0.5, 0.42);
        pen.lines([shape], { fill: colors[((item % 32) - 1) % colors.length] });
        if (pen.scale >= 10) pen.text(x + 0.5, y + 0.5, letter, 0.5, "#ffffff");
      });
    },
  };
}

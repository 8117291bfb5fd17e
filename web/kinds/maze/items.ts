import { isPoint, type MazeBoard, pointOf, stateOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { markRadius, square } from "../../render/marks.ts";
import { type Color, forEachCell, type Layer, type Paint } from "../../render/picture.ts";

export const stop = "*".charCodeAt(0);
export const firstKey = "a".charCodeAt(0);
export const firstDoor = "A".charCodeAt(0);
export const directions = ["north", "east", "south", "west"];

const colors: `#${string}`[] = ["#b45309", "#1d6fb8", "#8b46c7", "#0f7b5f", "#b4236b", "#5f7012"];

export const isKey = (item: number): boolean => item >= firstKey;

/** What lies in the cells. The option `stops` takes the place of the board's own. */
export function itemsOf({ items, cells, width }: MazeBoard, { stops }: SolveOptions): Uint8Array | undefined {
  if (!stops?.length) return items;
  const asked = items?.map((item) => (item === stop ? 0 : item)) ?? new Uint8Array(cells.length);
  for (const point of stops.filter(isPoint)) asked[stateOf(point, width)] ||= stop;
  return asked;
}

export function describeItem(item: number): string {
  return item === stop ? "stop" : `${isKey(item) ? "key" : "door"} ${String.fromCharCode(item)}`;
}

/** Stops as dots, keys as diamonds and doors as squares, each pair in a colour of its own. What is held is pale. */
export function itemMarks(items: Uint8Array, width: number, { keys = 0, stops = 0 }): Layer {
  return {
    draw(pen) {
      const radius = markRadius(pen) * 1.05;
      let stopsBefore = 0;
      items.forEach((item, state) => {
        if (!item) return;
        const [x, y] = pointOf(state, width).map((corner) => corner + 0.5);
        const letter = (item % 32) - 1;
        const isHeld = (item === stop ? stops >>> stopsBefore++ : keys >>> letter) & 1;
        const fill: Color = item === stop ? "goal" : colors[letter % colors.length];
        const paint: Paint = isHeld ? { stroke: fill, width: 1.5 } : { fill, stroke: "floor" };
        if (item === stop) return pen.circle(x, y, radius * 0.7, paint);
        const diamond = [x, y - radius, x + radius, y, x, y + radius, x - radius, y, x, y - radius];
        pen.lines([isKey(item) ? diamond : square(x, y, radius * 0.9)], paint);
        if (radius * pen.scale >= 5)
          pen.text(x, y, String.fromCharCode(item), radius * 1.2, isHeld ? fill : "#ffffff");
      });
    },
  };
}

/** Each hazard is a dart that points the way it goes. */
export function hazardMarks(hazards: Uint8Array, width: number): Layer {
  return {
    draw(pen) {
      if (pen.scale < 2) return;
      const size = pen.crowded ? 0.17 : 0.34;
      directions.forEach((_, direction) => {
        const [across, down] = [[0, size, 0, -size][direction], [-size, 0, size, 0][direction]];
        const darts: number[][] = [];
        forEachCell(pen, (x, y) => {
          if (!((hazards[y * width + x] >> direction) & 1)) return;
          const at = (ahead: number, aside: number): number[] => [
            x + 0.5 + across * ahead - down * aside,
            y + 0.5 + down * ahead + across * aside,
          ];
          darts.push([...at(1, 0), ...at(-0.9, 0.9), ...at(-0.4, 0), ...at(-0.9, -0.9)]);
        });
        pen.lines(darts, { fill: "wall" });
      });
    },
  };
}

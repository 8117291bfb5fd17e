import { encode } from "fast-png";

const palette = { "#": [0, 0, 0, 255], ".": [255, 255, 255, 255], S: [255, 0, 0, 255], E: [0, 171, 28, 255] };

/** A maze's pixels. `scale` need not be whole, and `rule` is the half width of grid lines. */
export function paint(text, { scale = 1, margin = 0, rule = 0, colors = {} } = {}) {
  const rows = text.trim().split("\n");
  const [width, height] = [rows[0].length, rows.length].map(
    (cells) => Math.round(cells * scale) + 2 * margin,
  );
  const onRule = (at) => at % scale < rule || at % scale >= scale - rule;
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) - margin, Math.floor(pixel / width) - margin];
    const cell = rows[Math.floor((y + 0.5) / scale)]?.[Math.floor((x + 0.5) / scale)] ?? ".";
    data.set(rule && (onRule(x) || onRule(y)) ? palette["#"] : (colors[cell] ?? palette[cell]), 4 * pixel);
  }
  return { width, height, data };
}

export const png = (text, options) => encode(paint(text, options));

/** Its ends are the two openings. */
export const gapped = "#.#######\n#...#...#\n###.#.#.#\n#...#.#.#\n#.###.#.#\n#.....#.#\n#######.#\n";
export const gappedMarked = gapped.replace("#.#", "#S#").replace(/\.#\n$/, "E#\n");

/** A maze of blocks drawn in thin lines, and perhaps tilted by some degrees. Its even rows and columns are the lines. */
export function draw(text, { pitch = 16, line = 2, margin = 0, tilt = 0 } = {}) {
  const rows = text.trim().split("\n");
  const [across, down] = [rows[0].length, rows.length].map((cells) => ((cells - 1) / 2) * pitch + line);
  const [width, height] = [across, down].map((length) => Math.round(length + 2 * margin));
  const cellAt = (at) => 2 * Math.floor(at / pitch) + (at - Math.floor(at / pitch) * pitch < line ? 0 : 1);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((tilt * Math.PI) / 180));
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) + 0.5 - width / 2, Math.floor(pixel / width) + 0.5 - height / 2];
    const cell = rows[cellAt(y * cos - x * sin + down / 2)]?.[cellAt(x * cos + y * sin + across / 2)];
    data.set(palette[cell ?? "."], 4 * pixel);
  }
  return { width, height, data };
}

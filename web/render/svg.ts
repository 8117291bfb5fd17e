import { encode } from "fast-png";
import { toBase64 } from "../engine/links/bytes.ts";
import { type Attributes, escapeMarkup, rounded, tag } from "./markup.ts";
import type { Palette } from "./palette.ts";
import { colorIn, type Layer, type Paint, type Pen, type Picture, sample, type Samples } from "./picture.ts";
import { toHex } from "./pixels.ts";

// Past this many cells, an image of them is smaller and quicker to show than their outlines.
const mostOutlinedCells = 40_000;

/** Writes pictures of one size as SVG, at `scale` pixels for each cell. */
export class SvgPainter {
  readonly #samples: Samples;

  /** `mostSamples` is for the longer side. */
  constructor({ width, height }: Picture, scale: number, palette: Palette, mostSamples = 1400) {
    const stride = Math.max(1, Math.max(width, height) / mostSamples);
    this.#samples = sample(width, { left: 0, top: 0, right: width, bottom: height }, stride, scale, palette);
  }

  paint({ layers }: Picture): string {
    return this.cells(this.tint(layers)) + this.draw(layers);
  }

  tint(layers: Layer[]): Int32Array {
    const pixels = new Int32Array(this.#samples.states.length);
    for (const layer of layers) layer.tint?.({ ...this.#samples, pixels });
    return pixels;
  }

  /** The cells in their colours. Where a pixel is 0, nothing is drawn. */
  cells(pixels: Int32Array): string {
    const { columns, rows, right, bottom, scale } = this.#samples;
    const transform = `scale(${(scale * right) / columns} ${(scale * bottom) / rows})`;
    const inside =
      pixels.length > mostOutlinedCells ? imageOf(pixels, columns, rows) : outlinesOf(pixels, columns);
    return tag("g", { transform, "shape-rendering": "crispEdges" }, inside);
  }

  draw(layers: Layer[]): string {
    const shapes: string[] = [];
    const pen = penInto(shapes, this.#samples);
    for (const layer of layers) layer.draw?.(pen);
    const style = { "stroke-linecap": "round", "stroke-linejoin": "round", "text-anchor": "middle" };
    return tag("g", { ...style, "font-weight": 600 }, shapes.join(""));
  }
}

function imageOf(pixels: Int32Array, width: number, height: number): string {
  const png = encode({ width, height, data: new Uint8Array(pixels.buffer) });
  const href = `data:image/png;base64,${toBase64(png)}`;
  return tag("image", { width, height, href, style: "image-rendering:pixelated" });
}

/** One path for each colour, of the runs that it has in each row. */
function outlinesOf(pixels: Int32Array, columns: number): string {
  const runs = new Map<number, string>();
  for (let first = 0, end = 1; first < pixels.length; first = end++) {
    const pixel = pixels[first];
    while (end % columns !== 0 && pixels[end] === pixel) end++;
    const run = `M${first % columns} ${Math.floor(first / columns)}h${end - first}v1h${first - end}z`;
    if (pixel !== 0) runs.set(pixel, (runs.get(pixel) ?? "") + run);
  }
  return [...runs].map(([pixel, d]) => tag("path", { fill: toHex(pixel), d })).join("");
}

function penInto(shapes: string[], { left, top, right, bottom, scale, palette }: Samples): Pen {
  const painted = ({ fill, stroke, width = 1, dash, opacity }: Paint): Attributes => ({
    fill: fill ? colorIn(palette, fill) : "none",
    stroke: stroke && colorIn(palette, stroke),
    "stroke-width": stroke && width,
    "stroke-dasharray": dash?.map(rounded).join(" "),
    opacity,
  });
  return {
    left,
    top,
    right,
    bottom,
    scale,
    lines(lines, paint) {
      const d = lines.map(
        (line) => `M${line.map((at) => rounded(at * scale)).join(" ")}${paint.fill ? "z" : ""}`,
      );
      if (d.length > 0) shapes.push(tag("path", { ...painted(paint), d: d.join("") }));
    },
    circle(x, y, radius, paint) {
      shapes.push(tag("circle", { cx: x * scale, cy: y * scale, r: radius * scale, ...painted(paint) }));
    },
    text(x, y, text, size, color) {
      const place = { x: x * scale, y: (y + 0.36 * size) * scale, "font-size": size * scale };
      shapes.push(tag("text", { ...place, fill: colorIn(palette, color) }, escapeMarkup(text)));
    },
  };
}

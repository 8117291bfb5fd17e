import { escapeMarkup, tag } from "../render/markup.ts";
import type { Palette } from "../render/palette.ts";
import { colorIn } from "../render/picture.ts";
import type { LegendEntry } from "../ui/board/legend-entry.ts";

/** Some SVG, with its top left at the origin. */
export interface Block {
  width: number;
  height: number;
  svg: string;
}

const margin = 16;
const mostLines = 4;

/** There is no font to measure with, so this errs on the wide side. */
export function textWidth(text: string, size: number): number {
  return [...text].reduce((sum, sign) => sum + size * (/[\u2e80-\u{10ffff}MW@]/u.test(sign) ? 1.05 : 0.6), 0);
}

/** Blocks side by side, in as many rows as `width` makes them need. */
export function flow(blocks: Block[], width: number, gapX: number, gapY: number): Block {
  const whole = { width: 0, height: 0, svg: "" };
  let [x, y] = [0, 0];
  for (const block of blocks.filter(({ height }) => height > 0)) {
    if (x > 0 && x + block.width > width) [x, y] = [0, whole.height + gapY];
    whole.svg += tag("g", { transform: `translate(${Math.round(x)} ${Math.round(y)})` }, block.svg);
    whole.width = Math.max(whole.width, x + block.width);
    whole.height = Math.max(whole.height, y + block.height);
    x += block.width + gapX;
  }
  return whole;
}

export function stack(blocks: Block[], gap: number): Block {
  return flow(blocks, 0, 1, gap);
}

export function paragraph(text: string, width: number, size: number, weight = 400): Block {
  const longest = Math.floor(width / size);
  const lines: string[] = [];
  for (const word of text.match(new RegExp(`\\s*\\S{1,${longest}}`, "gu")) ?? []) {
    const longer = lines.length > 0 && lines.at(-1) + word;
    if (longer && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word.trim());
  }
  if (lines.length > mostLines) lines.splice(mostLines - 1, Infinity, `${lines[mostLines - 1]}…`);
  const blocks = lines.map((line) => ({
    width: textWidth(line, size),
    height: 1.3 * size,
    svg: tag("text", { y: size, "font-size": size, "font-weight": weight }, escapeMarkup(line)),
  }));
  return stack(blocks, 0);
}

export function legendBlock(entries: LegendEntry[], width: number, palette: Palette): Block {
  const blocks = entries.map(({ label, colors, shape }) => {
    const isLine = shape === "line" || shape === "dashes";
    const [across, down] = [colors.length > 1 ? 28 / colors.length : isLine ? 16 : 12, isLine ? 4 : 12];
    const swatches = colors.map((color, at) => {
      const box = { x: at * across, y: 8 - down / 2, width: across, height: down };
      return tag("rect", { ...box, rx: shape === "dot" ? 6 : undefined, fill: colorIn(palette, color) });
    });
    const x = across * colors.length + 5;
    const svg = swatches.join("") + tag("text", { x, y: 12, "font-size": 12 }, escapeMarkup(label));
    return { width: x + textWidth(label, 12), height: 16, svg };
  });
  return flow(blocks, width, 10, 4);
}

/** A whole SVG file. */
export function sheet(content: Block, title: string, description: string, palette: Palette): string {
  const [width, height] = [content.width, content.height].map((length) => Math.ceil(length) + 2 * margin);
  const inside = [
    tag("title", {}, escapeMarkup(title)),
    tag("desc", {}, escapeMarkup(description)),
    tag("rect", { width, height, rx: 8, fill: palette.floor }),
    tag("g", { transform: `translate(${margin} ${margin})`, fill: palette.ink }, content.svg),
  ];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    ...size,
    role: "img",
    "font-family": "system-ui, sans-serif",
  };
  return `${tag("svg", root, inside.join("\n"))}\n`;
}

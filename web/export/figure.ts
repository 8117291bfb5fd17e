import type { Scene } from "../engine/scene.ts";
import { kinds } from "../kinds/index.ts";
import { escapeMarkup, tag } from "../render/markup.ts";
import { defaultPalette, type Palette } from "../render/palette.ts";
import type { Picture } from "../render/picture.ts";
import { filmOf, filmStyle, onlyInFrame } from "../render/svg-film.ts";
import { SvgPainter } from "../render/svg.ts";
import type { Pane, RunJob } from "../ui/pane.ts";
import { formatNumber } from "../ui/wording.ts";
import { panesOf, unsolvedPane } from "./panes.ts";
import { type Block, flow, legendBlock, paragraph, sheet, stack, textWidth } from "./sheet.ts";

export interface FigureOptions {
  /** Plays the search over and over. */
  animate?: boolean;
  unsolved?: boolean;
  dark?: boolean;
}

const fullWidth = 960;
const leastWidth = 360;
const paneGap = 24;
const largestCell = 44;
const mostFrames = 64;
const mostFilmSamples = 480;
const mostLinks = 120;
// Drawn anew in each cell of each frame, these would make a film of many megabytes.
const stillOverlays = ["numbers", "parents"];

async function boardBlock(frames: Picture[], room: number, palette: Palette): Promise<Block> {
  const [{ width, height, gutter = 0 }] = frames;
  const fit = Math.min(largestCell, room / Math.max(width, height));
  const scale = fit >= 3 ? Math.floor(fit) : fit;
  const isFilm = frames.length > 1;
  const painter = new SvgPainter(frames[0], scale, palette, isFilm ? mostFilmSamples : undefined);
  const svg = isFilm ? await filmOf(painter, frames) : painter.paint(frames[0]);
  const inset = gutter > 0 ? tag("g", { transform: `translate(${gutter} 0)` }, svg) : svg;
  return { width: width * scale + gutter, height: height * scale + gutter, svg: inset };
}

/** Codes or words in turn, with what each changes picked out. */
function chainBlock(names: string[], room: number, palette: Palette): Block {
  const tiles = names.slice(0, mostLinks).map((name, at) => {
    const signs = [...name];
    const letters = signs.map((sign, index) => {
      const isNew = at > 0 && sign !== [...names[at - 1]][index];
      const look = isNew ? { fill: palette.path, "font-weight": 700, "text-decoration": "underline" } : {};
      return tag("tspan", look, escapeMarkup(sign));
    });
    const [left, width] = [at > 0 ? 20 : 0, textWidth(name, 19) + 18];
    const middle = { y: 22, "text-anchor": "middle" };
    const svg = [
      at > 0 ? tag("path", { d: "M3 16h11m-4-4 4 4-4 4", fill: "none", stroke: palette.ink }) : "",
      tag("rect", { x: left + 0.5, y: 0.5, width, height: 31, rx: 6, fill: "none", stroke: palette.wall }),
      tag(
        "text",
        { ...middle, x: left + width / 2, "font-size": 18, "font-family": "monospace" },
        letters.join(""),
      ),
    ];
    return { width: left + width + 1, height: 32, svg: svg.join("") };
  });
  const rest = names.length > mostLinks ? `… and ${formatNumber(names.length - mostLinks)} more` : "";
  return flow([...tiles, paragraph(rest, room, 18)], room, 2, 8);
}

function inTurn(blocks: Block[]): Block {
  if (blocks.length === 1) return blocks[0];
  return {
    width: Math.max(...blocks.map(({ width }) => width)),
    height: Math.max(...blocks.map(({ height }) => height)),
    svg: blocks.map(({ svg }, frame) => onlyInFrame(frame, blocks.length, svg)).join(""),
  };
}

async function paneBlock(pane: Pane, steps: number[], room: number, palette: Palette): Promise<Block> {
  const board = pane.pictureAt && (await boardBlock(steps.map(pane.pictureAt), room, palette));
  const width = Math.max(leastWidth, board?.width ?? Math.min(room, 720));
  const chains = pane.chainAt && (await Promise.all(steps.map(pane.chainAt)));
  const chain = chains && inTurn(chains.map((names) => chainBlock(names, width, palette)));
  const isMidway = steps.at(-1)! < pane.steps;
  const progress = isMidway ? `Step ${formatNumber(steps[0])} of ${formatNumber(pane.steps)}. ` : "";
  const blocks = [board, chain, paragraph(progress + pane.caption, width, 15)];
  return stack(
    blocks.filter((block) => !!block),
    12,
  );
}

export function filmSteps(length: number): number[] {
  const frames = Math.max(2, Math.min(mostFrames, length + 1));
  return Array.from({ length: frames }, (_, frame) => Math.round((length * frame) / (frames - 1)));
}

/** A scene as an SVG file: its title, its board or boards, the answer and a legend. */
export async function figureOf(scene: Scene, run: RunJob, options: FigureOptions = {}): Promise<string> {
  const animates = options.animate && !options.unsolved;
  const overlays = scene.overlays.filter((name) => !(animates && stillOverlays.includes(name)));
  const panes = options.unsolved
    ? [await unsolvedPane(scene, run)]
    : await panesOf({ ...scene, overlays }, run);
  const palette = defaultPalette(options.dark ?? false);
  const length = Math.max(...panes.map(({ steps }) => steps));
  const steps = animates ? filmSteps(length) : [Math.min(scene.step ?? length, length)];

  const room = panes.length > 1 ? (fullWidth - paneGap) / 2 : fullWidth;
  const blocks = await Promise.all(panes.map((pane) => paneBlock(pane, steps, room, palette)));
  const boards = flow(blocks, fullWidth, paneGap, paneGap);
  const width = Math.max(leastWidth, boards.width);
  const entries = panes.flatMap((pane) => pane.legendAt(steps.at(-1)!));
  const legend = [...new Map(entries.map((entry) => [entry.label, entry])).values()];
  const content = stack(
    [paragraph(scene.title, width, 20, 600), boards, legendBlock(legend, width, palette)],
    10,
  );
  if (animates) content.svg += filmStyle(steps.length);
  const description = panes.map(({ caption }) => caption).join(" ");
  return sheet(content, scene.title || kinds[scene.board.kind].label, description, palette);
}

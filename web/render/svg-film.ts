import { rounded, tag } from "./markup.ts";
import type { Layer, Picture } from "./picture.ts";
import type { SvgPainter } from "./svg.ts";

const playSeconds = 8;
const holdSeconds = 3;

export function onlyInFrame(frame: number, frames: number, svg: string): string {
  return tag("g", { class: `only${frame}`, opacity: frame === frames - 1 ? undefined : 0 }, svg);
}

/**
 * Pictures of one board in turn, each frame holding only the cells that change. It needs `filmStyle`; without
 * that, or for a reader who wants no motion, it is its last picture.
 */
export async function filmOf(painter: SvgPainter, frames: Picture[]): Promise<string> {
  let before = painter.tint(frames[0].layers);
  const cells = [painter.cells(before)];
  for (let frame = 1; frame < frames.length; frame++) {
    // A large board's frames take seconds in all, and a page has to answer meanwhile.
    await new Promise((resolve) => setTimeout(resolve));
    const pixels = painter.tint(frames[frame].layers);
    const changes = pixels.map((pixel, at) => (pixel === before[at] ? 0 : pixel));
    if (changes.some(Boolean)) cells.push(tag("g", { class: `from${frame}` }, painter.cells(changes)));
    before = pixels;
  }
  const last = frames.at(-1)!.layers;
  const isSteady = (layer: Layer): boolean => frames[0].layers.includes(layer) && last.includes(layer);
  const moving = frames.map(({ layers }, frame) =>
    onlyInFrame(frame, frames.length, painter.draw(layers.filter((layer) => !isSteady(layer)))),
  );
  const firstMoving = last.findIndex((layer) => !isSteady(layer));
  const [below, above] = [last.slice(0, firstMoving), last.slice(firstMoving).filter(isSteady)];
  return [...cells, painter.draw(below), ...moving, painter.draw(above)].join("");
}

/** Plays the classes `from0`… and `only0`…, which show from a frame on and for that frame alone. */
export function filmStyle(frames: number): string {
  const seconds = playSeconds + holdSeconds;
  const startOf = (frame: number): number => rounded((100 * frame * playSeconds) / (frames - 1) / seconds);
  const rule = (name: string, frame: number, end: string): string =>
    `@keyframes ${name}{0%{opacity:0}${startOf(frame)}%{opacity:1}${end}}` +
    `.${name}{animation:${name} ${seconds}s step-end infinite}`;
  const rules = Array.from({ length: frames }, (_, frame) => {
    const end = frame === frames - 1 ? "" : `${startOf(frame + 1)}%,100%{opacity:0}`;
    return rule(`from${frame}`, frame, "") + rule(`only${frame}`, frame, end);
  });
  return tag("style", {}, `@media (prefers-reduced-motion:no-preference){${rules.join("")}}`);
}

import type { Palette } from "./palette.ts";
import {
  colorIn,
  type Layer,
  type Paint,
  type Pen,
  type Picture,
  type Region,
  sample,
  type Samples,
} from "./picture.ts";
import { inSight, place, type Placement, type Size, smallestCrispCell, type View } from "./view.ts";

// More samples than this would not fit in a frame.
const mostSamples = 1 << 20;

function penOn(context: CanvasRenderingContext2D, at: Placement, region: Region, palette: Palette): Pen {
  const { left, top, scale } = at;
  const finish = ({ fill, stroke, width = 1, dash = [], opacity = 1 }: Paint): void => {
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = colorIn(palette, fill);
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = colorIn(palette, stroke);
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  };
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  const { fontFamily } = getComputedStyle(context.canvas);
  let fontSize = 0;
  return {
    ...region,
    scale,
    lines(lines, paint) {
      context.beginPath();
      for (const line of lines) {
        context.moveTo(left + line[0] * scale, top + line[1] * scale);
        for (let at = 2; at < line.length; at += 2)
          context.lineTo(left + line[at] * scale, top + line[at + 1] * scale);
        if (paint.fill) context.closePath();
      }
      finish(paint);
    },
    circle(x, y, radius, paint) {
      context.beginPath();
      context.arc(left + x * scale, top + y * scale, radius * scale, 0, 2 * Math.PI);
      finish(paint);
    },
    text(x, y, text, size, color) {
      if (size !== fontSize) context.font = `600 ${(fontSize = size) * scale}px ${fontFamily}`;
      context.fillStyle = colorIn(palette, color);
      context.fillText(text, left + x * scale, top + (y + 0.05 * size) * scale);
    },
  };
}

/** Paints pictures on one canvas. Its work is bounded, however large the board. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #cells = document.createElement("canvas");
  readonly #means = document.createElement("canvas");
  #samples: Samples | undefined;
  #samplesKey = "";
  // The first layer seldom changes while a search plays above it.
  #ground: { layer: Layer; pixels: Int32Array } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  paint(picture: Picture, view: View, window: Size, palette: Palette, density = devicePixelRatio): void {
    const [width, height] = [Math.round(window.width * density), Math.round(window.height * density)];
    if (this.#canvas.width !== width || this.#canvas.height !== height)
      Object.assign(this.#canvas, { width, height });
    const context = this.#canvas.getContext("2d")!;
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, window.width, window.height);
    const at = place(view, picture, window, density);
    const region = inSight(at, picture, window);
    const [across, down] = [region.right - region.left, region.bottom - region.top];
    if (across <= 0 || down <= 0) return;

    const stride = Math.max(1, Math.sqrt((across * down) / mostSamples));
    this.#tint(picture, this.#samplesFor(picture.width, region, stride, at.scale, palette));
    const pixelsPerSample = at.scale * density * stride;
    // Cells of uneven numbers of pixels show as moiré, unless they are blended.
    context.imageSmoothingEnabled = pixelsPerSample < smallestCrispCell;
    const cells = pixelsPerSample < 1.5 && stride === 1 ? this.#halved() : this.#cells;
    const [x, y] = [at.left + region.left * at.scale, at.top + region.top * at.scale];
    context.drawImage(cells, x, y, across * at.scale, down * at.scale);
    const pen = penOn(context, at, region, palette);
    for (const layer of picture.layers) layer.draw?.(pen);
  }

  /** The mean of each 2 by 2 cells, in which a lattice too fine to be seen is an even tone. */
  #halved(): HTMLCanvasElement {
    const { width, height } = this.#cells;
    Object.assign(this.#means, { width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
    this.#means.getContext("2d")!.drawImage(this.#cells, 0, 0, width / 2, height / 2);
    return this.#means;
  }

  #samplesFor(width: number, region: Region, stride: number, scale: number, palette: Palette): Samples {
    const key = JSON.stringify([width, region, stride, scale]);
    if (!this.#samples || key !== this.#samplesKey || palette !== this.#samples.palette) {
      this.#samples = sample(width, region, stride, scale, palette);
      this.#samplesKey = key;
      this.#ground = undefined;
      Object.assign(this.#cells, { width: this.#samples.columns, height: this.#samples.rows });
    }
    return this.#samples;
  }

  #tint({ layers: [ground, ...above] }: Picture, samples: Samples): void {
    if (this.#ground?.layer === ground) samples.pixels.set(this.#ground.pixels);
    else {
      samples.pixels.fill(0);
      ground.tint?.(samples);
      this.#ground = { layer: ground, pixels: samples.pixels.slice() };
    }
    for (const layer of above) layer.tint?.(samples);
    const bytes = new Uint8ClampedArray(samples.pixels.buffer as ArrayBuffer);
    this.#cells.getContext("2d")!.putImageData(new ImageData(bytes, samples.columns), 0, 0);
  }
}

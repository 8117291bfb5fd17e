import type { ColorName, Palette } from "../../render/palette.ts";
import type { Crowd } from "./crowd.ts";
import { ground, type Town } from "./town.ts";

/** By size, from 1 up. */
export const unitColors: ColorName[] = ["frontier", "start", "backwardFrontier"];

function cellsThatAre(town: Town, cost: number): Path2D {
  const path = new Path2D();
  town.rows.forEach((row, y) => row.forEach((cell, x) => cell === cost && path.rect(x, y, 1, 1)));
  return path;
}

/** Gives a function that draws the crowd as it then is. The doors are buttons over the canvas. */
export function painterOf(canvas: HTMLCanvasElement, town: Town, crowd: Crowd): (palette: Palette) => void {
  const [walls, mud] = [ground.wall, ground.mud].map((cost) => cellsThatAre(town, cost));
  const context = canvas.getContext("2d")!;
  return (palette) => {
    const scale = Math.max(1, Math.round((canvas.clientWidth * devicePixelRatio) / crowd.map.width));
    if (canvas.width !== scale * crowd.map.width)
      Object.assign(canvas, { width: scale * crowd.map.width, height: scale * crowd.map.height });
    context.setTransform(scale, 0, 0, scale, 0, 0);
    const paint = (color: ColorName, alpha = 1) =>
      Object.assign(context, { fillStyle: palette[color], globalAlpha: alpha });
    paint("floor").fillRect(0, 0, crowd.map.width, crowd.map.height);
    paint("cost", 0.35).fill(mud);
    paint("wall").fill(walls);

    for (const { size, x, y } of crowd.units.toReversed()) {
      context.beginPath();
      context.arc(x + size / 2, y + size / 2, size / 2 - 0.14, 0, 2 * Math.PI);
      paint(unitColors[size - 1], size === 1 ? 0.9 : 0.55).fill();
    }

    if (!crowd.rally) return;
    context.beginPath();
    context.arc(crowd.rally[0] + 0.5, crowd.rally[1] + 0.5, 1.4, 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: palette.goal, lineWidth: 0.5, globalAlpha: 1 }).stroke();
  };
}

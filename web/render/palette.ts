/**
 * The board's colours, light and then dark. Path, search and marks differ in lightness and shape as well as
 * in hue, so that they survive colour blindness.
 */
const colors = {
  floor: ["#fffefb", "#171c24"],
  wall: ["#2b3442", "#8793a5"],
  grid: ["#e6e2d8", "#252c37"],
  ink: ["#1d2530", "#eef1f5"],
  cost: ["#a87b2f", "#96702c"],
  expanded: ["#8fc3ec", "#24598a"],
  frontier: ["#1668b8", "#6dbbff"],
  backward: ["#cdb2e6", "#5d4486"],
  backwardFrontier: ["#7b45b5", "#c9a4f7"],
  current: ["#ffc933", "#ffd84d"],
  path: ["#d9480f", "#ff8a4c"],
  otherPath: ["#6b2fa8", "#d9b8ff"],
  shortest: ["#f7b58a", "#8a4a26"],
  start: ["#00795a", "#3ddbaa"],
  goal: ["#b3214f", "#ff7ba1"],
  wrong: ["#c4122f", "#ff6b7d"],
  cheese: ["#f2b600", "#ffd23f"],
  rind: ["#7a5200", "#8a6400"],
  fur: ["#6f6259", "#efe7dc"],
  heat: ["#e8590c", "#e8702a"],
  fog: ["#cfd3d9", "#39414f"],
} as const;

export type ColorName = keyof typeof colors;
/** Each colour as `#rrggbb`. */
export type Palette = Record<ColorName, string>;

export const colorNames = Object.keys(colors) as ColorName[];

export function defaultPalette(dark: boolean): Palette {
  return Object.fromEntries(colorNames.map((name) => [name, colors[name][Number(dark)]])) as Palette;
}

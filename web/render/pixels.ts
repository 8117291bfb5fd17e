/** An opaque colour as ImageData holds it, read as one little-endian number. */
export type Pixel = number;

export function toPixel(hex: string): Pixel {
  const rgb = Number.parseInt(hex.slice(1, 7), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export function toHex(pixel: Pixel): string {
  const rgb = ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/** `over` on `under`, with a strength from 0 to 256. */
export function blend(under: Pixel, over: Pixel, strength: number): Pixel {
  const rest = 256 - strength;
  const redBlue = (Math.imul(under & 0xff00ff, rest) + Math.imul(over & 0xff00ff, strength)) >>> 8;
  const green = (Math.imul(under & 0xff00, rest) + Math.imul(over & 0xff00, strength)) >>> 8;
  return 0xff000000 | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** `count` colours that run evenly through the stops. */
export function ramp(stops: string[], count: number): Int32Array {
  const pixels = stops.map(toPixel);
  return Int32Array.from({ length: count }, (_, index) => {
    const place = (index / Math.max(1, count - 1)) * (pixels.length - 1);
    const stop = Math.min(Math.floor(place), pixels.length - 2);
    return blend(pixels[stop], pixels[stop + 1], Math.round((place - stop) * 256));
  });
}

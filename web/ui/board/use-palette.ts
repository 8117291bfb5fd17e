import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { colorNames, defaultPalette, type Palette } from "../../render/palette.ts";
import { toHex } from "../../render/pixels.ts";
import type { Lab } from "../state/lab.ts";

export type Theme = "auto" | "light" | "dark";

export function asHex(color: string): string {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return toHex(new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0]);
}

/** The palette for a theme, but for the colours set by custom properties such as `--maze-other-path`. */
function paletteOf(element: Element, dark: boolean): Palette {
  const style = getComputedStyle(element);
  const palette = defaultPalette(dark);
  for (const name of colorNames) {
    const custom = style.getPropertyValue(`--maze-${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`).trim();
    if (custom && CSS.supports("color", custom)) palette[name] = asHex(custom);
  }
  return palette;
}

/** Walls and floor in the colours that the user has forced; the rest as suits that background. */
function forcedPalette(): Palette {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.cssText = "color: CanvasText; background: Canvas";
  const style = getComputedStyle(probe);
  const [ink, floor] = [asHex(style.color), asHex(style.backgroundColor)];
  probe.remove();
  return { ...defaultPalette(floor < ink), floor, wall: ink, ink };
}

/** The custom properties are read again when one of `inputs` changes. */
export function usePalette(
  lab: Lab,
  root: RefObject<Element | null>,
  theme: Theme,
  inputs: unknown[] = [],
): void {
  useLayoutEffect(() => {
    const prefersDark = matchMedia("(prefers-color-scheme: dark)");
    const forced = matchMedia("(forced-colors: active)");
    let isPrinting = false;
    const follow = (): void => {
      const dark = !isPrinting && (theme === "auto" ? prefersDark.matches : theme === "dark");
      lab.palette.value = forced.matches ? forcedPalette() : paletteOf(root.current!, dark);
    };
    follow();
    const listening = new AbortController();
    for (const query of [prefersDark, forced])
      query.addEventListener("change", follow, { signal: listening.signal });
    for (const type of ["beforeprint", "afterprint"]) {
      const hear = (): void => ((isPrinting = type === "beforeprint"), follow());
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [lab, theme, ...inputs]);
}

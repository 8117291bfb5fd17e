import { signal } from "@preact/signals";
import { asHex } from "../ui/board/use-palette.ts";

/** Counts the moments at which the host page may have changed its colours. */
export const hostRestyled = signal(0);

const restyle = (): void => void hostRestyled.value++;
const rootObserver = new MutationObserver(restyle);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
addEventListener("transitionend", ({ propertyName, target }) => {
  if (propertyName === "color" && (target === document.body || target === document.documentElement))
    restyle();
});

/** Sites switch their theme by a class or an attribute of `<html>` or `<body>`. */
export function watchHostTheme(): void {
  for (const root of [document.documentElement, document.body]) {
    if (root) rootObserver.observe(root, { attributes: true });
  }
}

/** Light writing around an element means a dark page. */
export function themeAround(element: Element): "light" | "dark" {
  const [red, green, blue] = asHex(getComputedStyle(element).color)
    .match(/\w\w/g)!
    .map((part) => parseInt(part, 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
}

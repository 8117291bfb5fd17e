import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const sheets = new Map<string, CSSStyleSheet>();

/** Adds the styles of a lazy part, a `*.lazy.css?inline`, to the page or shadow root that the ref's element is in. */
export function useSheet<E extends Element>(styles: string): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const sheet = sheets.get(styles) ?? new CSSStyleSheet();
    if (!sheets.has(styles)) sheet.replaceSync(styles);
    sheets.set(styles, sheet);
    const root = element.current?.getRootNode();
    const { adoptedStyleSheets } = root instanceof ShadowRoot ? root : document;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }, [styles]);
  return element;
}

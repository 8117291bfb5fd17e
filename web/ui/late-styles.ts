/** The styles of the parts that load on demand. The page and every element adopt this one sheet. */
export const lateSheet = new CSSStyleSheet();

const added = new Set<string>();

/** A lazy module calls this as it loads, with its `*.lazy.css?inline`. */
export function addStyles(...styles: string[]): void {
  for (const text of styles) added.add(text);
  lateSheet.replaceSync([...added].join("\n"));
}

import { escapeMarkup, tag } from "../render/markup.ts";

/** A puzzle as the element shows it. */
export interface Embedding {
  /** A link's fragment, from its `#` on. */
  fragment: string;
  title: string;
  /** The element's; without one, it looks as the link does. */
  mode?: string;
}

export function elementSnippet({ fragment, mode }: Embedding, site: string): string {
  return `${tag("script", { src: new URL("maze-lab.js", site).href }, "")}\n${tag("maze-lab", { mode, link: fragment }, "")}`;
}

export function frameAddress({ fragment, mode }: Embedding, site: string): string {
  return new URL(`embed.html${mode ? `?mode=${mode}` : ""}${fragment}`, site).href;
}

export function frameSnippet(embedding: Embedding, site: string): string {
  const src = frameAddress(embedding, site);
  const look = { width: "100%", height: 520, style: "border:0", loading: "lazy" };
  return tag("iframe", { title: embedding.title, ...look, src }, "");
}

/** A page that needs no other file: `scripts` are the texts of the element's. */
export function standalonePage(embedding: Embedding, scripts: string[]): string {
  // Inside a script, these would end it or change where it ends.
  const inlined = scripts.map((script) => tag("script", {}, script.replace(/<(?=\/?script|!--)/gi, "\\x3c")));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(embedding.title)}</title>
<link rel="icon" href="data:,">
<style>body, maze-lab { height: 100dvh; margin: 0 }</style>
${tag("maze-lab", { theme: "auto", controls: "all", link: embedding.fragment }, "")}
<noscript>This puzzle needs JavaScript and WebAssembly.</noscript>
${inlined.join("\n")}
</html>
`;
}

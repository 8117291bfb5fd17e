import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";

type Chunk = Rolldown.OutputChunk;

/** The files that the element adds to its page on demand, as maze-lab-NAME.js. */
type Part = "engine" | "extras" | "words";

/** Sites were told to copy three files, so what the first release showed stays in those. All else is an extra. */
const partOf = ({ facadeModuleId }: Chunk): Part =>
  /\/web\/(kinds\/(ladder|lock|rat)|modes\/(play|check|covered))\//.test(facadeModuleId ?? "")
    ? "engine"
    : "extras";

/** What a dynamic import becomes in a minified CommonJS build. */
const lazyRequire = /Promise\.resolve\(\)\.then\(\(\)=>require\("\.\/([^"]+)"\)\)/g;

/** A module of one string, as an assignment to a global. */
const stringAs = (variable: string, module: string): string =>
  readFileSync(`build/module/${module}`, "utf8").replace(/^export default/m, `globalThis.${variable} =`);

/**
 * Only a classic script loads from any origin and from file://, and it cannot import. So this packs the chunks of a
 * CommonJS build into a few such scripts, each chunk as a function that web/embed/chunk-loader.js runs on first need.
 */
export function classicScripts(): Plugin {
  return {
    name: "classic-scripts",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const chunks = new Map(
          Object.values(bundle).flatMap((file) =>
            file.type === "chunk" ? [[file.fileName, file] as const] : [],
          ),
        );
        const withImports = (roots: Chunk[]): Set<Chunk> => {
          const all = new Set(roots);
          for (const chunk of all) for (const name of chunk.imports) all.add(chunks.get(name)!);
          return all;
        };
        const entry = [...chunks.values()].find(({ isEntry }) => isEntry)!;
        const eager = withImports([entry]);
        const definitions = (some: Iterable<Chunk>): string[] =>
          [...some].map(({ fileName, code, dynamicImports }) => {
            const body = code.replace(
              lazyRequire,
              (_call, name: string) => `mazeLabImport("${partOf(chunks.get(name)!)}","./${name}")`,
            );
            if (dynamicImports.some((name) => !body.includes(`,"./${name}")`)))
              this.error(`${fileName} has a dynamic import in a form that is not known here`);
            return `(globalThis.mazeLabChunks??={})["./${fileName}"]=function(exports,require,mazeLabImport){${body}\n};`;
          });
        const lazy = new Set(
          [...chunks.values()].flatMap(({ dynamicImports }) =>
            dynamicImports.map((name) => chunks.get(name)!),
          ),
        );
        const definitionsIn = (part: Part): string[] =>
          definitions(
            [...withImports([...lazy].filter((chunk) => partOf(chunk) === part))].filter(
              (chunk) => !eager.has(chunk),
            ),
          );

        const loader = readFileSync("web/embed/chunk-loader.js", "utf8").replace(
          /^\s*(\/\/|\/\*\*).*\n/gm,
          "",
        );
        const scripts = {
          "maze-lab.js": [...definitions(eager), `{${loader}\nrun("./${entry.fileName}");}`],
          "maze-lab-engine.js": [stringAs("mazeLabEngine", "whole.mjs"), ...definitionsIn("engine")],
          "maze-lab-extras.js": definitionsIn("extras"),
          "maze-lab-words.js": [stringAs("mazeLabWords", "words.mjs")],
        };
        for (const name of chunks.keys()) delete bundle[name];
        // Without the byte-order mark, a classic script is decoded as its host page is, which may not be as UTF-8.
        for (const [fileName, lines] of Object.entries(scripts))
          this.emitFile({ type: "asset", fileName, source: `\ufeff${lines.join("\n")}` });
      },
    },
  };
}

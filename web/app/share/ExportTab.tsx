import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Place } from "../../engine/boards.ts";
import type { Scene } from "../../engine/scene.ts";
import { figureOf } from "../../export/figure.ts";
import { panesOf } from "../../export/panes.ts";
import { pathAsCsv, pathAsJson } from "../../export/path-files.ts";
import { forReaders, isAnswerHidden } from "../../export/shared-scene.ts";
import { Toggle } from "../../ui/controls/Choices.tsx";
import type { RunJob } from "../../ui/pane.ts";
import { useLab, useOwned } from "../../ui/state/hooks.ts";
import { isLight } from "../keeping/work.ts";
import { useAwaited } from "../use-awaited.ts";
import { Failure } from "./Failure.tsx";
import { htmlOf, pngOf, rasterize, save } from "./files.ts";
import { fragmentFor } from "./use-fragment.ts";

type Format = [label: string, ending: string, type: string, make: () => Promise<BlobPart>, isSolution?: true];

function Preview({ svg }: { svg: string }): JSX.Element {
  const src = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(src), [src]);
  return <img src={src} alt="The picture as it will be saved" />;
}

export function ExportTab({ scene }: { scene: Scene }): JSX.Element {
  const lab = useLab();
  const [solved, setSolved] = useState(!isAnswerHidden(scene));
  const [dark, setDark] = useState(false);
  const [busy, setBusy] = useState<string>();
  const [error, setError] = useState<unknown>();
  // Closing the dialog ends a search that would run for long.
  const { signal } = useOwned(() => {
    const jobs = new AbortController();
    return { signal: jobs.signal, dispose: () => jobs.abort() };
  });
  const runner =
    (until: AbortSignal): RunJob =>
    (name, input) =>
      lab.client.run(name, input, { signal: until });
  const run = runner(signal);
  const look = { unsolved: !solved, dark };
  const preview = useAwaited(
    async (wanted) =>
      isLight({ ...scene, recipe: undefined }) ? figureOf(scene, runner(wanted), look) : undefined,
    [scene, solved, dark],
  );

  const path = async (): Promise<Place[]> => {
    const [pane] = await panesOf(scene, run);
    const places = pane.path();
    if (places.length === 0) throw new Error("there is no way, so there is no path to save");
    return places;
  };
  const title = scene.title || lab.kind.value!.label;
  const offline = forReaders(
    solved || isAnswerHidden(scene) ? scene : { ...scene, mode: "play", step: null },
  );
  const pictures: Format[] = [
    ["SVG", ".svg", "image/svg+xml", () => figureOf(scene, run, look)],
    [
      "Animated SVG",
      "-search.svg",
      "image/svg+xml",
      () => figureOf(scene, run, { dark, animate: true }),
      true,
    ],
    ["PNG", ".png", "image/png", async () => pngOf(await figureOf(scene, run, look))],
    [
      "GIF",
      ".gif",
      "image/gif",
      async () => (await import("../../export/gif.ts")).gifOf(scene, run, rasterize, { dark }),
      true,
    ],
  ];
  const data: Format[] = [
    ["Puzzle as text", ".txt", "text/plain", () => run("write", { board: scene.board })],
    ["Path as JSON", "-path.json", "application/json", async () => pathAsJson(await path()), true],
    ["Path as CSV", "-path.csv", "text/csv", async () => pathAsCsv(await path()), true],
    ["Offline page", ".html", "text/html", async () => htmlOf(scene, await fragmentFor(lab, offline), title)],
  ];
  const button = ([label, ending, type, make, isSolution]: Format): JSX.Element => {
    const isWithheld = isSolution && !solved;
    const saveIt = (): void => {
      if (busy || isWithheld) return;
      setBusy(label);
      setError(undefined);
      make()
        .then((content) => save(content, type, scene, ending), setError)
        .finally(() => setBusy(undefined));
    };
    return (
      <button
        key={label}
        class="button"
        aria-disabled={busy !== undefined || isWithheld}
        title={isWithheld ? "This needs “With the solution”" : undefined}
        onClick={saveIt}
      >
        <Download size={16} aria-hidden /> {busy === label ? "Working…" : label}
      </button>
    );
  };
  return (
    <>
      {(preview.value !== undefined || !preview.isCurrent) && (
        <div class="share-preview">{preview.value && <Preview svg={preview.value} />}</div>
      )}
      <div class="row">
        <Toggle label="With the solution" on={solved} onChange={setSolved} />
        <Toggle label="Dark" on={dark} onChange={setDark} />
      </div>
      <div class="share-formats" role="group" aria-label="Save a picture">
        {pictures.map(button)}
      </div>
      <div class="share-formats" role="group" aria-label="Save the puzzle or its path">
        {data.map(button)}
      </div>
      <Failure error={error ?? preview.error} />
    </>
  );
}

import { Download, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Level, levels } from "../../engine/difficulty.ts";
import { mazesOfLevel, printableOf } from "../../export/print/printables.ts";
import { mostOnASheet, type Paper, standUpright } from "../../export/print/sheets.ts";
import { Segments, Select, Toggle } from "../../ui/controls/Choices.tsx";
import { Dialog } from "../../ui/controls/Dialog.tsx";
import type { RunJob } from "../../ui/pane.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { sentenceCase } from "../../ui/wording.ts";
import { download } from "../../ui/download.ts";
import { rollSeed } from "../generate/choices.ts";
import type { DialogProps } from "../page.ts";
import { preference } from "../preference.ts";
import { Failure } from "../share/Failure.tsx";

const paper = preference<Paper>(
  "mazelab-paper",
  /-(US|CA|MX)$/.test(navigator.language) ? ["letter", "a4"] : ["a4", "letter"],
);

const upTo = (most: number): [string, string][] =>
  Array.from({ length: most }, (_, index) => [`${index + 1}`, `${index + 1}`]);

export function PrintDialog({ onClose }: DialogProps): JSX.Element {
  const lab = useLab();
  const isMaze = lab.kind.value?.name === "maze";
  const [source, setSource] = useState<Level | "this">(isMaze ? "this" : "medium");
  const [perSheet, setPerSheet] = useState(2);
  const [sheets, setSheets] = useState(1);
  const [key, setKey] = useState(lab.hidingMode === undefined);
  const [work, setWork] = useState<{ isBusy?: boolean; error?: unknown }>({});

  const save = async (): Promise<void> => {
    const run: RunJob = (name, input) => lab.client.run(name, input);
    setWork({ isBusy: true });
    try {
      const { mazesPdf } = await import("../../export/print/pdf.ts");
      const mazes =
        source === "this"
          ? [printableOf(lab.scene.peek()!)]
          : await mazesOfLevel(
              run,
              { level: source, count: perSheet * sheets, seed: rollSeed() },
              standUpright(perSheet),
            );
      const pdf = await mazesPdf(mazes, { paper: paper.value, perSheet, key }, run);
      download("mazes.pdf", "application/pdf", new Uint8Array(pdf));
      setWork({});
    } catch (error) {
      setWork({ error });
    }
  };
  return (
    <Dialog title="Print" onClose={onClose}>
      <div class="stack">
        <Segments<Level | "this">
          label="Mazes to print"
          value={source}
          choices={[
            ...(isMaze ? [["this", "This maze"] as const] : []),
            ...levels.map((level) => [level, sentenceCase(level)] as const),
          ]}
          onChange={setSource}
        />
        <div class="row">
          {source !== "this" && (
            <>
              <Select
                label="On a sheet"
                value={`${perSheet}`}
                choices={upTo(mostOnASheet)}
                onChange={(count) => setPerSheet(Number(count))}
              />
              <Select
                label="Sheets"
                value={`${sheets}`}
                choices={upTo(10)}
                onChange={(count) => setSheets(Number(count))}
              />
            </>
          )}
          <Select
            label="Paper"
            value={paper.value}
            choices={[
              ["a4", "A4"],
              ["letter", "Letter"],
            ]}
            onChange={(chosen) => (paper.value = chosen)}
          />
        </div>
        <Toggle label="With an answer key" on={key} onChange={setKey} />
        <Failure error={work.error} />
        <button class="button primary" disabled={work.isBusy} onClick={() => void save()}>
          <Download size={16} aria-hidden /> {work.isBusy ? "Making it…" : "Save as PDF"}
        </button>
        <button class="button quiet" onClick={() => print()}>
          <Printer size={16} aria-hidden /> Print the board as it is on screen
        </button>
      </div>
    </Dialog>
  );
}

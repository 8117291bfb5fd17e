import type { JSX } from "preact";
import { ruleExamples } from "../kinds/maze/rule-examples.ts";
import { hidesAnswer } from "../modes/modes.ts";
import { Thumbnail } from "../ui/board/Thumbnail.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { lazy } from "../ui/controls/lazy.tsx";
import type { Example, Kind } from "../ui/kind.ts";
import { useLab, useQuery } from "../ui/state/hooks.ts";
import type { DialogProps } from "./page.ts";

const RecentShelf = lazy(async () => (await import("./keeping/RecentShelf.tsx")).RecentShelf);

function shelvesOf(kind: Kind): { kind: Kind; label: string; examples: Example[] }[] {
  const own = { kind, label: kind.label, examples: kind.examples };
  return kind.name === "maze" ? [own, { kind, label: "Maze with rules", examples: ruleExamples }] : [own];
}

function Card({ kind, example, onClose }: DialogProps & { kind: Kind; example: Example }): JSX.Element {
  const lab = useLab();
  const { source, title, blurb, cover } = example;
  const read = useQuery("read", () => (!kind.Cover && typeof source === "string" ? { source } : undefined));
  const generated = useQuery("generate", () => (typeof source === "string" ? undefined : source));
  return (
    <button class="card" onClick={() => (void lab.openExample(example), onClose())}>
      <Thumbnail
        kind={kind}
        isHidden={example.mode === undefined ? lab.hidingMode !== undefined : hidesAnswer(kind, example)}
        board={cover ?? read.answer.value?.output.board ?? generated.answer.value?.output}
      />
      <b>{title}</b>
      <span class="muted">{blurb}</span>
    </button>
  );
}

export function Gallery({ onClose }: DialogProps): JSX.Element {
  const lab = useLab();
  const isPresent = (kind: Kind): number => Number(kind === lab.kind.peek());
  const kinds = Object.values(lab.setup.kinds).toSorted((one, other) => isPresent(other) - isPresent(one));
  return (
    <Dialog title="Examples" wide onClose={onClose}>
      <p class="shelf">
        New to searching? Read <a href="tutorial/">The shortest way</a>, a tutorial with live figures.
      </p>
      <RecentShelf onClose={onClose} />
      {kinds.flatMap(shelvesOf).map(({ kind, label, examples }) => (
        <section key={label} class="shelf examples">
          <h3>{label}</h3>
          <div class="cards">
            {examples.map((example) => (
              <Card key={example.title} kind={kind} example={example} onClose={onClose} />
            ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

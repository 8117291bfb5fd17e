import { ExternalLink, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RecordedRun } from "../../engine/rat/record.ts";
import type { RatBoard, RulesOptions } from "../../engine/rat/types.ts";
import { describeMoment } from "../../kinds/rat/narration.ts";
import { runPicture } from "../../kinds/rat/run-picture.ts";
import { Painter } from "../../render/canvas.ts";
import type { Picture } from "../../render/picture.ts";
import { type Size, wholeBoard } from "../../render/view.ts";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import { mazeText } from "./feed.ts";
import { usePursuit } from "./use-pursuit.ts";

function Still({ picture, label }: { picture?: Picture; label: string }): JSX.Element {
  const palette = useLab().palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | undefined>(undefined);
  const [size, setSize] = useState<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (picture && size?.width)
      (painter.current ??= new Painter(canvas.current!)).paint(picture, wholeBoard, size, palette);
  }, [picture, size, palette]);
  return (
    <div class="rat-still">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

interface Props extends RulesOptions {
  name: string;
  maze: string;
  letters: string;
  /** The game was under way when the page came to it. */
  isOld: boolean;
}

/** The run so far, replayed by the engine from its letters. */
function useRun({ maze, letters, rules }: Props): { board?: RatBoard; run?: RecordedRun } {
  const { client } = useLab();
  const [board, setBoard] = useState<RatBoard | undefined>(undefined);
  const [run, setRun] = useState<RecordedRun | undefined>(undefined);
  const [isBusy, setBusy] = useState(false);
  useEffect(() => {
    if (isBusy || run?.actions === letters) return;
    const refresh = async (): Promise<void> => {
      const source = board ? undefined : await mazeText(maze);
      const known = board ?? (await client.run("read", { source: source!, options: { kind: "rat" } })).board;
      if (known.kind !== "rat") return;
      setBoard(known);
      setRun(await client.run("ratPlay", { board: known, rules, actions: letters }));
    };
    setBusy(true);
    refresh().then(
      () => setBusy(false),
      () => setTimeout(() => setBusy(false), 2000),
    );
  }, [letters, isBusy]);
  return { board, run };
}

export function RatTile(props: Props): JSX.Element {
  const { name, maze, rules, isOld } = props;
  const { board, run } = useRun(props);
  const { step, rewind } = usePursuit(run?.actions.length ?? 0, isOld);
  const extras = { watch: { actions: run?.actions } };
  const scene = board && { board, title: `${name} in ${maze}`, options: { rules }, mode: "watch", extras };
  const link = useQuery("writeLink", () => run && scene && { scene, base: "./" }, {
    inputs: [run],
    delayMs: 500,
  });
  return (
    <section class="rat-tile" aria-label={name}>
      <header>
        <h2>{name}</h2>
        <span class="muted">{maze}</span>
        <b>{run && formatNumber(run.record.scores[step])}</b>
      </header>
      <Still
        picture={board && run && runPicture(board, run, step, { fog: "thin" })}
        label={`${name} in ${maze}`}
      />
      <footer>
        <p class="muted">{board && run && describeMoment(run, step, board.width)}</p>
        <IconButton label={`Replay ${name}`} icon={RotateCcw} onClick={rewind} />
        {link.answer.value && (
          <a
            class="icon-button"
            href={link.answer.value.output}
            target="_blank"
            title="Study this run in Mazelab"
            aria-label={`Study the run of ${name}`}
          >
            <ExternalLink size={17} aria-hidden />
          </a>
        )}
      </footer>
    </section>
  );
}

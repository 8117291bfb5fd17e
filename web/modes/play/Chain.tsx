import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isNamed, type Place } from "../../engine/boards.ts";
import { Word } from "../../ui/controls/Word.tsx";
import type { StepProps } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";

interface Props {
  label: string;
  path: Place[];
  /** A place to point at, with a word on what is wrong there. */
  mark?: { step: number; note: string };
}

const mostShown = 120;

const Spelled = ({ name, before }: StepProps): JSX.Element => <Word word={name} before={before} />;
const Named = ({ name }: StepProps): JSX.Element => <strong>{name}</strong>;

/** A walk through places that have names. A long one shows the stretch round its mark, or its end. */
export function Chain({ label, path, mark }: Props): JSX.Element {
  const { board, kind } = useLab();
  const Step = kind.value?.Step ?? (isNamed(board.value!) ? Spelled : Named);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (!mark) list.current!.scrollTop = list.current!.scrollHeight;
  }, [path.length, mark]);
  const start = Math.max(0, Math.min(path.length - mostShown, (mark?.step ?? Infinity) - 4));
  const shown = path.slice(start, start + mostShown).map(String);
  return (
    <ol ref={list} class="chain" aria-label={label} start={start} tabIndex={0}>
      {shown.map((word, index) => (
        <li key={start + index} class={start + index === mark?.step ? "marked" : undefined}>
          <Step name={word} before={path[start + index - 1]?.toString()} />
          <small>{start + index === mark?.step ? mark.note : start + index || "start"}</small>
        </li>
      ))}
      {start + shown.length < path.length && <li>… and {path.length - start - shown.length} more</li>}
    </ol>
  );
}

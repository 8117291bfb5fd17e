import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGrid } from "../engine/boards.ts";
import { explain } from "../engine/errors.ts";
import type { Annotation } from "../ui/board/annotation.ts";
import { useAnnotations } from "../ui/board/Annotations.tsx";
import { addStyles } from "../ui/late-styles.ts";
import { useLab, useQuery } from "../ui/state/hooks.ts";
import { sentenceCase } from "../ui/wording.ts";
import { type Note, notesIn, placesOf, showsAt } from "./note-reading.ts";
import styles from "./notes.lazy.css?inline";

addStyles(styles);

function annotationsOf({ tag, text, color }: Note, places: number[]): Annotation[] {
  if (tag === "maze-arrow") return [{ place: places[0], to: places[1], text, color }];
  return places.map((place, index) => ({ place, color, text: index === 0 ? text : undefined }));
}

function inWords({ tag, names, text }: Note): string {
  const where = tag === "maze-arrow" ? `From ${names[0]} to ${names[1]}` : names.join("; ");
  return [where, text].filter(Boolean).join(": ");
}

/** The notes, arrows and highlights among an element's children: on its board, and in words. */
export function Notes({ host }: { host: Element }): JSX.Element {
  const lab = useLab();
  const read = useSignal(notesIn(host));
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => (read.value = notesIn(host)));
    observer.observe(host, { attributes: true, childList: true, characterData: true, subtree: true });
    return () => observer.disconnect();
  }, [host]);
  const query = useQuery("placeNumbers", () => {
    const board = lab.board.value!;
    // Where places are numbered as they are found, the search's numbers must come first.
    void lab.search.traced.value;
    return { board, places: read.value.notes.flatMap((note) => placesOf(note, isGrid(board))) };
  });

  const numbers = [...(query.state.value === "idle" ? (query.answer.value?.output ?? []) : [])];
  const [step, steps] = [lab.timeline.step.value, lab.timeline.length.value];
  const shown = read.value.notes
    .map((note) => ({ note, places: numbers.splice(0, note.names.length) }))
    .filter(({ note }) => showsAt(note, step, steps));
  useAnnotations(shown.flatMap(({ note, places }) => (places.length > 0 ? annotationsOf(note, places) : [])));
  const faults = [
    ...read.value.faults,
    ...(query.error.value ? [`in a note, ${explain(query.error.value)}`] : []),
  ];
  return (
    <div class="notes">
      {faults.map((fault) => (
        <p key={fault} class="notice bad" role="alert">
          {sentenceCase(fault)}.
        </p>
      ))}
      <div aria-live={lab.timeline.playing.value ? "off" : "polite"}>
        {shown.map(({ note }, index) => (
          <p key={index} class={note.names.length > 0 ? "placed" : undefined}>
            {inWords(note)}
          </p>
        ))}
      </div>
    </div>
  );
}

import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Aids } from "../../modes/aids/Aids.tsx";
import { stepperOf } from "../../modes/aids/stepper.ts";
import { SearchFigure } from "../../modes/search/SearchBoard.tsx";
import { NarratedTimeline } from "../../modes/search/solve-mode.tsx";
import { Toggle } from "../../ui/controls/Choices.tsx";
import { IconButton } from "../../ui/controls/IconButton.tsx";
import { addStyles } from "../../ui/late-styles.ts";
import { algorithmLabels, sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { DialogProps } from "../page.ts";
import styles from "./present.lazy.css?inline";

addStyles(styles);

/** Clickers send one of these pairs. */
const directions: Record<string, 1 | -1> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};

/** The board, the queue and the code on the whole screen. */
export function Present({ onClose }: DialogProps): JSX.Element {
  const lab = useLab();
  const { timeline, search } = lab;
  const dialog = useRef<HTMLDialogElement>(null);
  const byLine = useSignal(true);
  useLayoutEffect(() => {
    const [element, wasLocked] = [dialog.current!, lab.locked.peek()];
    if (lab.mode.peek()?.name !== "solve") lab.setMode("solve");
    if (timeline.atEnd.peek() || timeline.demonstrating.peek()) timeline.seek(0);
    lab.locked.value = true;
    // A dialog that was opened first would lie under the full screen. A browser that refuses leaves the window.
    const show = (): void => void (element.isConnected && (element.showModal(), element.focus()));
    void Promise.resolve(document.documentElement.requestFullscreen?.()).then(show, show);
    const closeWithScreen = (): void => void (document.fullscreenElement || onClose());
    document.addEventListener("fullscreenchange", closeWithScreen);
    return () => {
      document.removeEventListener("fullscreenchange", closeWithScreen);
      if (document.fullscreenElement) void document.exitFullscreen();
      element.close();
      lab.locked.value = wasLocked;
    };
  }, []);

  const step = (direction: 1 | -1): void =>
    byLine.value ? stepperOf(lab).move(direction) : timeline.move(direction);
  const actionFor = ({ key, target }: KeyboardEvent): (() => void) | undefined => {
    if (key in directions) return () => step(directions[key]);
    if (key === " " && target === dialog.current) return () => step(1);
    if (key === "Home" || key === "End") return () => timeline.seek(key === "Home" ? 0 : Infinity);
    if (key === "l") return () => (byLine.value = !byLine.value);
    return key === "p" ? onClose : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  const [algorithm, error] = [search.solved.value?.result.algorithm, search.error.value];
  return (
    <dialog
      ref={dialog}
      class="present"
      aria-label="Present"
      tabIndex={-1}
      onCancel={onClose}
      onKeyDownCapture={onKeyDown}
    >
      <header>
        <h2>{[algorithm && algorithmLabels[algorithm], lab.title.value].filter(Boolean).join(" · ")}</h2>
        <Toggle label="Step by line (L)" on={byLine.value} onChange={(on) => (byLine.value = on)} />
        <IconButton label="Stop presenting" icon={X} onClick={onClose} />
      </header>
      {error && <p class="notice bad">{sayFailure(error)}</p>}
      <div class={byLine.value ? "stage by-line" : "stage"}>
        <Aids shown={["code", "queue"]}>
          <SearchFigure search={search} racing={false} />
        </Aids>
        <NarratedTimeline />
      </div>
    </dialog>
  );
}

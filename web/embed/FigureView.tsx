import { useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Theme, usePalette } from "../ui/board/use-palette.ts";
import { Segments } from "../ui/controls/Choices.tsx";
import { IconButton } from "../ui/controls/IconButton.tsx";
import { Toolbar } from "../ui/editing/Toolbar.tsx";
import { RefusalLine } from "../ui/Notices.tsx";
import { AlgorithmSelect } from "../modes/search/MethodForm.tsx";
import { handleShortcut, isTyping } from "../ui/shortcuts.ts";
import { InputScope, LabContext, useLab } from "../ui/state/hooks.ts";
import { Announcer } from "../ui/Workbench.tsx";
import type { Exhibit } from "./exhibit.ts";
import type { Control } from "./presentation.ts";

function Foot({ controls }: { controls: Control[] }): JSX.Element {
  const lab = useLab();
  const unfolded = useSignal(false);
  const mode = lab.mode.value!;
  const isOpen = unfolded.value && controls.includes("settings");
  return (
    <div class={isOpen ? "foot open" : "foot"}>
      <div class="foot-panel">
        <mode.Panel />
      </div>
      <div class="foot-controls">
        {controls.includes("algorithm") && mode.traces && !isOpen && (
          <AlgorithmSelect options={lab.options.value} onChange={(changes) => lab.setOptions(changes)} />
        )}
        {controls.includes("settings") && (
          <IconButton
            label="Settings"
            icon={SlidersHorizontal}
            pressed={isOpen}
            onClick={() => (unfolded.value = !isOpen)}
          />
        )}
      </div>
    </div>
  );
}

interface Props {
  exhibit: Exhibit;
  theme: Theme;
  /** Changes when the colours may have. */
  restyled: number;
  /** Under the stage. */
  children?: ComponentChildren;
}

/** A lab as a figure in a column of text. */
export function FigureView({ exhibit, theme, restyled, children }: Props): JSX.Element {
  const { lab } = exhibit;
  const root = useRef<HTMLElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  usePalette(lab, root, theme, [restyled]);
  const [mode, look, controls, title] = [
    lab.mode.value!,
    lab.look.value,
    exhibit.controls.value,
    lab.title.value,
  ];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== " " || controls.includes("timeline")) handleShortcut(lab, event);
    // A book that turns its pages by the arrow keys should not hear those that moved a piece.
    if (event.defaultPrevented || isTyping(event) || event.target instanceof HTMLSelectElement)
      event.stopPropagation();
  };
  return (
    <LabContext.Provider value={lab}>
      <figure
        ref={root}
        class="mazelab figure"
        data-theme={theme}
        data-controls={controls.join(" ")}
        style={look && { "--columns": look.width, "--rows": look.height }}
        onKeyDown={onKeyDown}
      >
        <div class="frame" ref={frame}>
          <InputScope.Provider value={frame}>
            {controls.includes("modes") && (
              <Segments
                label="Mode"
                value={mode.name}
                choices={lab.modes.value.map(({ name, label }) => [name, label])}
                onChange={(name) => lab.setMode(name)}
              />
            )}
            {controls.includes("tools") && lab.editable.value && <Toolbar />}
            <div class="stage">
              <RefusalLine />
              <mode.Stage />
            </div>
            {children}
            <Foot controls={controls} />
            <Announcer />
          </InputScope.Provider>
        </div>
        {title && <figcaption>{title}</figcaption>}
      </figure>
    </LabContext.Provider>
  );
}

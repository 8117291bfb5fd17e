import { useSignal } from "@preact/signals";
import { Ellipsis, Hand, Pencil, Redo2, Slash, Square, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../controls/IconButton.tsx";
import { useLab } from "../state/hooks.ts";
import { BoardMenu } from "./BoardMenu.tsx";
import { brushInHand, levelOf } from "./gesture.ts";

const shapes = [
  { name: "free", label: "Freehand", icon: Pencil },
  { name: "line", label: "Line", icon: Slash },
  { name: "rectangle", label: "Rectangle", icon: Square },
] as const;
const sizes = [1, 3, 5, 9, 17];

function BrushSettings(): JSX.Element {
  const lab = useLab();
  const { shape, size, levels } = lab.tools;
  const brush = brushInHand(lab);
  const range = brush?.levels;
  const choices = range
    ? Array.from({ length: range.most - range.least + 1 }, (_, index) => range.least + index)
    : [];
  return (
    <div class="tool-group">
      {shapes.map(({ name, label, icon }) => (
        <IconButton
          key={name}
          label={label}
          icon={icon}
          pressed={shape.value === name}
          onClick={() => (shape.value = name)}
        />
      ))}
      <label class="tool-choice">
        size
        <select value={size.value} onChange={(event) => (size.value = Number(event.currentTarget.value))}>
          {sizes.map((cells) => (
            <option key={cells}>{cells}</option>
          ))}
        </select>
      </label>
      {brush && range && (
        <label class="tool-choice">
          {range.label}
          <select
            value={levelOf(lab, brush)}
            onChange={(event) =>
              (levels.value = { ...levels.value, [brush.name]: Number(event.currentTarget.value) })
            }
          >
            {choices.map((level) => (
              <option key={level} value={level}>
                {range.name?.(level) ?? level}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const lab = useLab();
  const editor = lab.kind.value?.editor;
  const inHand = brushInHand(lab);
  const take = (name: string) => () => (lab.tools.brush.value = name);
  const showsMore = useSignal(false);
  const redo = (
    <IconButton
      label="Redo"
      icon={Redo2}
      disabled={!lab.history.canRedo.value}
      onClick={() => lab.travel("forth")}
    />
  );
  return (
    <div class="toolbar" role="group" aria-label="Editing tools">
      {editor && (
        <div class="tool-group">
          {editor.brushes.map((brush) => (
            <IconButton
              key={brush.name}
              label={brush.label}
              shortcut={brush.key}
              icon={brush.icon}
              captioned
              pressed={brush === inHand}
              onClick={take(brush.name)}
            />
          ))}
          <IconButton
            label="Pan"
            shortcut="h"
            icon={Hand}
            captioned
            pressed={!inHand}
            onClick={take("pan")}
          />
        </div>
      )}
      <div class="tool-group">
        <IconButton
          label="Undo"
          icon={Undo2}
          disabled={!lab.history.canUndo.value}
          onClick={() => lab.travel("back")}
        />
        {editor ? (
          <span class="more-tools-button">
            <IconButton
              label="More tools"
              icon={Ellipsis}
              pressed={showsMore.value}
              onClick={() => (showsMore.value = !showsMore.value)}
            />
          </span>
        ) : (
          redo
        )}
      </div>
      {editor && (
        <div class={showsMore.value ? "more-tools shown" : "more-tools"}>
          <div class="tool-group">
            {redo}
            {!editor.canvas && <BoardMenu editor={editor} />}
          </div>
          <BrushSettings />
        </div>
      )}
    </div>
  );
}

import { Ellipsis, Hand, Pencil, Redo2, Slash, Square, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../controls/IconButton.tsx";
import { useLab } from "../state/hooks.ts";
import { BoardMenu } from "./BoardMenu.tsx";
import type { Editor } from "./brush.ts";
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
    <>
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
    </>
  );
}

export function UndoButton(): JSX.Element {
  const lab = useLab();
  return (
    <IconButton
      label="Undo"
      icon={Undo2}
      disabled={!lab.history.canUndo.value}
      onClick={() => lab.travel("back")}
    />
  );
}

function Brushes({ editor }: { editor: Editor }): JSX.Element {
  const lab = useLab();
  const inHand = brushInHand(lab);
  const take = (name: string) => () => (lab.tools.brush.value = name);
  return (
    <div class="tool-group brushes">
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
      <IconButton label="Pan" shortcut="h" icon={Hand} captioned pressed={!inHand} onClick={take("pan")} />
    </div>
  );
}

export function Toolbar(): JSX.Element {
  const lab = useLab();
  const { unfolded } = lab.tools;
  const editor = lab.kind.value?.editor;
  return (
    <div class="tools">
      <div class={unfolded.value ? "toolbar unfolded" : "toolbar"} role="group" aria-label="Editing tools">
        {editor && <Brushes editor={editor} />}
        <div class="tool-group history">
          <span class="in-header">
            <UndoButton />
          </span>
          <IconButton
            label="Redo"
            icon={Redo2}
            disabled={!lab.history.canRedo.value}
            onClick={() => lab.travel("forth")}
          />
          {editor && (
            <span class="in-header">
              <IconButton
                label="More tools"
                icon={Ellipsis}
                pressed={unfolded.value}
                onClick={() => (unfolded.value = !unfolded.value)}
              />
            </span>
          )}
        </div>
        {editor && (
          <div class="tool-group more-tools">
            <BrushSettings />
            {!editor.canvas && <BoardMenu editor={editor} />}
          </div>
        )}
      </div>
    </div>
  );
}

import { Ellipsis, Hand, Pencil, Redo2, Slash, Square, Undo2 } from "lucide-preact";
import type { JSX, TargetedEvent } from "preact";
import { IconButton } from "../controls/IconButton.tsx";
import { useLab } from "../state/hooks.ts";
import { BoardMenu } from "./BoardMenu.tsx";
import type { Brush, Editor } from "./brush.ts";
import { brushInHand, levelOf, rareBrushesOf } from "./gesture.ts";

const shapes = [
  { name: "free", label: "Freehand", icon: Pencil },
  { name: "line", label: "Line", icon: Slash },
  { name: "rectangle", label: "Rectangle", icon: Square },
] as const;
const sizes = [1, 3, 5, 9, 17];

function LevelChoice({ brush }: { brush: Brush }): JSX.Element | null {
  const lab = useLab();
  if (!brush.levels) return null;
  const { label, least, most, name, isTyped } = brush.levels;
  const field = {
    value: levelOf(lab, brush),
    onChange({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLSelectElement>): void {
      const { levels } = lab.tools;
      if (currentTarget.reportValidity())
        levels.value = { ...levels.value, [brush.name]: Number(currentTarget.value) };
    },
  };
  return (
    <label class="tool-choice">
      {label}
      {isTyped ? (
        <input type="number" required min={least} max={most} step="any" {...field} />
      ) : (
        <select {...field}>
          {Array.from({ length: most - least + 1 }, (_, index) => least + index).map((level) => (
            <option key={level} value={level}>
              {name?.(level) ?? level}
            </option>
          ))}
        </select>
      )}
    </label>
  );
}

function BrushSettings(): JSX.Element {
  const lab = useLab();
  const { shape, size } = lab.tools;
  const brush = brushInHand(lab);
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
      {brush && !rareBrushesOf(lab).includes(brush) && <LevelChoice brush={brush} />}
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

function BrushButton({ brush }: { brush: Brush }): JSX.Element {
  const lab = useLab();
  return (
    <IconButton
      label={brush.label}
      shortcut={brush.key}
      icon={brush.icon}
      captioned
      pressed={brush === brushInHand(lab)}
      onClick={() => (lab.tools.brush.value = brush.name)}
    />
  );
}

function Brushes({ editor }: { editor: Editor }): JSX.Element {
  const lab = useLab();
  const pan = (): void => void (lab.tools.brush.value = "pan");
  return (
    <div class="tool-group brushes">
      {editor.brushes.map((brush) => (
        <BrushButton key={brush.name} brush={brush} />
      ))}
      <IconButton label="Pan" shortcut="h" icon={Hand} captioned pressed={!brushInHand(lab)} onClick={pan} />
    </div>
  );
}

function RareBrushes(): JSX.Element | null {
  const lab = useLab();
  const [brushes, inHand] = [rareBrushesOf(lab), brushInHand(lab)];
  if (brushes.length === 0) return null;
  return (
    <div class="toolbar unfolded" role="group" aria-label="More brushes">
      <div class="tool-group">
        {brushes.map((brush) => (
          <BrushButton key={brush.name} brush={brush} />
        ))}
        {inHand && brushes.includes(inHand) && <LevelChoice brush={inHand} />}
      </div>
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
      <RareBrushes />
    </div>
  );
}

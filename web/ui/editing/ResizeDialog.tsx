import type { JSX } from "preact";
import { type GridBoard, isGrid } from "../../engine/boards.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { useLab } from "../state/hooks.ts";
import type { Editor } from "./brush.ts";
import { cleared, resized } from "./reshape.ts";

const longestSide = 4096;

function BoardForm({ editor, onDone }: { editor: Editor; onDone(): void }): JSX.Element | null {
  const lab = useLab();
  const board = lab.board.value;
  if (!board || !isGrid(board)) return null;
  const replaceWith = (changed: GridBoard): void => {
    lab.edit(changed);
    onDone();
  };
  const resize = (form: HTMLFormElement): void => {
    const [width, height] = ["width", "height"].map((side) => Number(new FormData(form).get(side)));
    replaceWith(resized(board, width, height, editor));
  };
  return (
    <form class="stack" onSubmit={(event) => (event.preventDefault(), resize(event.currentTarget))}>
      <div class="row">
        <label class="field">
          Width
          <input name="width" type="number" required min={2} max={longestSide} defaultValue={board.width} />
        </label>
        <label class="field">
          Height
          <input name="height" type="number" required min={1} max={longestSide} defaultValue={board.height} />
        </label>
      </div>
      <p class="muted">The board grows or shrinks at its right and bottom. Undo brings back what is lost.</p>
      <div class="row">
        <button class="button primary">Resize</button>
        <button class="button" type="button" onClick={() => replaceWith(cleared(board, editor))}>
          Clear the board
        </button>
      </div>
    </form>
  );
}

export function ResizeDialog({ editor, onClose }: { editor: Editor; onClose(): void }): JSX.Element {
  return (
    <Dialog title="Resize or clear" onClose={onClose}>
      <BoardForm editor={editor} onDone={onClose} />
    </Dialog>
  );
}

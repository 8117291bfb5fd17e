import type { JSX } from "preact";
import { Segments, Select } from "../ui/controls/Choices.tsx";
import { Dialog } from "../ui/controls/Dialog.tsx";
import { brushesOf } from "../ui/editing/gesture.ts";
import { type DialogProps, usePage } from "./page.ts";

const shortcuts: [keys: string[], effect: string][] = [
  [["Ctrl V"], "Open the puzzle on the clipboard"],
  [["Ctrl Z", "Ctrl Y"], "Undo, redo"],
  [["Space"], "Play or pause"],
  [[",", "."], "One step back, forward"],
  [["<", ">"], "A long step back, forward"],
  [["[", "]"], "To the start, the end"],
  [["P"], "Present: the board, the queue and the code on the whole screen"],
  [["Arrows"], "On the board: move the cell cursor; with Ctrl, by ten"],
  [["Enter", "Delete"], "Paint, erase at the cursor"],
  [["Shift Arrows"], "Draw as the cursor moves, or drag the start or goal"],
  [["+", "-", "0"], "On the board: zoom in, out, fit"],
  [["H"], "Pan; in Play, a hint"],
  [["Arrows", "W A S D"], "In Play: a step; Q E Z C go diagonally"],
  [["Shift Arrows"], "In Play: run to the next fork"],
  [["Space", "X"], "In Play, among hazards: wait"],
  [["Backspace"], "In Play: take a step back"],
];

export function HelpDialog({ onClose }: DialogProps): JSX.Element {
  const { lab, theme } = usePage();
  const { contestMode } = lab.setup;
  const brushes = brushesOf(lab);
  const rows = [
    ...shortcuts,
    ...brushes.map(({ key, label }) => [[key.toUpperCase()], `${label} brush`] as const),
  ];
  return (
    <Dialog title="Help" onClose={onClose}>
      <div class="stack">
        <p class="for-mouse">
          Paste or drop a puzzle anywhere on the page, or draw on the board. The right button erases, the
          wheel zooms, and dragging beside the board pans.
        </p>
        <p class="for-finger">
          Drag on the board to draw, tap a cell to inspect it, and use two fingers to zoom and pan. For a
          puzzle of your own, choose Text or Open in the menu.
        </p>
        <p>Nothing leaves your browser.</p>
        <p>
          New to searching? <a href="tutorial/">The shortest way</a> is a tutorial with live figures.
        </p>
        <Segments
          label="Theme"
          value={theme.value}
          choices={[
            ["auto", "System theme"],
            ["light", "Light"],
            ["dark", "Dark"],
          ]}
          onChange={(chosen) => (theme.value = chosen)}
        />
        {contestMode && (
          <Select
            label="A pasted contest input opens"
            value={contestMode.value}
            choices={[
              ["covered", "With its answer covered"],
              ["check", "In Check"],
              ["solve", "Solved"],
            ]}
            onChange={(chosen) => (contestMode.value = chosen)}
          />
        )}
        <table class="table shortcuts for-mouse">
          <caption>Keyboard shortcuts</caption>
          <tbody>
            {rows.map(([keys, effect]) => (
              <tr key={effect}>
                <th scope="row">
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </th>
                <td>{effect}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}

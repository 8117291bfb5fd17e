import { DoorClosed, KeyRound, MapPin, Navigation2 } from "lucide-preact";
import { type GridBoard, stateOf } from "../../engine/boards.ts";
import type { Brush } from "../../ui/editing/brush.ts";
import { withLayer } from "./ground-brushes.ts";
import { directions, firstDoor, firstKey, stop } from "./items.ts";

const alphabet = [...Array(26).keys()];

/** The level at which a brush picks the letter itself. */
const anyLetter = -1;

function letters(first: number, whenAny: string): Brush["levels"] {
  const name = (level: number): string =>
    level === anyLetter ? whenAny : String.fromCharCode(first + level);
  return { label: "letter", least: anyLetter, most: alphabet.length - 1, initial: anyLetter, name };
}

const itemsOn = (board: GridBoard): Uint8Array => (board.kind === "maze" && board.items) || new Uint8Array();

/** Of some cells, those that are neither a wall nor an end. */
function freeAmong(board: GridBoard, states: number[]): number[] {
  const ends = [board.start, ...board.goals].map((end) => end && stateOf(end, board.width));
  return states.filter((state) => board.cells[state] !== 0 && !ends.includes(state));
}

/** Puts an item in the last cell of a stroke that has nothing else, and takes it from the cell `from`. */
function withItem(board: GridBoard, states: number[], item: number, from = -1): GridBoard {
  const cell = freeAmong(board, states).findLast((state) => !itemsOn(board)[state] || state === from);
  if (cell === undefined) return board;
  return withLayer(board, "items", from < 0 ? [cell] : [from, cell], (_, state) =>
    state === cell ? item : 0,
  );
}

const keyBrush: Brush = {
  name: "key",
  label: "Key",
  icon: KeyRound,
  key: "k",
  single: true,
  levels: letters(firstKey, "next"),
  paint(board, { states, level }) {
    const items = itemsOn(board);
    const unused = alphabet.find((letter) => !items.includes(firstKey + letter));
    const letter =
      items[states[0]] >= firstKey ? items[states[0]] - firstKey : level === anyLetter ? unused : level;
    return letter === undefined
      ? board
      : withItem(board, states, firstKey + letter, items.indexOf(firstKey + letter));
  },
};

const doorBrush: Brush = {
  name: "door",
  label: "Door",
  icon: DoorClosed,
  key: "d",
  levels: letters(firstDoor, "last"),
  paint(board, { states, level }) {
    const items = itemsOn(board);
    const lastKey = alphabet.findLast((letter) => items.includes(firstKey + letter)) ?? 0;
    // A door is set into a wall as often as into a passage.
    const cells = board.cells.slice();
    for (const state of states) cells[state] ||= 1;
    const opened = { ...board, cells };
    return withLayer(
      opened,
      "items",
      freeAmong(opened, states),
      () => firstDoor + (level === anyLetter ? lastKey : level),
    );
  },
};

const stopBrush: Brush = {
  name: "stop",
  label: "Stop",
  icon: MapPin,
  key: "p",
  single: true,
  paint: (board, { states }) =>
    withItem(board, states, stop, itemsOn(board)[states[0]] === stop ? states[0] : -1),
};

const hazardBrush: Brush = {
  name: "hazard",
  label: "Hazard",
  icon: Navigation2,
  key: "z",
  levels: {
    label: "goes",
    least: 0,
    most: directions.length - 1,
    initial: 1,
    name: (level) => "↑→↓←"[level],
  },
  paint: (board, { states, level }) =>
    withLayer(board, "hazards", freeAmong(board, states), (bits) => bits | (1 << level)),
};

export const itemBrushes = [keyBrush, doorBrush, stopBrush, hazardBrush];

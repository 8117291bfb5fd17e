import { type GridBoard, type MazeBoard, type Point, pointOf } from "../../engine/boards.ts";
import { eastSide, southSide } from "../../render/maze-ground.ts";

/** A maze as blocks, walled all round but for its doors. */
export interface PrintedMaze {
  board: GridBoard;
  /** The open cells of the maze itself. */
  floor: Point[];
  /** What is written in the cells: costs other than 1, and keys, doors and stops by their signs in a maze's text. */
  labels: { cell: Point; text: string }[];
  /** Where a cell of the maze itself now lies. */
  placeOf(cell: Point): Point;
  /** For an end beside the outer wall: the gap in that wall, and the way out through it. */
  doorOf(end: Point): Door | undefined;
}

export interface Door {
  gap: Point;
  outwards: Point;
}

const sides: Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

const isSame = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];
const endsOf = ({ start, goals }: GridBoard): Point[] => (start ? [start, ...goals] : goals);

function isWalledIn(board: GridBoard): boolean {
  const { width, height, cells } = board;
  return cells.every((cell, state) => {
    const [x, y] = [state % width, Math.floor(state / width)];
    const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
    return cell === 0 || isInner || endsOf(board).some((end) => isSame(end, [x, y]));
  });
}

/** Thin walls become blocks between the cells, and a maze with no outer wall gets one. */
function asBlocks(own: GridBoard): Pick<PrintedMaze, "board" | "placeOf"> {
  const [pitch, rim] = own.sides ? [2, 1] : [1, isWalledIn(own) ? 0 : 1];
  const placeOf = ([x, y]: Point): Point => [x * pitch + rim, y * pitch + rim];
  const [width, height] = placeOf([own.width - 1, own.height - 1]).map((last) => last + 1 + rim);
  const cells = new Uint8Array(width * height);
  own.cells.forEach((cell, state) => {
    const [x, y] = placeOf([state % own.width, Math.floor(state / own.width)]);
    cells[y * width + x] = cell;
    if (!own.sides || !cell) return;
    if (x + 2 < width && !(own.sides[state] & eastSide) && own.cells[state + 1]) cells[y * width + x + 1] = 1;
    if (y + 2 < height && !(own.sides[state] & southSide) && own.cells[state + own.width])
      cells[(y + 1) * width + x] = 1;
  });
  const board: GridBoard = {
    kind: "maze",
    width,
    height,
    cells,
    start: own.start && placeOf(own.start),
    goals: own.goals.map(placeOf),
  };
  return { board, placeOf };
}

/** Opens the outer wall beside an end. A generated maze of even size has a wall two cells thick. */
function cutDoor({ width, height, cells }: GridBoard, [x, y]: Point): Door | undefined {
  const isWall = (column: number, row: number): boolean => !cells[row * width + column];
  const depths = [y, height - 1 - y, x, width - 1 - x];
  const isSolid = ([across, down]: Point): boolean =>
    [-1, 0, 1].every((aside) => isWall(x + across + aside * down, y + down + aside * across));
  const side = [0, 1, 2, 3]
    .toSorted((one, other) => depths[one] - depths[other])
    .find((index) => depths[index] <= 1 || (depths[index] === 2 && isSolid(sides[index])));
  if (side === undefined) return undefined;
  const [[across, down], depth] = [sides[side], depths[side]];
  for (let step = 1; step <= depth; step++) cells[(y + down * step) * width + x + across * step] = 1;
  return { gap: [x + across * depth, y + down * depth], outwards: sides[side] };
}

export function printedMaze(own: MazeBoard): PrintedMaze {
  const { board, placeOf } = asBlocks(own);
  const doors = new Map(endsOf(board).map((end) => [`${end}`, cutDoor(board, end)]));
  const open = [...own.cells.keys()].filter((state) => own.cells[state]);
  const floor = open.map((state) => placeOf(pointOf(state, own.width)));
  const labels = open.flatMap((state, index) => {
    const [item, cost] = [own.items?.[state], own.costs?.[state] || own.cells[state]];
    return item || cost !== 1
      ? [{ cell: floor[index], text: item ? String.fromCharCode(item) : `${cost}` }]
      : [];
  });
  return { board, floor, labels, placeOf, doorOf: (end) => doors.get(`${end}`) };
}

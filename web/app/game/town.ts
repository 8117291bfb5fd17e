export const ground = { wall: 0, floor: 1, mud: 4 } as const;

export interface Door {
  /** Its top left cell, and how many cells it spans each way. */
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Town {
  rows: number[][];
  doors: Door[];
}

/** From one wall to the next. */
const roomSide = 16;
/** Doors take these widths in turn, so that large units must go round. */
const doorWidths = [3, 1, 3, 2, 4, 3, 2];

export const cellsOf = ({ x, y, width, height }: Door): [x: number, y: number][] =>
  Array.from({ length: width * height }, (_, index) => [x + (index % width), y + Math.floor(index / width)]);

/** What stands at this place in a room, counted from its top left corner. */
function furnishing(room: number, x: number, y: number): number {
  const [fromMiddleX, fromMiddleY] = [x, y].map((along) => Math.abs(along - roomSide / 2));
  if (x === 0 || y === 0) return ground.wall;
  if (room % 4 === 1 && Math.hypot(fromMiddleX, fromMiddleY) < 4.6) return ground.mud;
  if (room % 4 === 2 && fromMiddleX + fromMiddleY < 3) return ground.wall;
  if (room % 4 === 3 && fromMiddleX === 3 && fromMiddleY === 3) return ground.wall;
  return ground.floor;
}

/** Rooms in rows, with an open door in every inner wall. */
export function buildTown(across: number, down: number): Town {
  const roomOf = (along: number) => Math.floor(along / roomSide);
  const rows = Array.from({ length: down * roomSide + 1 }, (_row, y) =>
    Array.from({ length: across * roomSide + 1 }, (_cell, x) =>
      furnishing(roomOf(y) * across + roomOf(x), x % roomSide, y % roomSide),
    ),
  );
  const doors: Door[] = [];
  const nextSpan = () => doorWidths[doors.length % doorWidths.length];
  for (let room = 0; room < across * down; room++) {
    const [x, y] = [(room % across) * roomSide, Math.floor(room / across) * roomSide];
    if (x > 0) doors.push({ x, y: y + 7, width: 1, height: nextSpan() });
    if (y > 0) doors.push({ x: x + 7, y, width: nextSpan(), height: 1 });
  }
  for (const [x, y] of doors.flatMap(cellsOf)) rows[y][x] = ground.floor;
  return { rows, doors };
}

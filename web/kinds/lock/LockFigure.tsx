import type { JSX } from "preact";
import type { LockBoard } from "../../engine/boards.ts";
import { cellOutline } from "../../render/marks.ts";
import { askedBoard } from "../../ui/editing/named-ends.ts";
import { SearchBoard } from "../../modes/search/SearchBoard.tsx";
import { useLab, useOwned, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { Dial } from "./dial.ts";
import { neighboursLayer } from "./look.ts";
import { cellOf, rowWheels, sizeOf } from "./map.ts";
import { Padlock, Turns } from "./Padlock.tsx";

function LockMap({ search, racing, dial }: { search: Search; racing: boolean; dial?: Dial }): JSX.Element {
  const lab = useLab();
  const board = askedBoard(lab, "lock");
  const neighbours = useQuery(
    "neighbours",
    () => {
      const [question, state] = [search.question.value, lab.pointed.value];
      return question && state !== undefined ? { ...question, state } : undefined;
    },
    { inputs: [search] },
  ).answer.value;
  const turnedTo = dial?.turnedTo.value;
  const above = [
    neighbours && neighboursLayer(sizeOf(board), neighbours.input.state, neighbours.output),
    turnedTo && cellOutline(cellOf(board, turnedTo)),
  ];
  return <SearchBoard search={search} racing={racing} above={above.filter((layer) => !!layer)} />;
}

function sayLayout(board: LockBoard): string {
  const [rows, wheels] = [rowWheels(board), board.start.length];
  const span = (first: number, last: number): string =>
    first === last ? `wheel ${first}` : `wheels ${first}–${last}`;
  return `Every code has a cell: ${rows > 0 ? `${span(1, rows)} down, ` : ""}${span(rows + 1, wheels)} across.`;
}

function LockAndMap({ search }: { search: Search }): JSX.Element {
  const lab = useLab();
  const dial = useOwned(() => new Dial(lab, search), [search]);
  const board = lab.boardOf("lock");
  return (
    <div class="lock-figure">
      <div class="lock-side">
        <Padlock dial={dial} />
        <Turns dial={dial} />
      </div>
      <div class="lock-map">
        <p class="muted">{sayLayout(board)}</p>
        <LockMap search={search} racing={false} dial={dial} />
      </div>
    </div>
  );
}

export function LockFigure({ search, racing }: { search: Search; racing: boolean }): JSX.Element {
  return racing ? <LockMap search={search} racing /> : <LockAndMap search={search} />;
}

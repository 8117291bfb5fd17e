import type { Signal } from "@preact/signals";
import { ArrowDown, ArrowUp } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

export interface Column<Row> {
  label: string;
  /** What it sorts by. */
  value(row: Row): number | string;
  cell(row: Row): ComponentChildren;
  /** The first click puts the greatest first. */
  descends?: boolean;
  total?: string;
}

export interface Order {
  label: string;
  descending: boolean;
}

interface Props<Row> {
  label: string;
  /** The first names the row. */
  columns: Column<Row>[];
  rows: Row[];
  order: Signal<Order>;
}

function compare(one: number | string, other: number | string): number {
  return typeof one === "number"
    ? one - Number(other)
    : one.localeCompare(String(other), "en", { numeric: true });
}

export function SortableTable<Row>({ label, columns, rows, order }: Props<Row>): JSX.Element {
  const { descending } = order.value;
  const key = columns.find((column) => column.label === order.value.label) ?? columns[0];
  const sorted = rows.toSorted(
    (one, other) => compare(key.value(one), key.value(other)) * (descending ? -1 : 1),
  );
  const Arrow = descending ? ArrowDown : ArrowUp;
  const line = (content: (column: Column<Row>) => ComponentChildren): JSX.Element[] =>
    columns.map((column, index) =>
      index === 0 ? <th scope="row">{content(column)}</th> : <td>{content(column)}</td>,
    );
  return (
    <div class="results">
      <table class="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.label}
                scope="col"
                aria-sort={column === key ? (descending ? "descending" : "ascending") : undefined}
              >
                <button
                  onClick={() =>
                    (order.value = {
                      label: column.label,
                      descending: column === key ? !descending : !!column.descends,
                    })
                  }
                >
                  {column.label}
                  {column === key && <Arrow size={13} aria-hidden />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row) => (
            <tr key={rows.indexOf(row)}>{line((column) => column.cell(row))}</tr>
          ))}
        </tbody>
        {columns[0].total && (
          <tfoot>
            <tr>{line((column) => column.total)}</tr>
          </tfoot>
        )}
      </table>
    </div>
  );
}

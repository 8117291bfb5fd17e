import type { JSX } from "preact";
import type { Ledger, LedgerItem } from "../../engine/rat/types.ts";
import { formatNumber } from "../../ui/wording.ts";
import { signed } from "./narration.ts";

const labels: Record<LedgerItem, string> = {
  exit: "Exit",
  delivered: "Delivered",
  eaten: "Eaten",
  moves: "Moves",
  other: "Other actions",
};

export interface Account {
  name: string;
  ledger: Ledger;
  score: number;
}

/** Scores side by side, item by item. */
export function LedgerTable({ accounts }: { accounts: Account[] }): JSX.Element {
  return (
    <table class="table ledger" aria-label="Ledger">
      <thead>
        <tr>
          <th scope="col">Ledger</th>
          {accounts.map(({ name }) => (
            <th key={name} scope="col" colSpan={2}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(labels).map(([item, label]) => (
          <tr key={item}>
            <th scope="row">{label}</th>
            {accounts.map(({ ledger }) => {
              const { count, price, points } = ledger[item as LedgerItem];
              return (
                <>
                  <td class="count" title={`${signed(price)} each`}>
                    {formatNumber(count)}×
                  </td>
                  <td>{signed(points)}</td>
                </>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" title="The sum, but never below 0">
            Score
          </th>
          {accounts.map(({ name, score }) => (
            <td key={name} colSpan={2}>
              {formatNumber(score)}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

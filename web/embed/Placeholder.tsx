import type { JSX } from "preact";
import type { Attributes } from "./attributes.ts";

/** The puzzle's columns and rows, as far as they can be told without the engine. */
function guessSize(host: Element, { generator, size = "31x15" }: Attributes): number[] {
  if (generator) return size.split(/\D/).map(Number);
  const rows = host.textContent!.match(/\S+/g) ?? [];
  return rows.length > 1 && rows[0]!.length === rows[1].length ? [rows[0]!.length, rows.length] : [2, 1];
}

/** Keeps about the room that a figure will need, so that the text below hardly moves when it starts. */
export function Placeholder({ host, attributes }: { host: Element; attributes: Attributes }): JSX.Element {
  const [columns, rows] = guessSize(host, attributes);
  const style = rows > 1 ? { "--columns": columns, "--rows": rows } : {};
  const isPlain = (attributes.mode ?? "view") === "view";
  return (
    <div class="frame" style={style}>
      <div class="stage" style={{ paddingBottom: isPlain ? "84px" : "160px" }}>
        <div class="board" />
      </div>
    </div>
  );
}

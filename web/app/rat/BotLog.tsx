import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLab } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { botRunOf } from "./bot-run.ts";

function moveAmongEntries(event: KeyboardEvent): void {
  const item = (event.target as Element).closest("li");
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
  const button = next?.querySelector("button");
  if (!button) return;
  event.preventDefault();
  button.focus();
  button.click();
}

/** What the bot logged. The entries still to come are pale, and each leads to its moment. */
export function BotLog(): JSX.Element {
  const lab = useLab();
  const botRun = botRunOf(lab);
  const list = useRef<HTMLOListElement>(null);
  const { log = [], unlogged = 0 } = botRun.run.value ?? {};
  const latest = useComputed(() => {
    const step = lab.timeline.position.value ?? Infinity;
    return botRun.run.value?.log.findLastIndex(({ time }) => time <= step) ?? -1;
  }).value;
  useLayoutEffect(() => {
    const box = list.current;
    const item = box?.children[Math.max(0, latest)] as HTMLElement | undefined;
    if (box && item && !box.matches(":focus-within")) box.scrollTop = item.offsetTop - box.clientHeight / 2;
  }, [log, latest]);
  return (
    <div class="section">
      <h2>Log</h2>
      {log.length === 0 ? (
        <p class="muted">
          What you pass to <code>rat.log(…)</code> appears here.
        </p>
      ) : (
        <ol ref={list} class="bot-log" aria-label="Log" onKeyDown={moveAmongEntries}>
          {log.map(({ time, text }, index) => (
            <li key={index} class={index > latest ? "to-come" : undefined}>
              <button
                aria-current={index === latest}
                tabIndex={index === Math.max(0, latest) ? 0 : -1}
                onClick={() => lab.timeline.seek(time)}
              >
                <small>{formatNumber(time)}</small> {text}
              </button>
            </li>
          ))}
        </ol>
      )}
      {unlogged > 0 && (
        <p class="muted">The log is full: {counted(unlogged, "more entry", "more entries")} left out.</p>
      )}
    </div>
  );
}

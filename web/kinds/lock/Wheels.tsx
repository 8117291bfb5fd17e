import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import { preventFling } from "../../ui/fling.ts";

interface WheelProps {
  label: string;
  symbol: number;
  symbols: number;
  onChange?(symbol: number): void;
}

const pixelsForATurn = 26;
const facesInSight = [-2, -1, 0, 1, 2];
const keyTurns: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

const wrap = (value: number, count: number): number => ((value % count) + count) % count;

function Wheel({ label, symbol, symbols, onChange }: WheelProps): JSX.Element {
  // It counts on past the last symbol, so that the drum rolls the short way round.
  const rolled = useRef(symbol);
  const ahead = wrap(symbol - rolled.current, symbols);
  rolled.current += ahead > symbols / 2 ? ahead - symbols : ahead;
  const grip = useRef<{ y: number; turned: boolean } | undefined>(undefined);
  const turn = (by: number): void => onChange?.(wrap(symbol + by, symbols));

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const { key, currentTarget, ctrlKey, metaKey, altKey } = event;
    const isSymbol = /^\d$/.test(key) && Number(key) < symbols;
    if (ctrlKey || metaKey || altKey || !(isSymbol || key.startsWith("Arrow"))) return;
    event.preventDefault();
    if (key in keyTurns) return turn(keyTurns[key]);
    if (isSymbol && Number(key) !== symbol) onChange?.(Number(key));
    const next = key === "ArrowLeft" ? currentTarget.previousSibling : currentTarget.nextSibling;
    (next as HTMLElement | null)?.focus();
  };
  const onPointerDown = ({ currentTarget, pointerId, clientY }: TargetedPointerEvent<HTMLElement>): void => {
    currentTarget.setPointerCapture(pointerId);
    grip.current = { y: clientY, turned: false };
  };
  const onPointerMove = ({ clientY }: PointerEvent): void => {
    if (!grip.current || Math.abs(grip.current.y - clientY) < pixelsForATurn) return;
    turn(Math.sign(grip.current.y - clientY));
    grip.current = { y: clientY, turned: true };
  };
  const onPointerUp = ({ currentTarget, clientY }: TargetedPointerEvent<HTMLElement>): void => {
    const { top, height } = currentTarget.getBoundingClientRect();
    if (grip.current?.turned === false) turn(clientY < top + height * 0.4 ? -1 : 1);
    grip.current = undefined;
  };
  const onPointerCancel = (): void => (grip.current = undefined);
  return (
    <div
      class="wheel"
      role="spinbutton"
      tabIndex={onChange && 0}
      aria-label={label}
      aria-valuenow={symbol}
      aria-valuemin={0}
      aria-valuemax={symbols - 1}
      aria-readonly={!onChange}
      onTouchMove={preventFling}
      {...(onChange && { onKeyDown, onPointerDown, onPointerMove, onPointerUp, onPointerCancel })}
    >
      {facesInSight.map((offset) => (
        <span
          key={rolled.current + offset}
          style={{ "--offset": offset }}
          data-symbol={wrap(symbol + offset, symbols)}
        />
      ))}
    </div>
  );
}

export interface WheelsProps {
  code: string;
  symbols: number;
  /** Lifts the shackle. */
  open?: boolean;
  /** Shows the code as a dead end. */
  stuck?: boolean;
  /** Hears the code with one wheel changed: by one symbol, unless a digit was typed. */
  onChange?(code: string): void;
}

/** A padlock whose wheels turn by drag, tap, arrow keys and digits. It only ever shows the code it is given. */
export function Wheels({ code, symbols, open, stuck, onChange }: WheelsProps): JSX.Element {
  return (
    <div class={`padlock ${open ? "open" : ""} ${stuck ? "stuck" : ""}`} style={{ "--wheels": code.length }}>
      <svg class="shackle" viewBox="0 0 120 84" aria-hidden>
        <path d="M20 110V62a40 40 0 0 1 80 0v24" />
      </svg>
      <div class="wheels" role="group" aria-label="Wheels">
        {[...code].map((symbol, index) => (
          <Wheel
            key={index}
            label={`Wheel ${index + 1}`}
            symbol={Number(symbol)}
            symbols={symbols}
            onChange={onChange && ((next) => onChange(code.slice(0, index) + next + code.slice(index + 1)))}
          />
        ))}
      </div>
    </div>
  );
}

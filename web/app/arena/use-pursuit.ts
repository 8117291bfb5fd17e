import { useEffect, useRef, useState } from "preact/hooks";

const slowestRate = 24;
const longestLagSeconds = 8;

/**
 * A step that runs after `length`. A bot may play a whole game between two frames, which nobody could follow.
 * What had happened before the page was opened is not played again until `rewind` asks for it.
 */
export function usePursuit(length: number, startsAtEnd: boolean): { step: number; rewind(): void } {
  const exact = useRef(startsAtEnd ? Infinity : 0);
  const [step, setStep] = useState(exact.current);
  const [rewinds, setRewinds] = useState(0);
  useEffect(() => {
    if (length === 0) return undefined;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches && rewinds === 0) exact.current = length;
    exact.current = Math.min(exact.current, length);
    const rate = Math.max(slowestRate, (length - exact.current) / longestLagSeconds);
    let before = performance.now();
    let frame = requestAnimationFrame(function advance(now) {
      exact.current = Math.min(length, exact.current + (Math.max(0, now - before) / 1000) * rate);
      before = now;
      setStep(Math.floor(exact.current));
      if (exact.current < length) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [length, rewinds]);
  return { step: Math.min(step, length), rewind: () => ((exact.current = 0), setRewinds(rewinds + 1)) };
}

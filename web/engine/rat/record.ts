import { never } from "../trace.ts";
import type { Ledger, RatRun } from "./types.ts";

/**
 * A game laid out for a timeline. Time 0 is the start and time t is just after `actions[t - 1]`. Cells are
 * numbered `y × width + x`, and `never` stands for a time that did not come.
 */
export interface RatRecord {
  /** These have one entry for each time. */
  positions: Uint32Array;
  carrying: Uint8Array;
  successes: Uint8Array;
  /** The distance smelled, or `never`. */
  smells: Uint32Array;
  scores: Float64Array;
  /** For each time, the count of each item of the ledger in turn. */
  counts: Uint32Array;
  /** For each cell, when it was first seen. */
  seenAt: Uint32Array;
  /** For each piece of the board's `cheese`, when it was grabbed or eaten. */
  takenAt: Uint32Array;
  /** Plan i was made at `times[i]`, and meant to walk `walks` from `offsets[i]` up to `offsets[i + 1]`. */
  plans: {
    times: Uint32Array;
    targets: Uint32Array;
    reasons: Uint8Array;
    offsets: Uint32Array;
    walks: Uint32Array;
  };
  /** What the numbers in `plans.reasons` stand for. */
  reasons: { name: string; text: string }[];
}

export interface RecordedRun extends RatRun {
  /** `null` where letters were replayed. */
  bot: string | null;
  record: RatRecord;
}

export interface RatPlan {
  target: number;
  reason: { name: string; text: string };
  /** The cells still to be walked, the next first. */
  walk: Uint32Array;
}

export interface RatMoment {
  position: number;
  carrying: boolean;
  success: boolean;
  smelled: number | null;
  score: number;
  ledger: Ledger;
  /** What the bot means to do next. There is none at the end, nor in a replay of letters. */
  plan?: RatPlan;
}

function planAt({ plans, reasons, positions }: RatRecord, time: number): RatPlan | undefined {
  const index = plans.times.findLastIndex((made) => made <= time);
  if (index < 0 || time === positions.length - 1) return undefined;
  return {
    target: plans.targets[index],
    reason: reasons[plans.reasons[index]],
    walk: plans.walks.subarray(plans.offsets[index] + time - plans.times[index], plans.offsets[index + 1]),
  };
}

/** The game at a time from 0 to `actions.length`. */
export function momentAt({ record, ledger }: RecordedRun, time: number): RatMoment {
  const items = Object.entries(ledger).map(([item, { price }], index, all) => {
    const count = record.counts[time * all.length + index];
    // Nothing times a negative price would be -0.
    return [item, { count, price, points: count * price || 0 }];
  });
  return {
    position: record.positions[time],
    carrying: record.carrying[time] === 1,
    success: record.successes[time] === 1,
    smelled: record.smells[time] === never ? null : record.smells[time],
    score: record.scores[time],
    ledger: Object.fromEntries(items),
    plan: planAt(record, time),
  };
}

// A bot waits for the outcome of each action, and Python's sandbox cannot wait for anything outside itself. So
// this file is bundled with the engine, and loaded inside.
import { createEngine } from "../engine.ts";
import type { RatQuestion } from "../jobs/rat.ts";
import { startGame } from "../rat/stepping.ts";
import { BotHost, type ScriptReport } from "../script/bot-host.ts";

export interface Played extends ScriptReport {
  actions: string;
  isDismissed: boolean;
}

const loading = createEngine();

async function referee(
  { board, rules }: RatQuestion,
  play: (host: (line: string) => string) => string,
): Promise<{ reply: string; played: Played }> {
  const puzzle = (await loading).open(board);
  const host = new BotHost(startGame(puzzle, { rules }));
  try {
    const reply = play((line) => host.answer(line));
    return {
      reply,
      played: { ...host.report, actions: host.game.run().actions, isDismissed: host.isDismissed },
    };
  } finally {
    host.game.dispose();
    puzzle.dispose();
  }
}

// A bundle that is made for a worker exports nothing.
Object.assign(globalThis, { referee });

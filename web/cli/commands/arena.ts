import { parse } from "node:path";
import type { Command } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { explain, MazelabError } from "../../engine/errors.ts";
import { isLink } from "../../engine/links/detect.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { counted } from "../../ui/wording.ts";
import { Arena, type Maze } from "../arena/arena.ts";
import { Journal } from "../arena/journal.ts";
import { madeUpKeys, playersOf } from "../arena/players.ts";
import { collect, wholeNumber } from "../flag-values.ts";
import { inputHelp } from "../flags.ts";
import { openInput } from "../input.ts";
import { addRuleFlags, type RuleFlags, rulesOf } from "../rat-flags.ts";

interface Flags extends RuleFlags {
  host: string;
  port: number;
  key?: string[];
  players?: number;
  contest?: boolean;
  journal?: string;
  rate?: number;
}

async function openMazes(inputs: string[]): Promise<Maze[]> {
  const engine = await createEngine();
  const mazes: Maze[] = [];
  for (const input of inputs) {
    const name = input === "-" ? "maze" : isLink(input) ? "link" : parse(input).name;
    const { puzzle } = await openInput(engine, input, { kind: "rat" }).catch((error: unknown) => {
      if (!(error instanceof MazelabError) || error.code === "unreadable") throw error;
      throw new MazelabError({ code: error.code, message: `${name}: ${explain(error)}` });
    });
    let id = name;
    for (let twin = 2; mazes.some((maze) => maze.id === id); twin++) id = `${name}-${twin}`;
    mazes.push({ id, puzzle, board: puzzle.board<RatBoard>() });
  }
  return mazes;
}

function announce({ mazes, players, dormant }: Arena, address: string, flags: Flags): void {
  const width = Math.max(...players.map(({ name }) => name.length));
  const lines = [
    `The ${flags.contest ? "contest" : "sandbox"} is open. Watch it at ${address}`,
    `API:   ${address}/v1`,
    `Mazes: ${mazes.map(({ id }) => id).join(", ")}`,
    "Keys:",
    ...players.map(({ name, key }) => `  ${name.padEnd(width)}  ${key}`),
    flags.journal
      ? `Games are kept in ${flags.journal}.`
      : "Games end with this process; --journal FILE keeps them.",
  ];
  if (dormant > 0)
    lines.push(`It also holds ${counted(dormant, "action")} for keys or mazes that are not served now.`);
  console.log(lines.join("\n"));
}

async function arena(inputs: string[], flags: Flags): Promise<void> {
  const mazes = await openMazes(inputs);
  const journal = flags.journal === undefined ? undefined : new Journal(flags.journal);
  const given = flags.key ?? [];
  const players = playersOf([...given, ...madeUpKeys(flags.players ?? (given.length > 0 ? 0 : 1), journal)]);
  const games = new Arena({ mazes, players, journal, rules: rulesOf(flags) });
  // The other commands need not load a web server.
  const { serve } = await import("../arena/server.ts");
  announce(games, await serve(games, flags), flags);
}

export default function addArena(program: Command): void {
  const command = program
    .command("arena")
    .description("serve rat mazes over the contest's HTTP API, for bots in any language")
    .argument("<input...>", inputHelp)
    .option("--port <p>", "0 takes a free port", wholeNumber(0, 65535), 8080)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--key <[name:]key>", "admit a player; repeat it for each", collect)
    .option("--players <n>", "make up this many keys (default: 1, without --key)", wholeNumber(1, 1000))
    .option("--contest", "close the sandbox routes, and show no maze on the page")
    .option("--journal <file>", "append every action to this file, and resume the games that are in it")
    .option("--rate <n>", "answer 429 past this many requests a second from one key", wholeNumber(1, 1e6));
  addRuleFlags(command).action(arena);
}

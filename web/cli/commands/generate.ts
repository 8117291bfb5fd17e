import { type Command, InvalidArgumentError } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { type GeneratorName, generators } from "../../engine/generators.ts";
import { parseNumber } from "../flags.ts";

interface Flags {
  size: { width: number; height: number };
  seed?: number;
  braid?: number;
}

function parseSize(text: string): Flags["size"] {
  const sides = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!sides) throw new InvalidArgumentError("Expected a width and a height, such as 41x21.");
  return { width: Number(sides[1]), height: Number(sides[2]) };
}

async function generate(generator: GeneratorName, { size, ...settings }: Flags): Promise<void> {
  const engine = await createEngine();
  process.stdout.write(engine.generate({ generator, ...size, ...settings }).text());
}

export default function addGenerate(program: Command): void {
  program
    .command("generate")
    .description("print a new puzzle that can be solved")
    .argument("<generator>", generators.map(({ name }) => name).join(", "))
    .requiredOption("--size <WxH>", "in cells, up to 4096x4096", parseSize)
    .option("--seed <n>", "the same seed gives the same puzzle (default: 1)", parseNumber)
    .option("--braid <share>", "from 0 to 1: how many dead ends to open into loops (default: 0)", parseNumber)
    .action(generate);
}

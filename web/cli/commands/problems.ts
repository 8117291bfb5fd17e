import type { Command } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { Problem } from "../../engine/problems.ts";
import { printJson } from "../output.ts";

function describe({ title, statement, parts, noWay }: Problem): void {
  console.log(`${title}\n${statement}`);
  parts.forEach(({ asks }, index) =>
    console.log(`${parts.length > 1 ? `Part ${index + 1}` : "Answer"}: ${asks}.`),
  );
  if (noWay !== null) console.log(`No way: ${noWay}.`);
}

async function list(id: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const all = (await createEngine()).problems();
  const named = all.find((problem) => problem.id === id);
  if (id !== undefined && !named)
    throw new MazelabError({
      code: "bad-option",
      message: `unknown problem "${id}": \`mazelab problems\` lists them`,
    });
  if (json) return printJson(named ?? all);
  if (named) return describe(named);
  const width = Math.max(...all.map((problem) => problem.id.length));
  for (const problem of all) console.log(`${problem.id.padEnd(width)}  ${problem.title}`);
}

export default function addProblems(program: Command): void {
  program
    .command("problems")
    .description("list the contests' problems that --problem can name")
    .argument("[id]", "state this one's rules")
    .option("--json", "print the library's list")
    .action(list);
}

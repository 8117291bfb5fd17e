import { parser } from "@lezer/javascript";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";
import { limitError, type Run, type RunError } from "../python/protocol.ts";
import { newInterpreter } from "./interpreter.ts";
import standIn from "./node-stand-in.js?raw";
import { watched, watcher } from "./rejections.ts";

export interface ProgramRequest {
  source: string;
  input: string;
  seconds: number;
}

const megabytes = 512;
const charactersKept = 2_000_000;

const tooDeep: RunError = { cause: "error", message: "its calls are nested too deeply for this interpreter" };
const tooLarge: RunError = { cause: "memory", message: `it needed more than ${megabytes} MB of memory` };

/** A module as the body of a function, with every line where it was. */
function asScript(source: string): string {
  const required = (whole: string, names: string, module: string): string => {
    const bindings = names
      .replace(/\*\s*as\s/, "")
      .replaceAll(/\sas\s/g, ": ")
      .split(/,\s*(?=\{)/);
    const declared = bindings.map((binding) => `${binding} = require(${module})`).join(", ");
    return `const ${declared}${whole.slice(whole.indexOf(names) + names.length).replaceAll(/[^\n]/g, "")}`;
  };
  return source
    .replace(/^#!.*/, "")
    .replaceAll(/^import\s+([^"';]+?)\s*from\s*(["'].+?["'])/gm, required)
    .replaceAll(/^export\s+(default\s+)?/gm, "")
    .replaceAll(/\bimport\.meta\b/g, "({ url: '.', dirname: '.' })");
}

/** The functions at the top level that nothing else names: a solution's way in. */
function entryPoints(script: string): string[] {
  const statements = parser.parse(script).topNode;
  const declarations = [
    ...statements.getChildren("FunctionDeclaration"),
    ...statements
      .getChildren("VariableDeclaration")
      .filter((node) => node.getChild("FunctionExpression") ?? node.getChild("ArrowFunction")),
  ];
  return declarations.flatMap((declaration) => {
    const { from = 0, to = 0 } = declaration.getChild("VariableDefinition") ?? {};
    const name = script.slice(from, to);
    let isUsed = false;
    statements.cursor().iterate((node) => {
      const isOutside = node.to <= declaration.from || node.from >= declaration.to;
      isUsed ||= isOutside && node.name === "VariableName" && script.slice(node.from, node.to) === name;
    });
    return name && !isUsed ? [name] : [];
  });
}

function errorOf(context: QuickJSContext, thrown: QuickJSHandle): RunError {
  const value: unknown = context.dump(thrown);
  const { name, message, stack } = Object(value);
  // With no room left even for an error, QuickJS throws null.
  if (value === null || message === "out of memory") return tooLarge;
  const line = Number(/program\.js:(\d+)/.exec(String(stack))?.[1]) || undefined;
  if (message === "stack overflow") return { ...tooDeep, line };
  const text = name ? `${name}: ${message}` : `it threw ${JSON.stringify(value)}`;
  return { cause: "error", message: text.slice(0, 500), line };
}

/** Runs a Node program or a LeetCode function in QuickJS, where it can reach nothing but its puzzle. */
export async function runJavaScript({ source, input, seconds }: ProgramRequest): Promise<Run> {
  const { context } = await newInterpreter(megabytes);
  const run: Run = { output: "" };
  let hasExited = false;
  const deadline = performance.now() + 1000 * seconds;
  context.runtime.setInterruptHandler(() => hasExited || performance.now() > deadline);
  const write = context.newFunction("write", (text) => {
    if (!hasExited) run.output += context.getString(text);
    if (run.output.length > 2 * charactersKept) run.output = run.output.slice(-charactersKept);
  });
  const exit = context.newFunction("exit", () => {
    hasExited = true;
    throw new Error("exit");
  });

  const evaluate = (): QuickJSHandle | undefined => {
    const install = context.unwrapResult(context.evalCode(`${standIn}\nstandIn`, "node"));
    const callSolution = context.unwrapResult(
      context.callFunction(install, context.undefined, context.newString(input), write, exit),
    );
    const script = asScript(source);
    const rewritten = watched(script)?.code;
    const throwUnhandled = context.unwrapResult(context.evalCode(rewritten ? watcher : "() => {}", "node"));
    const body = `${rewritten ?? script}\n;return [${entryPoints(script)}];`;
    const started = context.evalCode(`(async () => {${body}})()`, "program.js");
    if (started.error) return started.error;
    const error =
      context.runtime.executePendingJobs().error ??
      context.callFunction(throwUnhandled, context.undefined).error;
    if (error) return error;
    const state = context.getPromiseState(started.value);
    if (state.type !== "fulfilled") return state.type === "rejected" ? state.error : undefined;
    const called = context.callFunction(callSolution, context.undefined, state.value);
    if (called.error) return called.error;
    if (context.typeof(called.value) === "string")
      run.output += run.returned = context.getString(called.value);
    return undefined;
  };

  try {
    const thrown = evaluate();
    if (hasExited) return run;
    if (performance.now() > deadline) return { ...run, error: limitError("time", seconds) };
    return { ...run, error: thrown && errorOf(context, thrown) };
  } catch (error) {
    // The interpreter itself gave way.
    if (error instanceof RangeError || /recursion/.test(String(error))) return { ...run, error: tooDeep };
    if (error instanceof WebAssembly.RuntimeError) return { ...run, error: tooLarge };
    throw error;
  }
}

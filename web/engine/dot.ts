import { type ClusterStatementASTNode, type LiteralASTNode, parse } from "@ts-graphviz/ast";
import { explain, MazelabError } from "./errors.ts";

interface Literal {
  text: string;
  line?: number;
  column?: number;
}

type Attribute = Literal & { name: string };

/** A node has one of `nodes` and an edge two. With none, the attributes are the graph's own. */
interface Statement {
  nodes: Literal[];
  attributes: Attribute[];
}

/** A graph in Graphviz's DOT language, flattened. What its attributes mean is for the engine to say. */
export interface DotGraph {
  directed: boolean;
  statements: Statement[];
}

const mostCharacters = 2 ** 22;

function literalOf({ value, location }: LiteralASTNode): Literal {
  return { text: value.normalize(), line: location?.start.line, column: location?.start.column };
}

function attributesIn(children: ClusterStatementASTNode[]): Attribute[] {
  return children.flatMap((child) =>
    child.type === "Attribute" ? [{ name: child.key.value, ...literalOf(child.value) }] : [],
  );
}

/** Defaults such as `edge [dir=none]` hold from where they stand to the end of their subgraph. */
function* statementsIn(
  children: ClusterStatementASTNode[],
  outerDefaults: { Node: Attribute[]; Edge: Attribute[] },
): Generator<Statement> {
  const defaults = { ...outerDefaults };
  for (const child of children) {
    if (child.type === "Subgraph") {
      yield* statementsIn(child.children, defaults);
    } else if (child.type === "Attribute") {
      yield { nodes: [], attributes: attributesIn([child]) };
    } else if (child.type === "AttributeList") {
      const attributes = attributesIn(child.children);
      if (child.kind === "Graph") yield { nodes: [], attributes };
      else defaults[child.kind] = [...defaults[child.kind], ...attributes];
    } else if (child.type === "Node") {
      yield { nodes: [literalOf(child.id)], attributes: [...defaults.Node, ...attributesIn(child.children)] };
    } else if (child.type === "Edge") {
      const attributes = [...defaults.Edge, ...attributesIn(child.children)];
      const links = child.targets.map((target) =>
        (target.type === "NodeRef" ? [target] : target.children).map(({ id }) => literalOf(id)),
      );
      for (const [index, heads] of links.slice(1).entries())
        for (const tail of links[index]) for (const head of heads) yield { nodes: [tail, head], attributes };
    }
  }
}

function placeOf(error: unknown): { line?: number; column?: number } {
  const location: unknown = error instanceof Error && Reflect.get(Object(error.cause), "location");
  const { line, column } = Object(Reflect.get(Object(location), "start"));
  return { line, column };
}

export function parseDot(text: string): DotGraph {
  if (text.length > mostCharacters) {
    const message = "this DOT file is over the limit of 4 MiB: give so large a graph as a list of edges";
    throw new MazelabError({ code: "too-large", message });
  }
  try {
    const graph = parse(text, { maxASTNodes: 0 }).children.find((child) => child.type === "Graph");
    const statements = [...statementsIn(graph?.children ?? [], { Node: [], Edge: [] })];
    return { directed: graph?.directed ?? false, statements };
  } catch (error) {
    const reason = explain(error).replace(/^Expected .* but (.*) found\.$/s, "$1 is not expected here");
    throw new MazelabError({
      code: "syntax",
      message: `this is not valid DOT: ${reason}`,
      ...placeOf(error),
    });
  }
}

import { type Family, type Method, priorityOf } from "./method.ts";

const ties: Record<string, string> = {
  "nearest-goal": "h[a.node] - h[b.node] || a.node - b.node",
  oldest: "a.turn - b.turn",
  newest: "b.turn - a.turn",
  // The nodes are then numbered by the alphabet.
  alphabetical: "a.node - b.node",
};

export function javascript(method: Method): string {
  const loops: Record<Family, string> = {
    bfs: `
function search() {
  const g = new Map(starts.map((node) => [node, 0])); @start
  const queue = [...starts]; @start
  while (queue.length > 0) {
    const here = queue.shift(); @take
    console.log(names[here]);
    if (goals.includes(here)) return g.get(here); @test
    for (const [node, step] of moves[here]) { @look
      if (g.has(node)) continue; @look
      g.set(node, g.get(here) + step); @improve
      queue.push(node); @queue
    }
  }
}`,
    dfs: `
function search() {
  const g = new Map(starts.map((node) => [node, 0])); @start
  const [stack, done] = [[...starts], new Set()]; @start
  while (stack.length > 0) {
    const here = stack.pop(); @take
    if (done.has(here)) continue;
    done.add(here);
    console.log(names[here]);
    if (goals.includes(here)) return g.get(here); @test
    for (const [node, step] of moves[here]) { @look
      if (done.has(node)) continue; @look
      g.set(node, g.get(here) + step); @improve
      stack.push(node); @queue
    }
  }
}`,
    bestFirst: `
function search() {
  const g = new Map(starts.map((node) => [node, 0])); @start
  const [queue, done] = [[], new Set()];
  let turn = 0;
  const push = (node) => {
    const rank = ${priorityOf(method, "g.get(node)", "h[node]")};
    queue.push({ node, rank, turn: turn++ });
  };
  starts.forEach(push); @start
  while (queue.length > 0) {
    // A heap does this faster.
    queue.sort((a, b) => a.rank - b.rank || ${ties[method.tieBreak]});
    const here = queue.shift().node; @take
    if (done.has(here)) continue;
    done.add(here);
    console.log(names[here]);
    if (goals.includes(here)) return g.get(here); @test
    for (const [node, step] of moves[here]) { @look
      const cost = g.get(here) + step; @look
      if (${method.reopens ? "" : "done.has(node) || "}cost >= (g.get(node) ?? Infinity)) continue; @look
      g.set(node, cost); @improve${method.reopens ? "\n      done.delete(node); @improve" : ""}
      push(node); @queue
    }
  }
}`,
    bidirectional: `
function search() {
  const g = new Map([...starts, ...goals].map((node) => [node, 0])); @start
  const half = names.map((_, node) => goals.includes(node)); @start
  const queue = [...g.keys()].map((node) => ({ node, cost: 0 })); @start
  const done = new Set();
  let best = starts.some((node) => half[node]) ? 0 : Infinity;
  while (queue.length > 0) {
    queue.sort((a, b) => a.cost - b.cost);
    const here = queue.shift().node; @take
    if (done.has(here)) continue;
    const waiting = [...g.keys()].filter((node) => !done.has(node));
    const isAlone = waiting.every((node) => half[node] === half[here]);
    if (2 * g.get(here) >= best || (best === Infinity && isAlone)) break; @test
    done.add(here);
    console.log(names[here]);
    for (const [node, step] of moves[here]) { @look
      const cost = g.get(here) + step; @look
      if (g.has(node) && half[node] !== half[here]) @look
        best = Math.min(best, cost + g.get(node));
      if (done.has(node) || cost >= (g.get(node) ?? Infinity)) continue; @look
      g.set(node, cost); @improve
      half[node] = half[here]; @improve
      queue.push({ node, cost }); @queue
    }
  }
  return best < Infinity ? best : undefined;
}`,
    idastar: `
function search() {
  let bound = Math.min(...starts.map((node) => h[node])); @start
  while (bound < Infinity) {
    const g = new Map(starts.map((node) => [node, 0])); @start
    const stack = starts.filter((node) => h[node] <= bound); @start
    const done = new Set();
    while (stack.length > 0) {
      const here = stack.pop(); @take
      if (done.has(here)) continue;
      done.add(here);
      console.log(names[here]);
      if (goals.includes(here)) return g.get(here); @test
      for (const [node, step] of moves[here]) { @look
        if (g.get(here) + step >= (g.get(node) ?? Infinity)) continue; @look
        g.set(node, g.get(here) + step); @improve
        done.delete(node); @improve
        if (g.get(node) + h[node] <= bound) stack.push(node); @queue
      }
    }
    const beyond = [...g].filter(([node]) => !done.has(node));
    bound = Math.min(...beyond.map(([node, cost]) => cost + h[node]));
  }
}`,
  };
  return loops[method.family];
}

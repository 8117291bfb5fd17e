import { type Family, type Method, priorityOf } from "./method.ts";

const ties: Record<string, string> = {
  "nearest-goal": "h[node], ",
  oldest: "next(turn), ",
  newest: "-next(turn), ",
  // The nodes are then numbered by the alphabet.
  alphabetical: "",
};

export function python(method: Method): string {
  const loops: Record<Family, string> = {
    bfs: `
from collections import deque

def search():
    g = {node: 0 for node in starts} @start
    queue = deque(starts) @start
    while queue:
        here = queue.popleft() @take
        print(names[here])
        if here in goals: @test
            return g[here]
        for node, step in moves[here]: @look
            if node not in g: @look
                g[node] = g[here] + step @improve
                queue.append(node) @queue`,
    dfs: `
def search():
    g = {node: 0 for node in starts} @start
    stack, done = list(starts), set() @start
    while stack:
        here = stack.pop() @take
        if here in done:
            continue
        done.add(here)
        print(names[here])
        if here in goals: @test
            return g[here]
        for node, step in moves[here]: @look
            if node not in done: @look
                g[node] = g[here] + step @improve
                stack.append(node) @queue`,
    bestFirst: `
from heapq import heappop, heappush
from itertools import count
from math import inf

def search():
    g, queue, done, turn = {}, [], set(), count()
    def push(node):
        rank = ${priorityOf(method, "g[node]", "h[node]")}
        heappush(queue, (rank, ${ties[method.tieBreak]}node))
    for node in starts: @start
        g[node] = 0 @start
        push(node) @start
    while queue:
        here = heappop(queue)[-1] @take
        if here in done:
            continue
        done.add(here)
        print(names[here])
        if here in goals: @test
            return g[here]
        for node, step in moves[here]: @look
            cost = g[here] + step @look
            if ${method.reopens ? "" : "node not in done and "}cost < g.get(node, inf): @look
                g[node] = cost @improve${method.reopens ? "\n                done.discard(node) @improve" : ""}
                push(node) @queue`,
    bidirectional: `
from heapq import heappop, heappush
from itertools import count
from math import inf

def search():
    turn, done = count(), set()
    g = {node: 0 for node in starts + goals} @start
    half = {node: node in goals for node in g} @start
    queue = [(0, next(turn), node) for node in g] @start
    best = 0 if set(starts) & set(goals) else inf
    while queue:
        here = heappop(queue)[-1] @take
        if here in done:
            continue
        halves = {half[node] for node in g if node not in done}
        if 2 * g[here] >= best or (best == inf and len(halves) < 2): @test
            break
        done.add(here)
        print(names[here])
        for node, step in moves[here]: @look
            cost = g[here] + step @look
            if node in g and half[node] != half[here]: @look
                best = min(best, cost + g[node])
            if node not in done and cost < g.get(node, inf): @look
                g[node], half[node] = cost, half[here] @improve
                heappush(queue, (cost, next(turn), node)) @queue
    return best if best < inf else None`,
    idastar: `
from math import inf

def search():
    bound = min(h[node] for node in starts) @start
    while bound < inf:
        g, done = {node: 0 for node in starts}, set() @start
        stack = [node for node in starts if h[node] <= bound] @start
        while stack:
            here = stack.pop() @take
            if here in done:
                continue
            done.add(here)
            print(names[here])
            if here in goals: @test
                return g[here]
            for node, step in moves[here]: @look
                if g[here] + step < g.get(node, inf): @look
                    g[node] = g[here] + step @improve
                    done.discard(node) @improve
                    if g[node] + h[node] <= bound: @queue
                        stack.append(node) @queue
        beyond = [g[node] + h[node] for node in g if node not in done]
        bound = min(beyond, default=inf)`,
  };
  return loops[method.family];
}

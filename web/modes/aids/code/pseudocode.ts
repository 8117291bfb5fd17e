import { type Family, type Method, priorityOf } from "./method.ts";

export function pseudocode(method: Method): string {
  const waiting = method.reopens ? "" : "next is not done and ";
  const loops: Record<Family, string> = {
    bfs: `
queue the start, with g = 0 @start
while the queue is not empty:
  here = take the oldest @take
  if here is a goal: stop @test
  for each neighbour next: @look
    if next has no g yet: @look
      g(next) = g(here) + step @improve
      add next at the back @queue`,
    dfs: `
push the start, with g = 0 @start
while the stack is not empty:
  here = pop the newest; it is done @take
  if here is a goal: stop @test
  for each neighbour next: @look
    if next is not done: @look
      g(next) = g(here) + step @improve
      push next @queue`,
    bestFirst: `
queue the start, with g = 0 @start
while the queue is not empty:
  here = take the least ${priorityOf(method, "g", "h", "×")}; it is done @take
  if here is a goal: stop @test
  for each ${method.jumps ? "jump point" : "neighbour"} next: @look
    cost = g(here) + step @look
    if ${waiting}cost < g(next): @look
      g(next) = cost @improve
      queue next @queue`,
    bidirectional: `
queue the start and the goal, with g = 0 @start
while the queue is not empty:
  here = take the least g; it is done @take
  if 2 × g(here) ≥ best meeting: stop @test
  for each neighbour next: @look
    cost = g(here) + step @look
    if next is of the other half: note a meeting @look
    if next is not done and cost < g(next): @look
      g(next) = cost @improve
      queue next in the half of here @queue`,
    idastar: `
bound = h(start) @start
repeat: forget all, and push the start @start
  while the stack is not empty:
    here = pop the newest @take
    if here is a goal: stop @test
    for each neighbour next: @look
      if g(here) + step < g(next): @look
        g(next) = g(here) + step @improve
        if g(next) + h(next) ≤ bound: push next @queue
  bound = the least g + h beyond it`,
  };
  return loops[method.family];
}

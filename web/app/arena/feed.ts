import { signal } from "@preact/signals";
import type { ArenaNews } from "../../engine/rat/arena-news.ts";

const pauseMs = 200;
const pauseWhenLostMs = 1500;

export const news = signal<ArenaNews | undefined>();
export const isLost = signal(false);
/** Empty to follow each rat from maze to maze. */
export const chosenMaze = signal("");

/** The arena serves this page from /site/. */
async function ask(route: string, query: Record<string, string>): Promise<Response> {
  const response = await fetch(`../${route}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(`the arena answered ${response.status}`);
  return response;
}

export async function mazeText(id: string): Promise<string> {
  return (await ask("live/maze", { id })).text();
}

/** Keeps `news` fresh, through any restart of the arena. */
export async function followArena(): Promise<never> {
  let askedFor: string | undefined;
  for (;;) {
    const maze = chosenMaze.peek();
    try {
      const response = await ask("live", { maze, after: maze === askedFor ? news.peek()!.version : "" });
      if (response.status !== 204) news.value = await response.json();
      if (maze && !news.peek()!.mazes.includes(maze)) chosenMaze.value = "";
      askedFor = maze;
      isLost.value = false;
    } catch {
      isLost.value = true;
    }
    await new Promise((resolve) => setTimeout(resolve, isLost.peek() ? pauseWhenLostMs : pauseMs));
    // A hidden tab gets no frames, and so asks nothing.
    await new Promise(requestAnimationFrame);
  }
}
